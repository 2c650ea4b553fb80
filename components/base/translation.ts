/**
 * A browser that translates the page swaps each text node for a `<font>`. Lit then gives its new
 * text to that element's `data`, where nobody sees it. This puts the text back as a node, which
 * the browser translates in its turn.
 */
export function showTranslatedUpdates(root: ParentNode): void {
  for (const translated of root.querySelectorAll('font')) {
    if ('data' in translated) translated.replaceWith(String(translated.data));
  }
}
