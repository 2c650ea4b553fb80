import { html, type TemplateResult } from 'lit';
import { CLOSE, icon } from './icons.js';

const TICK = 'm5 13 5 5 9-11';

/** The words must say what the tick or cross does. */
export function verdict(passed: boolean, words: unknown): TemplateResult {
  return html`<div class="verdict ${passed ? 'passed' : ''}">
    ${icon(passed ? TICK : CLOSE)}
    <div>${words}</div>
  </div>`;
}
