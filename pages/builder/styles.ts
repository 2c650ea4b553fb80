import { css } from 'lit';
import { toolStyles } from '../../components/base/tool-styles.js';
import { readingStyles } from '../../components/tools/maze-editor/styles.js';

export const builderStyles = [
  toolStyles,
  readingStyles,
  css`
    h2,
    h3 {
      margin: 0;
      font-size: 1.125em;
    }
    h3 {
      font-size: 1em;
    }
    label:not(.wide, .check, .button) :is(input, select) {
      width: 8.5em;
    }
    .subject label:not(.wide, .check, .button) select {
      width: auto;
    }
    label.wide input {
      width: 100%;
    }
    .check {
      width: 100%;
    }
    details .row {
      align-items: end;
      gap: 0.5em;
    }
    .preview {
      --gridplay-max-height: 32em;
    }
    .ways {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20em, 40%)), 1fr));
      gap: 0.75em;
    }
    .ways section {
      display: grid;
      align-content: start;
      gap: 0.375em;
      padding: 0.75em;
      border: 1px solid var(--_line);
      border-radius: 0.5em;
    }
    .ways textarea {
      font-size: 0.8125em;
    }
    .warning {
      padding: 0.5em 0.75em;
      border-left: 0.3em solid var(--_error);
      background: var(--_control);
    }
  `,
];
