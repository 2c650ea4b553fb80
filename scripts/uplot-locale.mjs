/**
 * uPlot throws as it loads if the browser's language is one that `Intl` rejects, such as the "C"
 * of a Linux machine without a locale. The default locale is the same language and never throws.
 */
export function withDefaultLocale(code, path) {
  return path.endsWith('uPlot.esm.js') ? code.replace('nav.language', 'undefined') : undefined;
}
