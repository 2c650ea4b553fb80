import { css } from 'lit';
import { toolStyles } from '../../base/tool-styles.js';

export const checkStyles = [
  toolStyles,
  css`
    details .row {
      align-items: end;
      gap: 0.5em;
    }
    .sides {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.75em;
    }
    .lines b {
      color: var(--_error);
    }
    .checks {
      display: grid;
      gap: 0.375em;
      margin: 0.25em 0 0;
      padding: 0;
      list-style: none;
    }
    .lines,
    .sides .scroller {
      padding: 0.625em;
      border-radius: 0.5em;
      background: var(--_control);
    }
    mark {
      outline: 2px solid var(--_error);
      background: var(--_error);
      color: var(--_surface);
      font-weight: bold;
    }
    @media print {
      mark {
        background: none;
        color: inherit;
      }
    }
  `,
];
