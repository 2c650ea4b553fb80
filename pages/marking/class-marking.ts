import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { propertiesFor } from '../../components/base/attributes.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { toolStyles } from '../../components/base/tool-styles.js';
import { filePicker, menuField } from '../../components/controls/fields.js';
import { acceptDrops } from '../../components/controls/files.js';
import {
  recordMessages,
  renderNeeded,
  renderOptional,
} from '../../components/tools/output-check/record-fields.js';
import {
  RECORD_NAMES,
  RECORD_OPTIONS,
  type RecordValues,
  judgeOptionsOf,
} from '../../components/tools/output-check/options.js';
import { defaultsOf } from '../../models/core/options.js';
import { asProblem } from '../../models/core/problem.js';
import { GRADED } from '../../models/grading/games/list.js';
import { gameWithTag } from '../../models/games/list.js';
import { archiveProblems } from '../../models/grading/classes/archive.js';
import { ClassMarks, type HandedClass } from './class-marks.js';
import { droppedFiles, named, type NamedFile, archiveOf } from './dropped-files.js';

const messages = {
  ...baseMessages,
  ...recordMessages,
  ...archiveProblems,
  mazeFile: 'The class’s maze.txt, for students who hand in none',
  input: 'The lines that the whole class was to type, if any',
};

export interface ClassMarking extends RecordValues {}

/** The form and table of `marking.html`. */
export class ClassMarking extends GridplayElement<keyof typeof messages> {
  static override properties = propertiesFor(RECORD_OPTIONS);
  static override styles = [
    toolStyles,
    css`
      .drop {
        justify-content: center;
        padding: 1.25em 0.5em;
        border: 2px dashed var(--_line);
        border-radius: 0.5em;
      }
      details .row {
        align-items: end;
      }
      class-report::part(frame) {
        padding: 0;
        border: 0;
      }
    `,
  ];

  @state() private grading = GRADED[0];
  @state() private handed?: HandedClass;
  @state() private marks?: ClassMarks;

  constructor() {
    super(messages);
    Object.assign(this, defaultsOf(RECORD_OPTIONS));
    acceptDrops(this, async (transfer) => this.#open(await droppedFiles(transfer)));
  }

  /** A table never outlives its settings: any change marks the class again. */
  protected override update(changed: PropertyValues): void {
    if (this.handed && [...RECORD_NAMES, 'grading', 'handed'].some((name) => changed.has(name))) {
      this.marks?.stop();
      this.marks = new ClassMarks(this.grading, this.handed, judgeOptionsOf(this), () =>
        this.#onProgress(),
      );
    }
    super.update(changed);
  }

  protected renderContent(): TemplateResult {
    const { definition, needs } = this.grading;
    const pick = (files: File[]): Promise<void> => this.#open(files.map(named));
    const tags = GRADED.map((each) => each.definition.tag);
    const choose = (chosen: string): unknown => (this.grading = GRADED[tags.indexOf(chosen)]);
    return html`<div class="stack">
      <div>
        ${menuField('Assignment', definition.tag, { choices: tags, nameOf: (each) => gameWithTag(each)?.title ?? '' }, choose)}
      </div>
      <div class="drop row">
        Drop the zip from your learning system here, or a folder, or
        ${filePicker('Choose a zip or files', pick, 'files')}
        ${filePicker('Choose a folder', pick, 'folder')}
      </div>
      ${this.errors.render()} ${this.marks ? this.#renderMarks(this.marks) : nothing}
      ${renderNeeded(needs, this, this.say, this.errors)} ${renderOptional(needs, this, this.say)}
    </div>`;
  }

  #renderMarks({ source, summary, sorted, rows, isOfPrograms }: ClassMarks): TemplateResult {
    if (source && isOfPrograms)
      return html`<p role="alert">
        These are programs, and this page runs no code. Mark them with the command above:
        <code>node gridplay-cli.mjs mark ${this.grading.name} class.zip --out marked</code>
      </p>`;
    const progress = html`<progress
      aria-label="Students marked"
      max=${sorted.submissions.length}
      value=${rows.length}
    ></progress>`;
    return html`<div class="row"><span>${summary}</span>${source ? nothing : progress}</div>
      ${source ? html`<class-report .source=${source}></class-report>` : nothing}`;
  }

  #onProgress(): void {
    if (this.marks?.source) this.voice.announce(this.marks.summary);
    this.requestUpdate();
  }

  /** Nothing of the last class stays: neither its table under an error, nor the files that were given for it. */
  async #open(files: readonly NamedFile[]): Promise<void> {
    const archive = await archiveOf(files).catch(asProblem);
    if (this.handed) this.maze = this.landscape = this.input = undefined;
    this.marks?.stop();
    this.marks = undefined;
    this.handed = this.errors.record(archive)
      ? { name: files[0]?.name.split('/')[0] ?? '', archive }
      : undefined;
  }
}
