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
import { linesAround, worded } from '../../../models/grading/marks/report.js';
import { nextSkill, type SkillMark } from '../../../models/grading/marks/skills.js';
import { Output } from '../../../models/grading/output/output.js';
import type { GameGrading } from '../../../models/grading/game-grading.js';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { LONGEST_SHOWN } from '../../controls/fields.js';
import { verdict } from '../../controls/verdict.js';
import { renderBoards, renderExcerpt } from '../../results/sides.js';
import { markWords, renderSkills } from '../../results/skill-list.js';
import type { CheckMessage } from './messages.js';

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
      <p>${isMarked ? markWords(this.#judgement, nextSkill(skills), voice.say) : message}</p>`;
    const listed = skills.map((skill) => ({
      ...worded(skill, (said) => voice.explain(said)),
      evidence: skill.evidence,
    }));
    return html`<div class="stack" part="result">
      ${verdict(outcome, words)}
      ${isMarked ? renderSkills(listed, voice.say, (skill) => this.#renderFault(skill, selectLine)) : line && this.#renderLines(new Output(this.output), line)}
    </div>`;
  }

  get #headline(): string {
    const { verdict: outcome, isFinished } = this.#judgement;
    return this.host.voice.say(
      outcome === 'pass' && !isFinished ? 'soFarVerdict' : `${outcome}Verdict`,
    );
  }

  #renderFault(
    skill: Pick<SkillMark, 'name' | 'evidence'>,
    selectLine: (line: number) => void,
  ): unknown {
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

  #renderLines(output: Output, line: number): TemplateResult {
    return renderExcerpt(linesAround(output, line), this.host.voice.say('aroundLine', { line }));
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
