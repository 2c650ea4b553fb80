import { css } from 'lit';
import { gameStyles } from '../../shell/styles.js';
import { mazeColours } from './pictures.js';

export const mazeStyles = [
  gameStyles,
  mazeColours,
  css`
    .primary {
      min-width: 4em;
    }
    .refused {
      color: var(--_error);
    }
    .won {
      color: var(--_exit);
    }
  `,
];
