import { css } from 'lit';
import { gameStyles, whenCramped, whenLow } from '../../shell/styles.js';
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
  whenCramped(css`
    .counts {
      grid-auto-flow: column;
      grid-template: repeat(2, auto) / repeat(3, auto);
      justify-content: space-between;
      gap: 0.125em 0.5em;
      font-size: 0.75em;
    }
    .counts .picture {
      width: 1.35em;
    }
    .own > button:nth-of-type(-n + 3):not(.square) {
      flex-grow: 1.5;
    }
    .tools label {
      flex-wrap: nowrap;
      gap: 4px;
      white-space: nowrap;
    }
    .tools input {
      width: 3.5em;
      padding-inline: 0.25em;
      text-align: center;
    }
  `),
  whenLow(css`
    .counts {
      grid-area: legend;
      padding-top: 0.5em;
    }
  `),
];
