import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox, inputOf, menuField } from '../../components/controls/controls.js';
import type { Option } from '../embed/games.js';

/** `undefined` stands for an attribute that is left out. */
export function optionField(
  { label, hint, choices, isFlag }: Option,
  value: string | undefined,
  set: (value: string | undefined) => void,
): TemplateResult {
  if (isFlag) return checkbox(label, value !== undefined, (on) => set(on ? '' : undefined));
  if (choices) {
    return menuField(label, value ?? choices[0], choices, String, (choice) =>
      set(choice === choices[0] ? undefined : choice),
    );
  }
  return html`<label class=${label.length > 22 ? 'wide' : ''}
    ><span>${label}</span
    ><input
      spellcheck="false"
      autocapitalize="off"
      placeholder=${hint ?? nothing}
      .value=${live(value ?? '')}
      @input=${(event: Event) => set(inputOf(event).value || undefined)}
  /></label>`;
}
