import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { propertiesFor } from '../../components/base/attributes.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { toolStyles } from '../../components/base/tool-styles.js';
import { button } from '../../components/controls/button.js';
import { filePicker, menuField } from '../../components/controls/fields.js';
import { acceptDrops, download } from '../../components/controls/files.js';
import { table } from '../../components/controls/table.js';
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
import { spreadsheet } from '../../models/core/csv.js';
import { defaultsOf } from '../../models/core/options.js';
import { asProblem } from '../../models/core/problem.js';
import { GRADED } from '../../models/grading/games/list.js';
import { gameWithTag } from '../../models/games/list.js';
import { archiveProblems } from '../../models/grading/classes/archive.js';
import { type Submission, submissionsIn } from '../../models/grading/classes/submissions.js';
import { ClassMarks } from './class-marks.js';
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
      td:nth-child(3) {
        min-width: 18em;
      }
    `,
  ];

  @state() private grading = GRADED[0];
  @state() private submissions?: Submission[];
  @state() private marks?: ClassMarks;

  constructor() {
    super(messages);
    Object.assign(this, defaultsOf(RECORD_OPTIONS));
    acceptDrops(this, async (transfer) => this.#open(await droppedFiles(transfer)));
  }

  /** A table never outlives its settings: any change marks the class again. */
  protected override update(changed: PropertyValues): void {
    if (
      this.submissions &&
      [...RECORD_NAMES, 'grading', 'submissions'].some((name) => changed.has(name))
    ) {
      this.marks?.stop();
      this.marks = new ClassMarks(this.grading, this.submissions, judgeOptionsOf(this), () =>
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

  #renderMarks(marks: ClassMarks): TemplateResult {
    const [headings, ...rows] = marks.isDone ? marks.table : [[]];
    const save = (): void => download('marks.csv', spreadsheet(marks.table));
    return html`<div class="row">
        <span>${marks.summary}</span>
        <progress
          aria-label="Students marked"
          max=${marks.total}
          value=${marks.done.length}
        ></progress>
        ${button('Download CSV', save, { off: !marks.isDone })}
      </div>
      ${rows.length ? table('Marks', headings.map(String), rows) : nothing}`;
  }

  #onProgress(): void {
    if (this.marks?.isDone) this.voice.announce(this.marks.summary);
    this.requestUpdate();
  }

  async #open(files: readonly NamedFile[]): Promise<void> {
    const archive = await archiveOf(files).catch(asProblem);
    if (this.errors.record(archive)) this.submissions = submissionsIn(archive);
  }
}
