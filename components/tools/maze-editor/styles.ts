import { css } from 'lit';
import { colourStyles } from '../../base/theme.js';
import { toolStyles } from '../../base/tool-styles.js';
import { boardStyles } from '../../board/styles.js';
import { mazeColours, symbolColours } from '../../games/maze-game/pictures.js';

/** What the reading panel needs, here and in the builder. */
export const readingStyles = [
  boardStyles,
  mazeColours,
  symbolColours,
  css`
    .reading {
      container-type: inline-size;
    }
    .reading .stage {
      max-height: max(100svh - 22em, 16em);
    }
    .reading .check {
      padding: 0.25em 0.75em 0.25em 0.5em;
      border: 1px solid var(--_line);
      border-radius: 0.5em;
      font-family: ui-monospace, monospace;
    }
  `,
];

export const editorStyles = [
  toolStyles,
  readingStyles,
  colourStyles({ breach: ['#ffb4ab', '#ffb4ab'] }),
  css`
    .columns > .drawing,
    .columns > .reading {
      flex: 1.5 1 21em;
      container-type: inline-size;
    }
    .stage {
      max-height: var(--gridplay-max-height, max(100svh - 18em, 18em));
    }
    .drawing .stage .board {
      outline-offset: 2px;
      box-shadow: 0 0 0 1px var(--_muted);
      touch-action: none;
    }
    .locked .board {
      opacity: 0.5;
    }
    .history {
      margin-left: auto;
    }
    .status {
      min-height: 2.7em;
      text-align: center;
    }
    .checklist {
      display: grid;
      gap: 0.375em;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .checklist .row {
      margin-top: 0.25em;
    }
    .legend span {
      display: flex;
      gap: 0.25em;
      margin-right: 0.5em;
    }
    .legend .picture {
      width: 1.35em;
    }
    .check {
      min-height: 2.5em;
    }
  `,
];
