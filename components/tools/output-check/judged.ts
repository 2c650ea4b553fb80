import { html, nothing, type TemplateResult } from 'lit';
import type { Playthrough } from '../../../models/core/playthrough.js';
import type { CheckResult } from '../../../models/grading/compare/check.js';
import {
  inWords,
  type JudgeOptions,
  judgeOutput,
  type JudgeResult,
  type MarkedOutput,
} from '../../../models/grading/marks/pasted.js';
import type { SkillMark } from '../../../models/grading/marks/skills.js';
import { Output } from '../../../models/grading/output/output.js';
import type { GameGrading } from '../../../models/grading/game-grading.js';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { LONGEST_SHOWN } from '../../controls/fields.js';
import { verdict } from '../../controls/verdict.js';
import type { CheckMessage } from './messages.js';
import { renderBoards } from './sides.js';
import { markWords, renderSkills } from './skill-list.js';

/** This many lines are shown on each side of the one that a verdict names. */
const CONTEXT = 3;
const LONGEST_LINE = 400;

/** One judged output on screen: its verdict and skills, and for each fault its line, both boards and a replay. */
export class JudgedOutput {
  readonly #judgement: MarkedOutput;
  #replay?: { readonly skill: string; readonly game: HTMLElement };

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

  /** Whether the game was played to its end, with no skill that fails. */
  get isFinished(): boolean {
    const { verdict: outcome, isFinished, skills } = this.#judgement;
    return outcome === 'pass' && !!isFinished && skills.every((skill) => skill.verdict !== 'fail');
  }

  get spoken(): string {
    return `${this.#headline} ${this.result.message}`;
  }

  render(selectLine: (line: number) => void): TemplateResult {
    const { voice } = this.host;
    const { verdict: outcome, message } = this.result;
    const { skills, line } = this.#judgement;
    // An output that cannot be followed says nothing about the program.
    const isMarked = outcome !== 'unclear' || skills.some((skill) => skill.verdict === 'pass');
    const words = html`<strong>${this.#headline}</strong>
      <p>${isMarked ? markWords(this.#judgement, voice) : message}</p>`;
    return html`<div class="stack" part="result">
      ${verdict(outcome, words)}
      ${isMarked ? renderSkills(skills, voice, (skill) => this.#renderFault(skill, selectLine)) : line && this.#renderLines(new Output(this.output), line)}
    </div>`;
  }

  get #headline(): string {
    const { verdict: outcome, isFinished } = this.#judgement;
    return this.host.voice.say(
      outcome === 'pass' && !isFinished ? 'soFarVerdict' : `${outcome}Verdict`,
    );
  }

  #renderFault(skill: SkillMark, selectLine: (line: number) => void): unknown {
    const { say } = this.host.voice;
    const { reading, at, boards } = skill.evidence ?? {};
    if (!reading || at === undefined) return nothing;
    const line = reading.record.output.lineNumber(at);
    const game = this.#replay?.skill === skill.name ? this.#replay.game : undefined;
    const toggle = (): unknown =>
      this.#toggleReplay(skill.name, game ? undefined : reading.replay?.(at));
    return html`${this.#renderLines(reading.record.output, line)}
      ${boards ? renderBoards(boards, say) : nothing}
      <div class="row">
        ${this.output.length > LONGEST_SHOWN ? nothing : button(say('findLine', { line }), () => selectLine(line))}
        ${reading.replay ? button(say('replayToHere'), toggle, { expanded: !!game }) : nothing}
      </div>
      ${game && Object.assign(game, { theme: this.host.theme, messages: this.host.messages })}`;
  }

  #renderLines({ text: printed }: Output, line: number): TemplateResult {
    const first = Math.max(1, line - CONTEXT);
    const lines = printed.split('\n', line + CONTEXT).slice(first - 1);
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
  async #toggleReplay(skill: string, play?: Playthrough): Promise<void> {
    const settings = {
      id: 'replayed',
      code: play?.save(),
      controls: 'history view',
      labels: true,
      reveal: true,
    };
    const game = play && Object.assign(document.createElement(play.definition.tag), settings);
    this.#replay = game && { skill, game };
    this.host.requestUpdate();
    await this.host.updateComplete;
    game?.focus();
  }
}
