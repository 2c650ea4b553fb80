import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { defaultsOf } from '../../../models/core/options.js';
import { attempt, Problem } from '../../../models/core/problem.js';
import { isBlank } from '../../../models/core/settings.js';
import { checkingFor, knowledgeOf } from '../../../models/games/checking.js';
import { checkBoards, type CheckResult, type Report } from '../../../models/judging/check.js';
import { kindOfFile } from '../../../models/judging/file-kinds.js';
import type { JudgeResult } from '../../../models/judging/judge.js';
import type { Knowledge } from '../../../models/judging/knowledge.js';
import { retrace } from '../../../models/judging/retrace.js';
import { propertiesFor } from '../../base/attributes.js';
import { emit } from '../../base/emit.js';
import { findGame } from '../../base/find-game.js';
import { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { checkbox, filePicker, LONGEST_SHOWN } from '../../controls/fields.js';
import { acceptDrops, readFirstFile, readText } from '../../controls/files.js';
import { textBox } from '../../controls/text-fields.js';
import '../../gridplay.js';
import { renderReport, verdictWords } from './difference.js';
import { renderNeeded, renderOptional } from './evidence-fields.js';
import { replayOf } from './game-for.js';
import { JudgedOutput } from './judged.js';
import { type CheckMessage, checkMessages } from './messages.js';
import {
  EVIDENCE_NAMES,
  EVIDENCE_OPTIONS,
  type EvidenceValues,
  judgeOptionsOf,
} from './options.js';
import { OwnRun } from './own-run.js';
import { checkStyles } from './styles.js';

export interface OutputCheck extends EvidenceValues {}

/**
 * Judges what a student's own program printed: by the rules of `game`, or against the game that `for` names.
 *
 * @fires {CustomEvent<{ verdict: string }>} output-checked - An output was judged by the rules of `game`. The verdict is `pass`, `fail` or `unclear`.
 * @csspart result - The verdict and the first difference.
 */
export class OutputCheck extends GridplayElement<CheckMessage> {
  static override properties = propertiesFor(EVIDENCE_OPTIONS);
  static override styles = checkStyles;

  /** `maze-game`, `forest-fire` or `waldo-game`. The output is judged by that game's rules. */
  @property() game?: string | null;
  /** The id of a game on the page to compare with. It wins over `game`. */
  @property() for?: string | null;

  @state() private output = '';
  @state() private checked?: { report: Report; knowledge: Knowledge; against: string };
  @state() private judged?: JudgedOutput;

  #ownRun = new OwnRun();
  #root?: Node;
  #judgedOn: unknown[] = [];

  constructor() {
    super(checkMessages);
    Object.assign(this, defaultsOf(EVIDENCE_OPTIONS));
    this.errors.watch(
      () => [this.game],
      () => isBlank(this.game) || checkingFor(String(this.game)),
    );
    acceptDrops(this, ({ files }) => this.#openFiles(files));
  }

  /** Checks an output and shows the result. With `game`, the result also has the fields that `judge` gives. */
  check(output: string): CheckResult & Partial<JudgeResult> {
    this.sync();
    this.output = String(output ?? '');
    this.checked = undefined;
    const judged = this.#judgedGame === undefined ? undefined : this.#judge(this.#judgedGame);
    if (judged) return { ...judged.asComparison, ...judged.result };
    const report = this.#judgedGame === undefined ? this.#compare() : undefined;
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
    // A verdict on other text or under other settings would mislead.
    if (this.#evidence.some((value, index) => value !== this.#judgedOn[index]))
      this.judged = undefined;
    super.update(changed);
  }

  protected renderContent(): TemplateResult {
    const game = this.#judgedGame;
    return html`<div class="stack">
      ${game === undefined ? this.#renderComparing() : this.#renderJudging(game)}
    </div>`;
  }

  get #judgedGame(): string | undefined {
    return isBlank(this.for) && !isBlank(this.game)
      ? String(this.game).trim().toLowerCase()
      : undefined;
  }

  get #evidence(): unknown[] {
    return [this.#judgedGame, this.output, ...EVIDENCE_NAMES.map((name) => this[name])];
  }

  #renderJudging(game: string): TemplateResult {
    const openMaze = (files: File[]): unknown =>
      readFirstFile(files, this.errors, (text) => (this.maze = text));
    return html`${this.#renderOutput()} ${renderNeeded(game, this, this.say, openMaze)}
    ${renderOptional(game, this, this.say)} ${this.#renderButtons(nothing)}
    ${this.judged?.render((line) => this.#selectLine(line))}`;
  }

  #renderComparing(): TemplateResult {
    const { say } = this;
    const checked =
      this.checked?.against === `${this.exact} ${this.for}` ? this.checked : undefined;
    return html`<details @toggle=${() => this.requestUpdate()}>
        <summary>${say('mirror')}</summary>
        <div class="row">
          ${this.#ownRun.render(findGame(this, this.for), say)}
          ${button(say('playTyped'), () => this.#playTyped())}
        </div>
      </details>
      ${this.#renderOutput()}
      ${this.#renderButtons(checkbox(say('exact'), this.exact, (on) => (this.exact = on)))}
      ${checked ? renderReport(checked.report, checked.knowledge, say) : nothing}`;
  }

  #renderOutput(): TemplateResult {
    const { say, output } = this;
    const type = (text: string): void => {
      this.output = text;
      this.checked = undefined;
    };
    const isLong = output.length > LONGEST_SHOWN;
    return html`<div class="output">${textBox(say('output'), isLong ? '' : output, 8, type)}</div>
      ${isLong ? html`<p class="note">${say('longOutput', { length: output.length })}</p>` : nothing}`;
  }

  #renderButtons(more: unknown): TemplateResult {
    const { say } = this;
    return html`<div class="row">
        ${button(say('check'), () => this.check(this.output), { primary: true })}
        ${filePicker(say('openFile'), (files) => this.#openFiles(files), 'files')} ${more}
      </div>
      ${this.errors.render()}`;
  }

  #judge(game: string): JudgedOutput | undefined {
    const judged = attempt(() => new JudgedOutput(this, game, this.output, judgeOptionsOf(this)));
    if (!this.errors.record(judged)) return undefined;
    this.judged = judged;
    this.#judgedOn = this.#evidence;
    this.voice.announce(judged.spoken);
    emit(this, 'output-checked', { verdict: judged.result.verdict });
    return judged;
  }

  #selectLine(line: number): void {
    const box = this.renderRoot.querySelector<HTMLTextAreaElement>('.output textarea');
    if (!box) return;
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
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

  /** Each file goes where its content belongs, so that output, input and maze can be dropped at once. */
  async #openFiles(files: Iterable<File>): Promise<void> {
    const game = this.#judgedGame;
    const checking = game === undefined ? undefined : attempt(() => checkingFor(game));
    if (!checking || checking instanceof Problem)
      return readFirstFile(files, this.errors, (text) => this.check(text));
    const all = [...files];
    let { output } = this;
    for (const file of all) {
      const text = await readText(file);
      if (!this.errors.record(text)) return;
      const kind = kindOfFile(checking, file.name, text);
      if (kind === 'setup')
        this[checking.definition.fileOption === 'maze' ? 'maze' : 'landscape'] = text;
      else if (kind === 'input') this.input = text;
      else if (kind === 'output' || all.length === 1) output = text;
    }
    if (output) this.check(output);
  }

  /** A verdict on an earlier game would mislead. */
  readonly #onGameChange = ({ target }: Event): void => {
    if (target === findGame(this, this.for)) this.checked = undefined;
  };
}
