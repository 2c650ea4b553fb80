// The oldest browsers that Gridplay runs in, and what still older ones are shown.

/** Those of March 2023, under their names in MDN's compatibility data. */
export const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 111 };

/** A browser must be able to parse a script to be told that it is too old. */
export const SYNTAX = ['safari15', 'chrome91', 'firefox90'];

export const TOO_OLD = `This browser is too old for Gridplay, which needs Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome} or Firefox ${FLOOR.firefox}.`;

/** Runs in the browser. */
function isRecent() {
  return 'adoptedStyleSheets' in document && CSS.supports('container-type', 'size');
}

/** Runs in the browser. */
function defineAsSentence(tags, sentence) {
  for (const tag of tags) {
    if (customElements.get(tag)) continue;
    customElements.define(
      tag,
      class extends HTMLElement {
        constructor() {
          super();
          this.attachShadow({ mode: 'open' }).append(sentence);
        }
      },
    );
  }
}

/** What stands around a classic script, so that a browser that would fail on it makes each element a sentence instead. */
export function guardFor(tags) {
  return {
    banner: `if ((${isRecent})()) {`,
    footer: `} else (${defineAsSentence})(${JSON.stringify(tags)}, ${JSON.stringify(TOO_OLD)});`,
  };
}
