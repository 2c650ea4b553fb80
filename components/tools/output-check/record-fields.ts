import { html, nothing, type TemplateResult } from 'lit';
import type { Needs } from '../../../models/grading/game-grading.js';
import type { ErrorReporter } from '../../base/error-reporter.js';
import type { Say } from '../../base/voice.js';
import { checkbox, filePicker, LONGEST_SHOWN } from '../../controls/fields.js';
import { readFirstFile } from '../../controls/files.js';
import { textBox, textField } from '../../controls/text-fields.js';
import { ruleFields, ruleMessages } from '../../games/forest-fire/rule-fields.js';
import { RECORD_OPTIONS, type RecordValues } from './options.js';

export const recordMessages = {
  ...ruleMessages,
  mazeFile: 'The maze.txt that the program read',
  openMaze: 'Open maze.txt',
  ignitionUnseen: 'Ignition, if the output does not show it: top-row, or row,col pairs',
  stricter: 'Typed input and more (optional)',
  input: 'The lines that were typed. They make the check stricter.',
  landscapeFile: 'The landscape, if the first board does not show it',
  exact: RECORD_OPTIONS.exact.label,
  longText: 'This is too long to show here. Characters: {length}.',
};
type Words = Say<keyof typeof recordMessages>;

function box(
  name: 'maze' | 'landscape' | 'input',
  values: RecordValues,
  say: Words,
): TemplateResult {
  const text = values[name] ?? '';
  const isLong = text.length > LONGEST_SHOWN;
  const label = say(name === 'input' ? name : `${name}File`);
  return html`${textBox(label, isLong ? '' : text, 4, (typed) => (values[name] = typed))}
  ${isLong ? html`<p class="note">${say('longText', { length: text.length })}</p>` : nothing}`;
}

/** What a game cannot be judged without. `values` is an element, so setting one renders it. */
export function renderNeeded(
  { file, ignition }: Needs,
  values: RecordValues,
  say: Words,
  errors: ErrorReporter,
): unknown[] {
  const fields: unknown[] = [];
  if (file?.isRequired) {
    const open = (files: File[]): unknown =>
      readFirstFile(files, errors, (text) => (values[file.option] = text));
    const picker = filePicker(say('openMaze'), open);
    fields.push(box(file.option, values, say), html`<div>${picker}</div>`);
  }
  if (ignition) {
    const take = (text: string): unknown => (values.ignition = text);
    fields.push(textField(say('ignitionUnseen'), values.ignition, take, true));
  }
  return fields;
}

/** What makes a judgement stricter, behind one summary. */
export function renderOptional(
  { file, rules }: Needs,
  values: RecordValues,
  say: Words,
): TemplateResult {
  const set = (name: string, value: unknown): unknown => Object.assign(values, { [name]: value });
  return html`<details>
    <summary>${say('stricter')}</summary>
    <div class="row">
      ${box('input', values, say)}
      ${file && !file.isRequired ? box(file.option, values, say) : nothing}
      ${ruleFields(values, say, set, Object.keys(rules))}
      ${checkbox(say('exact'), values.exact, (on) => (values.exact = on))}
    </div>
  </details>`;
}
