/** A page may load two of our scripts, or one twice, and a server-side build has no registry. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements?.get(tag)) globalThis.customElements?.define(tag, element);
}
