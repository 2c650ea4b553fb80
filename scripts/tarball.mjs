// Packs the built package for the site, so that installing it needs neither git nor a build.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/** It packs a copy without scripts, since `npm pack` would run this build again. */
export function packInto(folder) {
  const copy = mkdtempSync(join(tmpdir(), 'gridplay-pack-'));
  for (const file of [...manifest.files.filter((path) => path[0] !== '!'), 'LICENSE', 'README.md'])
    cpSync(file, join(copy, file), { recursive: true });
  const plain = { ...manifest, scripts: undefined, devDependencies: undefined };
  writeFileSync(join(copy, 'package.json'), JSON.stringify(plain, null, 2));
  // The flags of an outer npm command, such as --dry-run, come down as variables.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(?!cache)/i.test(name)),
  );
  execSync('npm pack --silent', { cwd: copy, env });
  cpSync(join(copy, TARBALL), join(folder, TARBALL));
  rmSync(copy, { recursive: true });
}
