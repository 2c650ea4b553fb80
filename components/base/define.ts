import { unsafeCSS } from 'lit';

/** A page may load two of our scripts, or one twice, and a server-side build has no registry. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements?.get(tag)) return;
  globalThis.customElements?.define(tag, element);
  // Themes such as Sphinx's furo go dark by this attribute alone, and set no colour scheme.
  const { styleSheet } = unsafeCSS(
    `:where([data-theme=dark] ${tag}){color-scheme:dark}:where([data-theme=auto] ${tag}){color-scheme:light dark}`,
  );
  if (styleSheet) document.adoptedStyleSheets.push(styleSheet);
}
