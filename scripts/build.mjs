import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import builds from '../rollup.config.mjs';
import { COMMAND, DOWNLOADS } from './downloads.mjs';
import { jsxTypes } from './jsx-types.mjs';
import { asSource, ELEMENTS, FILES, SCRIPTS } from './site.mjs';
import { packInto } from './tarball.mjs';

rmSync('dist', { recursive: true, force: true });
for (const { output, ...options } of builds) {
  const build = await rollup(options);
  await build.write(output);
  await build.close();
}
mkdirSync('dist/site/manual');
for (const tag of Object.keys(ELEMENTS))
  writeFileSync(
    `dist/site/${tag}.source.js`,
    asSource(readFileSync(`dist/site/${tag}.js`, 'utf8')),
  );
for (const [file, content] of Object.entries({ ...FILES, ...DOWNLOADS })) {
  writeFileSync(`dist/site/${file}`, await content());
}
chmodSync(`dist/site/${COMMAND}`, 0o755);

const declarations = [
  '--noEmit',
  'false',
  '--declaration',
  '--emitDeclarationOnly',
  '--outDir',
  'dist/package',
];
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...declarations], {
  stdio: 'inherit',
});
rmSync('dist/package/pages', { recursive: true });

// Import maps name these paths, so they stay the same wherever an element's source is.
for (const [tag, entry] of Object.entries(ELEMENTS)) {
  const folder = `dist/package/components/${tag}`;
  const forward = `export * from '../../${entry.replace(/ts$/, 'js')}';\n`;
  mkdirSync(folder);
  for (const file of ['index.js', 'index.d.ts']) writeFileSync(`${folder}/${file}`, forward);
  appendFileSync(`dist/package/${entry.replace(/ts$/, 'd.ts')}`, jsxTypes(tag));
}
packInto('dist/site');

// `npm pack --json` runs this build, and its own answer must be alone on standard output.
const report = process.env.npm_lifecycle_event === 'prepare' ? console.error : console.log;
for (const file of Object.keys(SCRIPTS)) {
  const bytes = gzipSync(readFileSync(`dist/site/${file}`)).length;
  report(`${file.padEnd(16)} ${bytes.toLocaleString('en').padStart(7)} bytes gzipped`);
}
