import { html, type TemplateResult } from 'lit';
import { attempt, Problem } from '../../../models/core/problem.js';
import { kindOfFile } from '../../../models/grading/classes/file-kinds.js';
import type { GameGrading } from '../../../models/grading/game-grading.js';
import { gradingFor } from '../../../models/grading/games/list.js';
import { emit } from '../../base/emit.js';
import { readFirstFile, readText } from '../../controls/files.js';
import type { Checker } from './checker.js';
import { JudgedOutput } from './judged.js';
import { judgeOptionsOf, RECORD_NAMES } from './options.js';
import type { OutputBox } from './output-box.js';
import type { OutputCheck } from './output-check.js';
import { renderNeeded, renderOptional } from './record-fields.js';

/** Judges an output by the rules of the game that the element's `game` names. */
export class JudgingChecker implements Checker {
  #judged?: JudgedOutput;
  #judgedOn: unknown[] = [];

  constructor(
    readonly host: OutputCheck,
    readonly output: OutputBox,
  ) {}

  check(): ReturnType<Checker['check']> {
    const { host, output } = this;
    const judged = attempt(
      () => new JudgedOutput(host, gradingFor(this.#game), output.text, judgeOptionsOf(host)),
    );
    if (!host.errors.record(judged)) return undefined;
    this.#judged = judged;
    this.#judgedOn = this.#basis;
    host.voice.announce(judged.spoken);
    emit(host, 'output-checked', { verdict: judged.result.verdict, finished: judged.isFinished });
    return { ...judged.asComparison, ...judged.result };
  }

  /** Each file goes where its content belongs, so that output, input and maze can be dropped at once. */
  async openFiles(files: Iterable<File>): Promise<void> {
    const { host } = this;
    const grading = this.#grading;
    if (!grading) return readFirstFile(files, host.errors, (text) => host.check(text));
    const all = [...files];
    let output = this.output.text;
    for (const file of all) {
      const text = await readText(file);
      if (!host.errors.record(text)) return;
      const kind = kindOfFile(grading, file.name, text);
      if (kind === 'setup' && grading.needs.file) host[grading.needs.file.option] = text;
      else if (kind === 'input') host.input = text;
      else if (kind === 'output' || all.length === 1) output = text;
    }
    if (output) host.check(output);
  }

  render(buttons: () => TemplateResult): TemplateResult {
    const { host, output } = this;
    const { say } = host.voice;
    const needs = this.#grading?.needs ?? { rules: {} };
    // A verdict on other text or under other settings would mislead.
    if (this.#basis.some((value, index) => value !== this.#judgedOn[index]))
      this.#judged = undefined;
    return html`${output.render()} ${renderNeeded(needs, host, say, host.errors)}
    ${renderOptional(needs, host, say)} ${buttons()}
    ${this.#judged?.render((line) => output.selectLine(line))}`;
  }

  get #game(): string {
    return String(this.host.game).trim().toLowerCase();
  }

  /** `undefined` for a game that there is not, which the element has reported. */
  get #grading(): GameGrading | undefined {
    const grading = attempt(() => gradingFor(this.#game));
    return grading instanceof Problem ? undefined : grading;
  }

  get #basis(): unknown[] {
    return [this.#game, this.output.text, ...RECORD_NAMES.map((name) => this.host[name])];
  }
}
