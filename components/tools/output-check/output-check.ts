import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { defaultsOf } from '../../../models/core/options.js';
import { isBlank } from '../../../models/core/settings.js';
import type { CheckResult } from '../../../models/grading/compare/check.js';
import { gradingFor } from '../../../models/grading/games/list.js';
import type { JudgeResult } from '../../../models/grading/marks/pasted.js';
import { propertiesFor } from '../../base/attributes.js';
import { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { filePicker } from '../../controls/fields.js';
import { acceptDrops } from '../../controls/files.js';
import '../../gridplay.js';
import { resultStyles } from '../../results/styles.js';
import type { Checker } from './checker.js';
import { ComparingChecker } from './comparing-checker.js';
import { JudgingChecker } from './judging-checker.js';
import { type CheckMessage, checkMessages } from './messages.js';
import { RECORD_OPTIONS, type RecordValues } from './options.js';
import { OutputBox } from './output-box.js';

export interface OutputCheck extends RecordValues {}

/**
 * Judges what a student's own program printed: by the rules of `game`, or against the game that `for` names.
 *
 * @fires {CustomEvent<{ verdict: string, finished: boolean }>} output-checked - An output was judged by the rules of `game`. The verdict is `pass`, `fail` or `unclear`, and `finished` says that the game was played to its end with no failed skill.
 * @csspart result - The verdict and the first difference.
 */
export class OutputCheck extends GridplayElement<CheckMessage> {
  static override properties = propertiesFor(RECORD_OPTIONS);
  static override styles = resultStyles;

  /** `maze-game`, `forest-fire` or `waldo-game`. The output is judged by that game's rules. */
  @property() game?: string | null;
  /** The id of a game on the page to compare with. It wins over `game`. */
  @property() for?: string | null;

  readonly #output = new OutputBox(this);
  readonly #judging = new JudgingChecker(this, this.#output);
  readonly #comparing = new ComparingChecker(this, this.#output);

  constructor() {
    super(checkMessages);
    Object.assign(this, defaultsOf(RECORD_OPTIONS));
    this.errors.watch(
      () => [this.game],
      () => isBlank(this.game) || gradingFor(String(this.game)),
    );
    acceptDrops(this, ({ files }) => this.#checker.openFiles(files));
  }

  /** Checks an output and shows the result. With `game`, the result also has the fields that `judge` gives. */
  check(output: string): CheckResult & Partial<JudgeResult> {
    this.sync();
    this.#output.text = String(output ?? '');
    const result = this.#checker.check();
    if (result) return result;
    const firstDifference = { board: 0, row: null, col: null, message: this.error ?? '' };
    return { match: false, expected: 0, found: 0, firstDifference, mistake: null, judgedOn: 'all' };
  }

  protected override update(changed: PropertyValues): void {
    if (changed.get('for')) this.#comparing.forgetOwnRun();
    super.update(changed);
  }

  protected renderContent(): TemplateResult {
    return html`<div class="stack">
      ${this.#checker.render((more) => this.#renderButtons(more))}
    </div>`;
  }

  get #checker(): Checker {
    return isBlank(this.for) && !isBlank(this.game) ? this.#judging : this.#comparing;
  }

  #renderButtons(more: unknown): TemplateResult {
    const { say } = this;
    return html`<div class="row">
        ${button(say('check'), () => this.check(this.#output.text), { primary: true })}
        ${filePicker(say('openFile'), (files) => this.#checker.openFiles(files), 'files')} ${more}
      </div>
      ${this.errors.render()}`;
  }
}
