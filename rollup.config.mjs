import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { rollupInline } from './scripts/inline.mjs';
import { minifyScript, minifyStyles } from './scripts/minify/minify.mjs';
import { ELEMENTS, SCRIPTS } from './scripts/site.mjs';
import { withDefaultLocale } from './scripts/uplot-locale.mjs';

const CREDITS = {
  'lit-html': 'Lit, (c) Google LLC, BSD-3-Clause',
  uplot: 'uPlot, (c) Leon Sorokin, MIT',
  fflate: 'fflate, (c) Arjun Barrett, MIT',
};

/** Credits each library of which the script holds any code. */
function bannerFor(modules) {
  const holds = (name) =>
    Object.entries(modules).some(([id, { code }]) => code && id.includes(`node_modules/${name}/`));
  const credits = Object.keys(CREDITS)
    .filter(holds)
    .map((name) => ` Includes ${CREDITS[name]}.`);
  return `/*! Gridplay, MIT licence.${credits.join('')} See NOTICES.txt. */`;
}

const compile = () => [
  rollupInline(),
  { name: 'uplot-locale', transform: withDefaultLocale },
  nodeResolve({ extensions: ['.ts', '.js'] }),
  esbuild({ target: 'es2022' }),
];

const classicScripts = Object.entries(SCRIPTS).map(([file, input]) => ({
  // An entry with no exports, so that the script defines no global.
  input: 'entry',
  plugins: [
    {
      name: 'entry',
      resolveId: (id) => (id === 'entry' ? id : null),
      load: (id) => (id === 'entry' ? `import './${input}';` : null),
    },
    ...compile(),
    minifyStyles,
    minifyTemplates({
      failOnError: true,
      options: {
        shouldMinifyCSS: () => false,
        minifyOptions: { keepClosingSlash: true, conservativeCollapse: true },
      },
    }),
    minifyScript(file, bannerFor),
  ],
  output: { file: `dist/site/${file}`, format: 'iife' },
}));

const packageModules = {
  input: ['components/gridplay.ts', 'models/index.ts', ...Object.values(ELEMENTS)],
  external: /^lit\b/,
  plugins: compile(),
  output: {
    dir: 'dist/package',
    format: 'es',
    preserveModules: true,
    preserveModulesRoot: '.',
    // npm leaves any folder called node_modules out of a package.
    entryFileNames: ({ name }) => `${name.replace('node_modules', 'vendor')}.js`,
  },
};

export default [...classicScripts, packageModules];
