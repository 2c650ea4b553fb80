import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { toolStyles } from '../../components/base/tool-styles.js';
import { button } from '../../components/controls/button.js';
import { filePicker } from '../../components/controls/fields.js';
import { acceptDrops, download } from '../../components/controls/files.js';
import { table } from '../../components/controls/table.js';
import { replayOf } from '../../components/tools/output-check/game-for.js';
import { csv } from '../../models/core/csv.js';
import { attempt } from '../../models/core/problem.js';
import { knowledgeOf } from '../../models/games/checking.js';
import { droppedFiles, named, type NamedFile } from './dropped-files.js';
import { HEADINGS, mark, type MarkedFile, rowsOf } from './marks.js';

/** Reading is mostly waiting, so several files are read at once. */
const FILES_AT_ONCE = 16;

/** Files that are no student's work, such as `kim/.DS_Store`. */
const CLUTTER = /(^|\/)(\.DS_Store$|\.git\/|__MACOSX\/)/;

/** The instructor's half of `output-check.html`. */
export class ClassMarking extends GridplayElement {
  static override styles = [
    toolStyles,
    css`
      .drop {
        justify-content: center;
        padding: 1.25em 0.5em;
        border: 2px dashed var(--_line);
        border-radius: 0.5em;
      }
      td:nth-child(4) {
        min-width: 18em;
      }
    `,
  ];

  @property() for?: string;

  #batch?: { total: number; marked: MarkedFile[] };

  constructor() {
    super(baseMessages);
    acceptDrops(this, async (transfer) => this.#mark(await droppedFiles(transfer)));
  }

  protected renderContent(): TemplateResult {
    const pick = (files: File[]): Promise<void> => this.#mark(files.map(named));
    return html`<div class="stack">
      <div class="drop row">
        Drop files or a folder here, or ${filePicker('Choose files', pick, 'files')}
        ${filePicker('Choose a folder', pick, 'folder')}
      </div>
      ${this.errors.render()}
      ${this.#batch ? this.#renderBatch(this.#batch.total, this.#batch.marked) : nothing}
    </div>`;
  }

  #renderBatch(total: number, marked: readonly MarkedFile[]): TemplateResult {
    const isDone = marked.length === total;
    const rows = isDone ? rowsOf(marked) : [];
    // The byte-order mark is what makes Excel read the names as UTF-8.
    const save = (): void => download('marks.csv', `\ufeff${csv([HEADINGS, ...rows])}`);
    return html`<div class="row">
        <span>${this.#summary(total, marked)}</span>
        <progress aria-label="Files marked" max=${total} value=${marked.length}></progress>
        ${button('Download CSV', save, { off: !isDone })}
      </div>
      ${isDone ? table('Marks', HEADINGS, rows) : nothing}`;
  }

  #summary(total: number, marked: readonly MarkedFile[]): string {
    return `Marked ${marked.length} of ${total}. Passed: ${marked.filter(({ passed }) => passed).length}.`;
  }

  async #mark(all: NamedFile[]): Promise<void> {
    const knowledge = attempt(() => knowledgeOf(replayOf(this, this.for)));
    if (!this.errors.record(knowledge)) return;
    const files = all
      .filter(({ name }) => !CLUTTER.test(name))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const exact = !!document.querySelector('output-check')?.exact;
    const batch = { total: files.length, marked: [] as MarkedFile[] };
    this.#batch = batch;
    for (let first = 0; first < files.length && this.#batch === batch; first += FILES_AT_ONCE) {
      const some = files.slice(first, first + FILES_AT_ONCE);
      batch.marked.push(...(await Promise.all(some.map((file) => mark(file, knowledge, exact)))));
      this.requestUpdate();
    }
    if (this.#batch === batch) this.voice.announce(this.#summary(batch.total, batch.marked));
  }
}
