import { html, nothing, type TemplateResult } from 'lit';
import type { CheckResult } from '../../../models/grading/compare/check.js';
import {
  inWords,
  type JudgeOptions,
  judgeOutput,
  type JudgeResult,
} from '../../../models/grading/judge/judge.js';
import type { Judgement } from '../../../models/grading/judge/judgement.js';
import { Output } from '../../../models/grading/output/output.js';
import type { Cells } from '../../../models/grading/output/printed-board.js';
import type { GameGrading } from '../../../models/grading/game-grading.js';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { LONGEST_SHOWN } from '../../controls/fields.js';
import { verdict } from '../../controls/verdict.js';
import type { CheckMessage } from './messages.js';
import { renderSides } from './sides.js';

/** This many lines are shown on each side of the one that a verdict names. */
const CONTEXT = 3;
const LONGEST_LINE = 400;

/** One judged output on screen: its verdict, the line that it names, both boards and a replay. */
export class JudgedOutput {
  readonly #judgement: Judgement;
  #replay?: HTMLElement;

  /** Throws a `Problem` for text past the limit. */
  constructor(
    readonly host: GridplayElement<CheckMessage>,
    grading: GameGrading,
    readonly output: string,
    options: JudgeOptions,
  ) {
    this.#judgement = judgeOutput(grading, output, options);
  }

  get result(): JudgeResult {
    return inWords(this.#judgement, (remark) => this.host.voice.explain(remark));
  }

  /** The same verdict in the terms of a comparison, for callers of `check` who read those. */
  get asComparison(): CheckResult {
    const { verdict, message, mistake } = this.result;
    const [row = null, col = null] = this.#judgement.boards?.cell ?? [];
    const firstDifference = verdict === 'pass' ? null : { board: 0, row, col, message };
    return {
      match: verdict === 'pass',
      expected: 0,
      found: 0,
      firstDifference,
      mistake,
      judgedOn: 'all',
    };
  }

  get spoken(): string {
    const { verdict, message } = this.result;
    return `${this.host.voice.say(`${verdict}Verdict`)} ${message}`;
  }

  render(selectLine: (line: number) => void): TemplateResult {
    const { say } = this.host.voice;
    const { verdict: outcome, message, line, checks } = this.result;
    const { boards, replay } = this.#judgement;
    const spaced = (cells?: Cells): Cells | undefined =>
      cells?.map((row) => row.map((cell) => (cell.length > 2 ? cell : `${cell} `)));
    return html`<div class="stack" part="result">
      ${verdict(
        outcome,
        html`<strong>${say(`${outcome}Verdict`)}</strong>
          <p>${message}</p>`,
      )}
      ${line ? this.#renderLines(line) : nothing}
      ${boards ? renderSides({ ...boards, expected: spaced(boards.expected), found: spaced(boards.found) }, say, [say('byTheRules'), say('yourBoard')]) : nothing}
      ${
        line
          ? html`<div class="row">
              ${this.output.length > LONGEST_SHOWN ? nothing : button(say('findLine', { line }), () => selectLine(line))}
              ${replay ? button(say('replayToHere'), () => this.#toggleReplay(), { expanded: !!this.#replay }) : nothing}
            </div>`
          : nothing
      }
      ${this.#replay ? Object.assign(this.#replay, { theme: this.host.theme, messages: this.host.messages }) : nothing}
      ${
        checks.length > 1
          ? html`<details>
              <summary>${say('allChecks')}</summary>
              <ul class="checks">
                ${checks.map((check) => html`<li>${verdict(check.verdict, html`<span class="unseen">${say(`${check.verdict}Check`)} </span>${check.message}`)}</li>`)}
              </ul>
            </details>`
          : nothing
      }
    </div>`;
  }

  #renderLines(line: number): TemplateResult {
    const first = Math.max(1, line - CONTEXT);
    const lines = new Output(this.output).text.split('\n', line + CONTEXT).slice(first - 1);
    const width = String(first + lines.length).length;
    const numbered = lines.map((text, index) => {
      const shown = `${String(first + index).padStart(width)}  ${text.replaceAll('\f', '').slice(-LONGEST_LINE)}`;
      return first + index === line ? html`<b>${shown}</b>${'\n'}` : `${shown}\n`;
    });
    const name = this.host.voice.say('aroundLine', { line });
    return html`<div class="scroller lines" role="region" aria-label=${name} tabindex="0">
      <pre translate="no">${numbered}</pre>
    </div>`;
  }

  /** Its id keeps it from taking a link that is meant for one of the page's own games. */
  async #toggleReplay(): Promise<void> {
    const play = this.#replay ? undefined : this.#judgement.replay?.();
    const settings = {
      id: 'replayed',
      code: play?.save(),
      controls: 'history view',
      labels: true,
      reveal: true,
    };
    this.#replay = play && Object.assign(document.createElement(play.definition.tag), settings);
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.#replay?.focus();
  }
}
