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
];
