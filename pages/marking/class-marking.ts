import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { propertiesFor } from '../../components/base/attributes.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { toolStyles } from '../../components/base/tool-styles.js';
import { button } from '../../components/controls/button.js';
import { filePicker, menuField } from '../../components/controls/fields.js';
import { acceptDrops, download, readFirstFile } from '../../components/controls/files.js';
import { table } from '../../components/controls/table.js';
import {
  evidenceMessages,
  renderNeeded,
  renderOptional,
} from '../../components/tools/output-check/evidence-fields.js';
import {
  EVIDENCE_NAMES,
  EVIDENCE_OPTIONS,
  type EvidenceValues,
  judgeOptionsOf,
} from '../../components/tools/output-check/options.js';
import { spreadsheet } from '../../models/core/csv.js';
import { defaultsOf } from '../../models/core/options.js';
import { asProblem } from '../../models/core/problem.js';
import { CHECKED } from '../../models/games/checking.js';
import { gameWithTag } from '../../models/games/list.js';
import { pileProblems } from '../../models/submissions/pile.js';
import { type Submission, submissionsIn } from '../../models/submissions/submissions.js';
import { ClassMarks } from './class-marks.js';
import { droppedFiles, named, type NamedFile, pileOf } from './dropped-files.js';

const messages = {
  ...baseMessages,
  ...evidenceMessages,
  ...pileProblems,
  mazeFile: 'The class’s maze.txt, for students who hand in none',
  input: 'The lines that the whole class was to type, if any',
};

export interface ClassMarking extends EvidenceValues {}

/** The form and table of `marking.html`. */
export class ClassMarking extends GridplayElement<keyof typeof messages> {
  static override properties = propertiesFor(EVIDENCE_OPTIONS);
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

  @state() private checking = CHECKED[0];
  @state() private submissions?: Submission[];
  @state() private marks?: ClassMarks;

  constructor() {
    super(messages);
    Object.assign(this, defaultsOf(EVIDENCE_OPTIONS));
    acceptDrops(this, async (transfer) => this.#open(await droppedFiles(transfer)));
  }

  /** A table never outlives its settings: any change marks the class again. */
  protected override update(changed: PropertyValues): void {
    if (
      this.submissions &&
      [...EVIDENCE_NAMES, 'checking', 'submissions'].some((name) => changed.has(name))
    ) {
      this.marks?.stop();
      this.marks = new ClassMarks(this.checking, this.submissions, judgeOptionsOf(this), () =>
        this.#onProgress(),
      );
    }
    super.update(changed);
  }

  protected renderContent(): TemplateResult {
    const { tag } = this.checking.definition;
    const pick = (files: File[]): Promise<void> => this.#open(files.map(named));
    const tags = CHECKED.map(({ definition }) => definition.tag);
    const choose = (chosen: string): unknown => (this.checking = CHECKED[tags.indexOf(chosen)]);
    return html`<div class="stack">
      <div>
        ${menuField('Assignment', tag, tags, (each) => gameWithTag(each)?.title ?? '', choose)}
      </div>
      <div class="drop row">
        Drop the zip from your learning system here, or a folder, or
        ${filePicker('Choose a zip or files', pick, 'files')}
        ${filePicker('Choose a folder', pick, 'folder')}
      </div>
      ${this.errors.render()} ${this.marks ? this.#renderMarks(this.marks) : nothing}
      ${renderNeeded(tag, this, this.say, (files) => readFirstFile(files, this.errors, (text) => (this.maze = text)))}
      ${renderOptional(tag, this, this.say)}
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
    const pile = await pileOf(files).catch(asProblem);
    if (this.errors.record(pile)) this.submissions = submissionsIn(pile);
  }
}
