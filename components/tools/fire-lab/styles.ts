import { css } from 'lit';
import { colourStyles } from '../../base/theme.js';
import { toolStyles } from '../../base/tool-styles.js';

export const labStyles = [
  toolStyles,
  colourStyles({
    curve1: ['#c2340b', '#ff9b6b'],
    curve2: ['#1c5bb8', '#8fb8ff'],
    curve3: ['#12753f', '#7fe3a6'],
    curve4: ['#7a3fa3', '#d3a6f5'],
    curve5: ['#566070', '#aab2be'],
    band: ['#c2340b33', '#ff9b6b44'],
  }),
  css`
    .columns > .figure {
      flex: 2 1 22em;
    }
    .plot {
      height: 300px;
      overflow: hidden;
      background: var(--_surface);
      contain: inline-size;
      cursor: pointer;
      forced-color-adjust: none;
    }
    .u-wrap {
      position: relative;
    }
    .u-over,
    .u-under,
    .u-axis,
    .u-cursor-x,
    .swatches {
      position: absolute;
    }
    .u-wrap canvas {
      display: block;
      width: 100%;
      height: 100%;
    }
    .u-cursor-x {
      height: 100%;
      border-left: 1px dashed var(--_muted);
    }
    .u-off {
      display: none;
    }
    .swatches i {
      transition: color 1ms;
      forced-color-adjust: none;
    }
    .legend {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .legend svg {
      width: 2.25em;
      stroke-width: 2.5;
    }
    .status {
      min-height: 2.7em;
    }
    .readout {
      min-height: 1.35em;
      text-align: center;
    }
    .figure > .row {
      align-items: end;
      justify-content: space-between;
    }
    .check {
      min-height: 2.5em;
    }
  `,
];
