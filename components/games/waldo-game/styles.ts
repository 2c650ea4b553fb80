import { css } from 'lit';
import { gameStyles, whenCramped, whenLow } from '../../shell/styles.js';
import { waldoColours } from './pictures.js';

export const waldoStyles = [
  gameStyles,
  waldoColours,
  css`
    .stage {
      --beside: 40px;
    }
    .platform {
      display: grid;
      place-content: center;
      width: 32px;
      margin: 26px 0 2px 8px;
      overflow: hidden;
      border: 1px solid var(--_line);
      border-radius: 1.75em 0.25em 0.25em 1.75em / 50% 0.25em 0.25em 50%;
      background: var(--_stage);
      letter-spacing: 0.1em;
      white-space: nowrap;
      writing-mode: vertical-rl;
    }
    .players {
      display: flex;
      order: -1;
      justify-content: center;
      gap: 0.5em;
    }
    .players > div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 0.5em;
      padding: 0.4em 0.8em;
      border-radius: 1.25em;
      color: var(--_muted);
    }
    .players .picture {
      width: 1.5em;
    }
    .players [aria-current] {
      outline: 3px solid var(--turn);
      outline-offset: -3px;
      background: var(--_control);
      color: inherit;
    }
    .players > :first-child {
      --turn: var(--_player1);
    }
    .players > :last-child {
      --turn: var(--_player2);
    }
    .sizing {
      position: relative;
      display: flex;
      height: 18em;
      min-height: 12em;
      overflow: hidden;
    }
    .backdrop {
      position: absolute;
      width: 120em;
      opacity: 0.35;
    }
    .card {
      position: relative;
      display: grid;
      gap: 0.5em;
      justify-items: center;
      max-width: min(22em, 86%);
      max-height: 100%;
      margin: auto;
      padding: 0.75em 1.25em;
      overflow: auto;
      border: 1px solid var(--_line);
      border-radius: 0.75em;
      background: var(--_surface);
      box-shadow: 0 0.25em 1.5em #0003;
      text-align: center;
    }
    .card label {
      flex-wrap: nowrap;
      justify-content: space-between;
      text-align: left;
      width: 100%;
    }
    .seat {
      width: 4.5em;
    }
    .refused {
      color: var(--_error);
    }
    @media (prefers-reduced-motion: no-preference) {
      .found {
        transform-origin: 12px 12px;
        animation: cheer 0.9s ease-out;
      }
    }
    @keyframes cheer {
      from {
        transform: scale(0.1) rotate(-200deg);
      }
      60% {
        transform: rotate(20deg) scale(0.8);
      }
    }
  `,
  whenCramped(css`
    .players {
      gap: 0.125em;
      font-size: 0.75em;
    }
    .players > div {
      gap: 0 0.25em;
      padding-inline: 0.5em;
    }
    .stage {
      --beside: 24px;
    }
    .platform {
      width: 20px;
      margin-left: 4px;
      font-size: 0.75em;
    }
    /* Where there is room for it, all stands in one row. */
    @container (width >= 20.5em) {
      .controls {
        column-gap: 0.75em;
      }
      .controls .own {
        grid-column: 1;
      }
    }
    .extras {
      grid-column: 2;
    }
    .tools {
      display: none;
    }
    .own label {
      flex-wrap: nowrap;
      gap: 4px;
      white-space: nowrap;
    }
    .seat {
      width: 3.5em;
      padding-inline: 0.25em;
      text-align: center;
    }
    .card :is(button, input) {
      min-height: 44px;
    }
    .card button {
      min-width: 6em;
    }
  `),
  whenLow(css`
    .players {
      grid-area: legend;
      padding-top: 0.25em;
    }
    .card {
      gap: 0.25em;
      padding-block: 0.375em;
    }
  `),
];
