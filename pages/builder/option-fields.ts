import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox, inputOf, menuField } from '../../components/controls/fields.js';
import type { Option } from '../../models/core/options.js';

/** `undefined` stands for an attribute that is left out. */
type Setter = (value: string | undefined) => void;

export function optionField(
  option: Option,
  value: string | undefined,
  set: Setter,
): TemplateResult {
  const { label, kind, choices } = option;
  if (kind === 'flag')
    return checkbox(label, value !== undefined, (on) => set(on ? '' : undefined));
  const unset = String(option.default ?? option.hint ?? '');
  if (!choices) return hintedField(label, unset, value, set);
  const offered = [...new Set([unset, ...choices.map(String)])];
  return menuField(label, value ?? unset, { choices: offered, nameOf: String }, (choice) =>
    set(choice === unset ? undefined : choice),
  );
}

export function hintedField(
  label: string,
  hint: string,
  value: string | undefined,
  set: Setter,
): TemplateResult {
  return html`<label class=${label.length > 22 ? 'wide' : ''}
    ><span>${label}</span
    ><input
      spellcheck="false"
      autocapitalize="off"
      placeholder=${hint || nothing}
      .value=${live(value ?? '')}
      @input=${(event: Event) => set(inputOf(event).value || undefined)}
  /></label>`;
}
