import { css } from 'lit';
import { themeStyles } from '../base/theme.js';
import { boardStyles } from '../board/styles.js';

export const gameStyles = [
  themeStyles,
  boardStyles,
  css`
    /* The menu goes beside the game where there is room, and under it where there is not. */
    .frame {
      --_height: var(--gridplay-max-height, max(100svh - 2em, 19em));
      display: flex;
      flex-wrap: wrap;
      height: 100%;
      overflow: auto;
    }
    :host(:fullscreen) .frame {
      --_height: calc(100vh - 1.25em);
      --_largest-cell: 100vmax;
      align-content: safe center;
      border: 0;
      border-radius: 0;
      font-size: max(var(--gridplay-font-size, 16px), 2.2vmin);
    }
    .main {
      display: flex;
      flex: 999 1 24em;
      flex-direction: column;
      /* A container that is stretched is laid out and restyled twice on every move. */
      align-self: center;
      /* A container has no width of its own, and would vanish in a parent that shrinks to fit. */
      width: min(32em, 70vw);
      min-width: 0;
      max-height: 100%;
      container-type: inline-size;
    }
    /* The board is the one thing that shrinks to leave the controls on screen. */
    .play {
      display: flex;
      flex-direction: column;
      gap: 0.375em;
      max-height: var(--_height);
      padding: 0.25em;
      overflow: auto;
    }
    /* The status has a fixed height so that nothing jumps. A refusal takes its place, and may grow. */
    .status,
    .refusal {
      --height: calc(var(--status-lines, 2) * 1.35em + 0.3em);
      flex: none;
      min-height: var(--height);
    }
    .status:not([hidden]) {
      display: grid;
      height: var(--height);
      overflow: auto;
      text-align: center;
    }
    .status > * {
      margin: auto;
    }
    .status strong {
      display: inline-block;
    }
    .status button {
      min-height: 1.625em;
      padding-block: 0;
    }
    .extras {
      margin-left: auto;
    }
    .views {
      display: flex;
    }
    .views :first-child {
      border-radius: 0.5em 0 0 0.5em;
    }
    .views :last-child {
      border-radius: 0 0.5em 0.5em 0;
    }
    .empty {
      align-content: center;
      justify-content: center;
      height: 14em;
    }
    .menu {
      display: flex;
      flex: 1 1 19em;
      flex-direction: column;
      gap: 0.625em;
      min-width: 0;
      max-height: var(--_height);
      margin: 0 0.125em;
      padding: 0.5em;
      overflow: auto;
      border: 1px solid var(--_line);
      border-radius: 0.5em;
      font-size: 0.9375em;
      contain: inline-size;
    }
    .menu fieldset label:not(.button, .check) {
      justify-content: space-between;
      width: 100%;
    }
    .timeline {
      display: flex;
      gap: 0.5em;
    }
    .timeline label {
      flex: 1;
    }
    .menu .slider {
      overflow-wrap: normal;
    }
    .console {
      display: flex;
      flex-direction: column;
      gap: 0.375em;
      height: 27em;
      min-height: 8em;
    }
    .screen {
      flex: 1;
      padding: 0.75em;
      overflow: auto;
      border-radius: 0.5em;
      background: var(--_control);
      font-size: 0.875em;
    }
    .screen pre {
      white-space: pre-wrap;
    }
    @container (width < 42em) {
      .status,
      .refusal {
        font-size: 0.875em;
      }
    }
    @container (width < 30em) {
      .play {
        --status-lines: 3;
      }
      .play > .row {
        gap: 0.25em;
        font-size: 0.8125em;
      }
      .play > .row button:not(.square) {
        padding-inline: 0.5em;
      }
    }
    @media print {
      .frame {
        break-inside: avoid;
      }
      .play > .row,
      .menu {
        display: none;
      }
    }
  `,
];
