import { html, nothing, type TemplateResult } from 'lit';
import { FIRE } from '../../../models/games/forest-fire/definition.js';
import { RULE_NAMES } from '../../../models/games/forest-fire/options.js';
import { MAZE } from '../../../models/games/maze/definition.js';
import type { Say } from '../../base/voice.js';
import { checkbox, filePicker, LONGEST_SHOWN } from '../../controls/fields.js';
import { textBox, textField } from '../../controls/text-fields.js';
import { ruleFields, ruleMessages } from '../../games/forest-fire/rule-fields.js';
import { EVIDENCE_OPTIONS, type EvidenceValues } from './options.js';

export const evidenceMessages = {
  ...ruleMessages,
  mazeFile: 'The maze.txt that the program read',
  openMaze: 'Open maze.txt',
  ignitionUnseen: 'Ignition, if the output does not show it: top-row, or row,col pairs',
  stricter: 'Typed input and more (optional)',
  input: 'The lines that were typed. They make the check stricter.',
  landscapeFile: 'The landscape, if the first board does not show it',
  exact: EVIDENCE_OPTIONS.exact.label,
  longText: 'This is too long to show here. Characters: {length}.',
};
type Words = Say<keyof typeof evidenceMessages>;

function box(
  label: string,
  rows: number,
  name: 'maze' | 'landscape' | 'input',
  values: EvidenceValues,
  say: Words,
): TemplateResult {
  const text = values[name] ?? '';
  const isLong = text.length > LONGEST_SHOWN;
  return html`${textBox(label, isLong ? '' : text, rows, (typed) => (values[name] = typed))}
  ${isLong ? html`<p class="note">${say('longText', { length: text.length })}</p>` : nothing}`;
}

/** What a game cannot be judged without. `values` is an element, so setting one renders it. */
export function renderNeeded(
  game: string,
  values: EvidenceValues,
  say: Words,
  openMaze: (files: File[]) => unknown,
): unknown {
  if (game === MAZE.tag) {
    return html`${box(say('mazeFile'), 4, 'maze', values, say)}
      <div>${filePicker(say('openMaze'), openMaze)}</div>`;
  }
  if (game !== FIRE.tag) return nothing;
  return textField(
    say('ignitionUnseen'),
    values.ignition,
    (text) => (values.ignition = text),
    true,
  );
}

/** What makes a judgement stricter, behind one summary. */
export function renderOptional(game: string, values: EvidenceValues, say: Words): TemplateResult {
  const rules = (): unknown[] => [
    box(say('landscapeFile'), 4, 'landscape', values, say),
    ruleFields(values, say, (name, value) => Object.assign(values, { [name]: value }), RULE_NAMES),
  ];
  return html`<details>
    <summary>${say('stricter')}</summary>
    <div class="row">
      ${box(say('input'), 4, 'input', values, say)} ${game === FIRE.tag ? rules() : nothing}
      ${checkbox(say('exact'), values.exact, (on) => (values.exact = on))}
    </div>
  </details>`;
}
