import { css } from 'lit';
import { gameStyles } from '../../shell/styles.js';
import { fireColours } from './pictures.js';

export const fireStyles = [
  gameStyles,
  fireColours,
  css`
    /* Fixed columns, so that growing numbers do not rewrap the legend. */
    .counts {
      display: grid;
      grid-template-columns: repeat(6, auto);
      justify-content: center;
      gap: 0.25em 1.5em;
      margin: 0;
      padding: 0;
      font-size: 0.875em;
      font-variant-numeric: tabular-nums;
    }
    .counts li {
      display: flex;
      align-items: center;
      gap: 0.25em;
    }
    .counts li:first-child {
      font-weight: 600;
    }
    .counts .picture {
      flex: none;
      width: 1.5em;
      border-radius: 0.25em;
    }
    @container (width < 52em) {
      .counts {
        grid-template-columns: repeat(3, auto);
      }
    }
    @container (width < 30em) {
      .counts {
        grid-auto-flow: column;
        grid-template: repeat(3, 1.5em) / repeat(2, auto);
        row-gap: 0.125em;
        font-size: 0.8125em;
      }
      /* The buttons take three rows, so on a low screen all the rest gives up a little. */
      @media (height < 26em) {
        .stage {
          min-height: 5em;
        }
        .counts {
          grid-template-rows: repeat(3, 1.35em);
          row-gap: 0;
        }
        .counts .picture {
          width: 1.25em;
        }
        .play {
          --status-lines: 2;
        }
      }
    }
    .why {
      color: var(--_muted);
    }
    .chart svg {
      fill: none;
      stroke-width: 2.5;
      forced-color-adjust: none;
    }
    .chart > svg {
      display: block;
      max-height: 8em;
      border: solid var(--_muted);
      border-width: 0 0 1px 1px;
      background: var(--_surface);
    }
    .chart p {
      column-gap: 0.75em;
      font-size: 0.875em;
    }
    .chart p svg {
      width: 1.5em;
      background: var(--_surface);
    }
    .live {
      stroke: var(--_tree2);
      stroke-dasharray: 8 4;
    }
    .burning {
      stroke: var(--_flame);
    }
    .burned {
      stroke: var(--_text);
      stroke-dasharray: 2 3;
    }
  `,
];
