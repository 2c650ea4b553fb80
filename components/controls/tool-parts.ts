import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from './controls.js';
import { CLOSE, icon } from './icons.js';

const TICK = 'm5 13 5 5 9-11';

export function textField(
  label: string,
  value: unknown,
  change: (text: string) => unknown,
  wide = false,
): TemplateResult {
  return html`<label class=${wide ? 'wide' : ''}
    ><span>${label}</span
    ><input
      class=${wide ? 'wide' : ''}
      size="9"
      spellcheck="false"
      autocapitalize="off"
      .value=${String(value ?? '')}
      @change=${(event: Event) => change(inputOf(event).value)}
  /></label>`;
}

export function textBox(
  label: string,
  value: string,
  rows: number,
  input: (text: string) => unknown,
): TemplateResult {
  return html`<label class="wide"
    ><span>${label}</span
    ><textarea
      rows=${rows}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      .value=${live(value)}
      @input=${(event: Event) => input(inputOf(event).value)}
    ></textarea>
  </label>`;
}

/** The words must say what the tick or cross does. */
export function verdict(passed: boolean, words: unknown): TemplateResult {
  return html`<div class="verdict ${passed ? 'passed' : ''}">
    ${icon(passed ? TICK : CLOSE)}
    <div>${words}</div>
  </div>`;
}

/** Each row's first cell is its heading. A wide table scrolls in its own frame. */
export function table(
  caption: string,
  headings: readonly string[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return html`<div class="scroller wide" role="region" aria-label=${caption} tabindex="0">
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...rest]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${rest.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
