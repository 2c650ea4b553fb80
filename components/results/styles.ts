import { css } from 'lit';
import { toolStyles } from '../base/tool-styles.js';

export const resultStyles = [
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
    .skills {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .skills li {
      padding-block: 0.375em;
      border-top: 1px solid var(--_line);
    }
    .skills .verdict > div {
      display: grid;
      flex: 1;
      gap: 0.375em;
      min-width: 0;
    }
    .skill {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.5em;
    }
    .skill .about {
      flex: 1 1 14em;
    }
    .skill .marks {
      margin-inline-start: auto;
    }
    .skill .about,
    .untried .message {
      color: var(--_muted);
    }
    .message {
      overflow-wrap: anywhere;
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
