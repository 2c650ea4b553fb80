import { html, type TemplateResult } from 'lit';
import { CLOSE, icon } from './icons.js';

const TICK = 'm5 13 5 5 9-11';

const QUESTION = 'M8 9a4 4 0 1 1 6 3.5c-1.3.7-2 1.3-2 2.5M12 19.5v.1';
const DASH = 'M7 12h10';
const ICONS = { pass: TICK, fail: CLOSE, unclear: QUESTION, untried: DASH };
const CLASSES = { pass: 'passed', fail: '', unclear: 'unclear', untried: 'untried' };

/** The words must say what the icon does. */
export function verdict(outcome: keyof typeof ICONS, words: unknown): TemplateResult {
  return html`<div class="verdict ${CLASSES[outcome]}">
    ${icon(ICONS[outcome])}
    <div>${words}</div>
  </div>`;
}
