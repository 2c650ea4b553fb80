import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { attempt } from '../../../models/core/problem.js';
import {
  checkBoards,
  type CheckResult,
  type Report,
} from '../../../models/grading/compare/check.js';
import { referenceOf } from '../../../models/grading/compare/list.js';
import type { Reference } from '../../../models/grading/compare/reference.js';
import { retrace } from '../../../models/grading/compare/retrace.js';
import { findGame } from '../../base/find-game.js';
import { button } from '../../controls/button.js';
import { checkbox } from '../../controls/fields.js';
import { readFirstFile } from '../../controls/files.js';
import type { Checker } from './checker.js';
import { renderReport, verdictWords } from './difference.js';
import { replayOf } from './game-for.js';
import type { OutputBox } from './output-box.js';
import type { OutputCheck } from './output-check.js';
import { OwnRun } from './own-run.js';

/** Compares an output with the game on the page that the element's `for` names. */
export class ComparingChecker implements Checker, ReactiveController {
  #compared?: { report: Report; reference: Reference; basis: readonly unknown[] };
  #ownRun = new OwnRun();
  #root?: Node;

  constructor(
    readonly host: OutputCheck,
    readonly output: OutputBox,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#root = this.host.getRootNode();
    this.#root.addEventListener('game-change', this.#onGameChange);
  }

  hostDisconnected(): void {
    this.#root?.removeEventListener('game-change', this.#onGameChange);
  }

  /** What a student said about their run of one game means nothing for another. */
  forgetOwnRun(): void {
    this.#ownRun = new OwnRun();
  }

  check(): CheckResult | undefined {
    const { host } = this;
    this.#compared = undefined;
    const compared = attempt(() => {
      const reference = referenceOf(replayOf(host, host.for));
      const report = checkBoards(reference, this.output.text, host.exact);
      return { report, reference, basis: this.#basis };
    });
    if (!host.errors.record(compared)) return undefined;
    this.#compared = compared;
    host.voice.announce(verdictWords(compared.report, host.voice.say).join(' '));
    return compared.report.result;
  }

  openFiles(files: Iterable<File>): Promise<void> {
    return readFirstFile(files, this.host.errors, (text) => this.host.check(text));
  }

  render(buttons: (more: unknown) => TemplateResult): TemplateResult {
    const { host } = this;
    const { say } = host.voice;
    const compared = this.#compared;
    const isCurrent = compared?.basis.every((value, index) => value === this.#basis[index]);
    return html`<details @toggle=${() => host.requestUpdate()}>
        <summary>${say('mirror')}</summary>
        <div class="row">
          ${this.#ownRun.render(findGame(host, host.for), say)}
          ${button(say('playTyped'), () => this.#playTyped())}
        </div>
      </details>
      ${this.output.render()}
      ${buttons(checkbox(say('exact'), host.exact, (on) => (host.exact = on)))}
      ${compared && isCurrent ? renderReport(compared.report, compared.reference, say) : nothing}`;
  }

  get #basis(): unknown[] {
    return [this.host.for, this.host.exact, this.output.text];
  }

  #playTyped(): void {
    const { host } = this;
    const { given, typed } = this.#ownRun;
    const play = attempt(() => retrace(replayOf(host, host.for), given, typed));
    if (!host.errors.record(play)) return;
    findGame(host, host.for)?.load(play.save());
    if (this.output.text) host.check(this.output.text);
    else host.voice.announce(host.voice.say('played'));
  }

  /** A verdict on an earlier game would mislead. */
  readonly #onGameChange = ({ target }: Event): void => {
    if (target !== findGame(this.host, this.host.for)) return;
    this.#compared = undefined;
    this.host.requestUpdate();
  };
}
