import { css } from 'lit';
import { gameStyles, whenCramped } from '../../shell/styles.js';
import { mazeColours } from './pictures.js';

export const mazeStyles = [
  gameStyles,
  mazeColours,
  css`
    .primary {
      min-width: 4em;
    }
    [role='note'] {
      padding: 0.5em;
      font-size: 0.875em;
    }
    .refused {
      color: var(--_error);
    }
    .won {
      color: var(--_exit);
    }
  `,
  // The arrows lie as on a keyboard, and the other controls fill the two rows beside them.
  whenCramped(css`
    .play {
      --status-lines: 2;
    }
    .controls {
      grid-auto-rows: 1fr;
      column-gap: 0.5em;
    }
    .controls .own {
      display: contents;
    }
    .tools {
      display: none;
    }
    .arrows {
      display: grid;
      grid-area: 1 / 1 / 3;
      grid-template-areas: '. up .' 'left down right';
      grid-auto-columns: minmax(44px, 56px);
    }
    .arrows .square {
      width: auto;
    }
    .arrows :nth-child(1) {
      grid-area: left;
    }
    .arrows :nth-child(2) {
      grid-area: right;
    }
    .arrows :nth-child(3) {
      grid-area: up;
    }
    .arrows :nth-child(4) {
      grid-area: down;
    }
    .controls .own > button {
      grid-area: 1 / 2;
      min-width: 8em;
    }
    .extras {
      grid-area: 2 / 2;
    }
  `),
];
