import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox, group, inputOf, menuField } from '../../components/controls/fields.js';
import { type Extra, EXTRAS, isChosen, SHELL_OPTIONS } from '../../components/shell/options.js';
import type { Option } from '../../models/core/options.js';

/** `undefined` stands for an attribute that is left out. */
type Setter = (value: string | undefined) => void;

const EXTRA_NAMES: Record<Extra, string> = {
  history: 'Undo, redo and replay',
  view: 'The Board/Text switch',
  settings: 'Settings',
  files: 'Opening and saving files',
  play: 'Play',
  fullscreen: 'Full screen',
  share: 'Links and save codes',
  hint: 'Hints',
};

/** Choosing all of them differs from not choosing, since a SCORM package then leaves some out. */
function extrasField(value: string | undefined, set: Setter): TemplateResult {
  const tick = (changed: Extra, isOn: boolean): void => {
    const chosen = EXTRAS.filter((extra) => (extra === changed ? isOn : isChosen(extra, value)));
    set(chosen.length === EXTRAS.length ? 'all' : chosen.join(' ') || 'none');
  };
  const boxes = EXTRAS.map((extra) =>
    checkbox(EXTRA_NAMES[extra], isChosen(extra, value), (isOn) => tick(extra, isOn)),
  );
  return html`${checkbox('Choose the extras', value !== undefined, (isOn) => set(isOn ? 'all' : undefined))}
  ${value === undefined ? nothing : html`<div class="wide">${group('Extras', boxes)}</div>`}`;
}

export function optionField(
  option: Option,
  value: string | undefined,
  set: Setter,
): TemplateResult {
  const { label, kind, choices } = option;
  if (option === SHELL_OPTIONS.controls) return extrasField(value, set);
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
