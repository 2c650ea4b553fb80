/** A module bundled into the text of a classic script; see scripts/inline.mjs. */
declare module 'inline:*' {
  const source: string;
  export default source;
}
