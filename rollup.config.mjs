import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transformSync } from 'esbuild';
import esbuild from 'rollup-plugin-esbuild';
import { minify } from 'terser';
import { guarded, SYNTAX } from './scripts/floor/floor.mjs';
import { rollupInline } from './scripts/inline.mjs';
import { internalNames } from './scripts/internal-names.mjs';
import { ELEMENTS, GAME_ELEMENTS, SCRIPTS, tagsOf } from './scripts/site.mjs';
import { withDefaultLocale } from './scripts/uplot-locale.mjs';

const BANNER =
  '/*! Gridplay, MIT licence. Includes Lit, (c) Google LLC, BSD-3-Clause. See NOTICES.txt. */';

const compile = () => [
  rollupInline(),
  { name: 'uplot-locale', transform: withDefaultLocale },
  nodeResolve({ extensions: ['.ts', '.js'] }),
  esbuild({ target: 'es2022' }),
];

/** esbuild, unlike the template minifier's own CSS parser, knows container queries. */
const minifyStyles = {
  name: 'minify-styles',
  transform: (code, id) =>
    id.endsWith('.ts')
      ? code.replace(
          /\bcss`([^`$]*)`/g,
          (_, rules) =>
            `css\`${transformSync(rules, { loader: 'css', minify: true }).code.trim()}\``,
        )
      : null,
};

/** esbuild's `static { this.styles = … }`, for which older browsers would need a helper for every private member. */
const STATIC_BLOCK = /^( +)static \{\s+this\.([^]*?)\n\1\}$/gm;

/** These carry a ceiling. Their data all stays inside them, unlike that of the lab and its worker. */
const isGameScript = (file) => tagsOf(file).some((tag) => tag in GAME_ELEMENTS);

const minifyScript = (file) => ({
  name: 'minify-script',
  renderChunk(code, { modules }) {
    const shortened = isGameScript(file) ? internalNames({ code, modules }) : [];
    // esbuild gives each class the same few private names, which gzip well. Terser does the rest.
    const draft = transformSync(guarded(code.replace(STATIC_BLOCK, 'static $2'), tagsOf(file)), {
      minify: true,
      target: SYNTAX,
    });
    return minify(draft.code, {
      ecma: 2020,
      // Inlined into a method, a function's closures would hold on to that method's element.
      compress: { passes: 2, reduce_funcs: false },
      mangle: { properties: { regex: new RegExp(`^(${shortened.join('|')})$`) } },
      format: { comments: false, preamble: BANNER, ascii_only: true },
    });
  },
});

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
    minifyScript(file),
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
