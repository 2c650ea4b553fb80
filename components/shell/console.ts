import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../base/voice.js';
import { LONGEST_SHOWN, onEnter } from '../controls/fields.js';
import type { GameMessage } from './messages.js';

/** A line without words, such as `0 1 x 2` or `(  |(X1|`. */
const BOARD_LINE = /^[^a-w\n]+$/gm;

/** The assignment's console: what the program printed, and a real input line. */
export function renderConsole(
  text: string,
  say: Say<GameMessage>,
  enter: (line: string) => unknown,
): TemplateResult {
  const shown = text.slice(-LONGEST_SHOWN);
  // Sentences may wrap on a narrow screen, but the lines of a board must not.
  const boardWidth = shown.match(BOARD_LINE)?.at(-1)?.length ?? 0;
  const submit = onEnter((input) => {
    const line = input.value;
    input.value = '';
    enter(line);
  });
  return html`<div class="console" part="console">
    <div class="screen" role="region" aria-label=${say('console')} tabindex="0">
      ${text.length > LONGEST_SHOWN ? html`<p>${say('consoleCut')}</p>` : nothing}
      <pre translate="no" .style=${`min-width:${boardWidth}ch`}>${shown}</pre>
    </div>
    <input
      class="home"
      aria-label=${say('consoleInput')}
      placeholder=${say('consoleInput')}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="enter"
      @keydown=${submit}
    />
  </div>`;
}
