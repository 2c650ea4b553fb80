import { transformSync } from 'esbuild';
import { minify } from 'terser';
import UglifyJS from 'uglify-js';
import { guarded, SYNTAX } from '../floor/floor.mjs';
import { GAME_ELEMENTS, tagsOf } from '../site.mjs';
import { prune } from './prune.mjs';

/** What esbuild leaves in custom properties, as in `--side: min(1em, 2px)`. */
const SPARE_SPACE = /([:,(]) /g;

/** esbuild, unlike the template minifier's own CSS parser, knows container queries. */
export const minifyStyles = {
  name: 'minify-styles',
  transform: (code, id) =>
    id.endsWith('.ts')
      ? code.replace(
          /\bcss`([^`$]*)`/g,
          (_, rules) =>
            `css\`${transformSync(rules, { loader: 'css', minify: true, charset: 'utf8' }).code.trim().replace(SPARE_SPACE, '$1')}\``,
        )
      : null,
};

/** esbuild's `static { this.styles = … }`, for which older browsers would need a helper for every private member. */
const STATIC_BLOCK = /^( +)static \{\s+this\.([^]*?)\n\1\}$/gm;
/** The keyword, which `let` can stand for once the types are checked. */
const CONST = /(?<=[;{(}])const(?=[ {[])/g;
/** Lit's hooks for polyfills, for server rendering and for its own debugging. */
const UNUSED_HOOK =
  /\b[\w$]+\.\w+(Polyfill|Hydrate)Support\b|\([\w$]+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g;
/** Lit's test for what the script's own guard has already found. */
const CAN_ADOPT_STYLES = /[\w$]+\.ShadowRoot&&.{0,150}in CSSStyleSheet\.prototype/;

/** Lit's long messages about a misuse of its `css` tag, which no page can reach. */
const CSS_TAG_ERROR = /Error\("(CSSResult is not|Value passed to 'css').*?(instead|security)\."\)/g;

function uglified(code) {
  const result = UglifyJS.minify(code, {
    module: true,
    mangle: false,
    compress: { passes: 3, varify: false, comparisons: false, keep_fargs: false },
  });
  if (result.error) throw result.error;
  return result.code;
}

/** Names made of the commonest letters gzip best. */
const LETTERS = 'etsinroahlcudpfmgwbyvxk';
const nameAt = (index) =>
  LETTERS[index % LETTERS.length] +
  (index < LETTERS.length ? '' : nameAt(Math.floor(index / LETTERS.length) - 1));

/** These carry a ceiling. Their data all stays inside them, unlike that of the lab and its worker. */
const isGameScript = (file) => tagsOf(file).some((tag) => tag in GAME_ELEMENTS);

/** Three minifiers, since each finds about a hundredth that the others miss. */
export const minifyScript = (file, banner) => ({
  name: 'minify-script',
  async renderChunk(bundle, { modules }) {
    const { code, shortened = [] } = isGameScript(file) ? prune(bundle, modules) : { code: bundle };
    const plain = code
      .replace(STATIC_BLOCK, 'static $2')
      .replace(UNUSED_HOOK, 'undefined')
      .replace(CAN_ADOPT_STYLES, 'true')
      .replace(CSS_TAG_ERROR, 'Error()');
    // esbuild gives each class the same few private names, which gzip well.
    let draft = transformSync(guarded(plain, tagsOf(file)), { minify: true, target: SYNTAX }).code;
    if (isGameScript(file)) draft = uglified(draft.replace(CONST, 'let'));
    const names = { nth_identifier: { get: nameAt } };
    const small = await minify(draft, {
      ecma: 2020,
      // Inlined into a method, a function's closures would hold on to that method's element.
      compress: { passes: 2, reduce_funcs: false },
      mangle: { ...names, properties: { ...names, regex: RegExp(`^(${shortened.join('|')})$`) } },
      format: { comments: false, preamble: banner(modules), ascii_only: true },
    });
    return small.code;
  },
});
