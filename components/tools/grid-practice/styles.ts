import { css } from 'lit';
import { highlightColour, toolStyles } from '../../base/tool-styles.js';
import { pictureStyles } from '../../board/styles.js';
import { fireColours } from '../../games/forest-fire/pictures.js';
import { mazeColours, symbolColours } from '../../games/maze-game/pictures.js';
import { waldoColours } from '../../games/waldo-game/pictures.js';
import { valueGridStyles } from '../../tables/value-grid.js';

export const practiceStyles = [
  toolStyles,
  valueGridStyles,
  pictureStyles,
  mazeColours,
  fireColours,
  waldoColours,
  symbolColours,
  highlightColour,
  css`
    .progress {
      justify-content: space-between;
      scroll-margin-top: 1em;
    }
    [part='question'] {
      max-width: 46em;
    }
    [part='question'] p:last-of-type {
      margin-top: 0.25em;
      font-size: 1.0625em;
      font-weight: 600;
    }
    ul {
      margin: 0.25em 0 0;
      padding-left: 1.5em;
    }
    .work {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 0.75em 1.5em;
    }
    .work > .stack {
      flex: 1 1 17em;
    }
    .figure {
      --side: 2.75em;
      display: flex;
      gap: 0.375em;
      max-width: 100%;
    }
    /* The headers keep their room while they are secret. */
    .values.headed {
      grid-template-columns: 2.5em repeat(var(--cols), minmax(24px, var(--side)));
      min-width: 0;
    }
    .values .head {
      min-height: 1.75em;
      padding: 0;
      font-size: 0.875em;
    }
    .values .head small {
      font-size: 0.625em;
    }
    .stage {
      margin-top: 1.5em;
      padding: 0.125em;
      border-radius: 0.375em;
      background: var(--_stage);
      text-align: center;
      writing-mode: vertical-rl;
    }
    /* A ring, and for a marked cell a sign too, so that colour is not all that tells them apart. */
    :is([aria-selected='true'], .right, .wrong)::before {
      content: '';
      position: absolute;
      inset: 1px;
      border: 3px solid var(--ring, var(--_accent));
      border-radius: 0.25em;
      box-shadow: inset 0 0 0 2px var(--_surface);
    }
    :is(.right, .wrong)::after {
      position: absolute;
      top: 1px;
      right: 1px;
      padding: 0 0.2em;
      border-radius: 0.25em;
      background: var(--ring);
      color: var(--_surface);
      font-size: 0.75em;
      line-height: 1.2;
    }
    .right {
      --ring: var(--_success);
    }
    .right::after {
      content: '✓';
    }
    .right[aria-selected='false']::before {
      border-style: dashed;
    }
    .wrong {
      --ring: var(--_error);
    }
    .wrong::after {
      content: '✕';
    }
    .values:focus-visible .cursor {
      z-index: 1;
      outline: 2px solid var(--_text);
      box-shadow: 0 0 0 4px var(--_surface);
    }
    .answer {
      padding: 0;
      border: 0;
    }
    .answer .check {
      min-height: 2.5em;
      margin-right: 0.5em;
      font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    }
    .answer:disabled button {
      opacity: 0.45;
    }
    .unready {
      color: var(--_error);
    }
    .outputs {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
      gap: 0.5em;
    }
    figure {
      margin: 0;
    }
    pre {
      padding: 0.5em 0;
      border-radius: 0.5em;
      background: var(--_control);
      font-size: 0.8125em;
      white-space: pre-wrap;
    }
    pre > * {
      display: block;
      min-height: 1.35em;
      padding: 0 0.5em;
      border-left: 0.25em solid transparent;
    }
    pre mark {
      border-color: var(--_text);
      background: var(--_highlight);
      color: inherit;
      font-weight: 700;
    }
    .help {
      display: grid;
      gap: 0.25em;
    }
    .help code {
      padding: 0.0625em 0.375em;
      border-radius: 0.375em;
      background: var(--_control);
      font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
      font-size: 0.875em;
    }
    .score {
      font-size: 1.5em;
    }
    [part='result']:focus {
      outline: 0;
    }
  `,
];
