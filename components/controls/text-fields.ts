import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from './fields.js';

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
