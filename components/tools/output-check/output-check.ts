import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { attempt } from '../../../models/core/problem.js';
import { knowledgeOf } from '../../../models/games/checking.js';
import { checkBoards, type CheckResult, type Report } from '../../../models/judging/check.js';
import type { Knowledge } from '../../../models/judging/knowledge.js';
import { retrace } from '../../../models/judging/retrace.js';
import { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { checkbox, filePicker, LONGEST_SHOWN } from '../../controls/fields.js';
import { acceptDrops, readFirstFile } from '../../controls/files.js';
import { textBox } from '../../controls/text-fields.js';
import { renderReport, verdictWords } from './difference.js';
import { findGame, replayOf } from './game-for.js';
import { type CheckMessage, checkMessages } from './messages.js';
import { OwnRun } from './own-run.js';
import { checkStyles } from './styles.js';

/**
 * Compares what a student's own program printed with the boards of a game on the page.
 *
 * @csspart result - The verdict and the first difference.
 */
export class OutputCheck extends GridplayElement<CheckMessage> {
  static override styles = checkStyles;

  /** The id of the game to check against. */
  @property() for?: string | null;
  /** Spacing between cells counts too. */
  @property({ type: Boolean }) exact = false;

  @state() private output = '';
  @state() private checked?: { report: Report; knowledge: Knowledge; against: string };

  #ownRun = new OwnRun();
  #root?: Node;

  constructor() {
    super(checkMessages);
    acceptDrops(this, ({ files }) => this.#openFile(files));
  }

  /** Checks an output against the game as it now stands, and shows the result. */
  check(output: string): CheckResult {
    this.sync();
    this.output = String(output ?? '');
    this.checked = undefined;
    const report = this.#compare();
    if (report) {
      this.voice.announce(verdictWords(report, this.say).join(' '));
      return report.result;
    }
    const firstDifference = { board: 0, row: null, col: null, message: this.error ?? '' };
    return { match: false, expected: 0, found: 0, firstDifference, mistake: null, judgedOn: 'all' };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#root = this.getRootNode();
    this.#root.addEventListener('game-change', this.#onGameChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#root?.removeEventListener('game-change', this.#onGameChange);
  }

  protected override update(changed: PropertyValues): void {
    if (changed.get('for')) this.#ownRun = new OwnRun();
    super.update(changed);
  }

  protected renderContent(): TemplateResult {
    const { say } = this;
    const output = this.output;
    const checked =
      this.checked?.against === `${this.exact} ${this.for}` ? this.checked : undefined;
    const type = (text: string): void => {
      this.output = text;
      this.checked = undefined;
    };
    const isLong = output.length > LONGEST_SHOWN;
    return html`<div class="stack">
      <details @toggle=${() => this.requestUpdate()}>
        <summary>${say('mirror')}</summary>
        <div class="row">
          ${this.#ownRun.render(findGame(this, this.for), say)}
          ${button(say('playTyped'), () => this.#playTyped())}
        </div>
      </details>
      ${textBox(say('output'), isLong ? '' : output, 8, type)}
      ${isLong ? html`<p class="note">${say('longOutput', { length: output.length })}</p>` : nothing}
      <div class="row">
        ${button(say('check'), () => this.check(this.output), { primary: true })}
        ${filePicker(say('openFile'), (files) => this.#openFile(files))}
        ${checkbox(say('exact'), this.exact, (on) => (this.exact = on))}
      </div>
      ${this.errors.render()}
      ${checked ? renderReport(checked.report, checked.knowledge, say) : nothing}
    </div>`;
  }

  #compare(): Report | undefined {
    const checked = attempt(() => {
      const knowledge = knowledgeOf(replayOf(this, this.for));
      const report = checkBoards(knowledge, this.output, this.exact);
      return { report, knowledge, against: `${this.exact} ${this.for}` };
    });
    if (!this.errors.record(checked)) return undefined;
    this.checked = checked;
    return checked.report;
  }

  #playTyped(): void {
    const { given, typed } = this.#ownRun;
    const play = attempt(() => retrace(replayOf(this, this.for), given, typed));
    if (!this.errors.record(play)) return;
    findGame(this, this.for)?.load(play.save());
    if (this.output) this.check(this.output);
    else this.voice.announce(this.say('played'));
  }

  #openFile(files: Iterable<File>): void {
    void readFirstFile(files, this.errors, (text) => this.check(text));
  }

  /** A verdict on an earlier game would mislead. */
  readonly #onGameChange = ({ target }: Event): void => {
    if (target === findGame(this, this.for)) this.checked = undefined;
  };
}
