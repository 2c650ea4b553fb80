import { css } from 'lit';
import { gameStyles } from '../../shell/styles.js';
import { mazeColours } from './pictures.js';

export const mazeStyles = [
  gameStyles,
  mazeColours,
  css`
    .card strong {
      font-size: 1.125em;
    }
    .card button {
      min-width: 7em;
    }
    .refused {
      color: var(--_error);
    }
    .won {
      color: var(--_exit);
    }
  `,
];
