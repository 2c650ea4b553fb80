import { html, type LitElement, type TemplateResult } from 'lit';
import { pointOf } from '../../../models/core/grid.js';
import type { Maze } from '../../../models/games/maze/maze.js';
import { Solver, type SolverName, SOLVERS } from '../../../models/games/maze/workshop/solvers.js';
import type { Voice } from '../../base/voice.js';
import { picture } from '../../board/picture.js';
import { Playback } from '../../controllers/playback.js';
import { button } from '../../controls/button.js';
import { group, menuField } from '../../controls/fields.js';
import { table } from '../../controls/table.js';
import type { EditorMessage } from './messages.js';
import { LEGEND } from './scene.js';

/** Up to this many cells, all four solvers are run again on every edit. */
const LIVE_COMPARISON = 40_000;
/** Playback takes more steps at once in a large maze, so that it ends in about this many frames. */
const MOST_FRAMES = 400;

const REPORTS = {
  found: 'solverFound',
  noRoute: 'solverNoRoute',
  circles: 'solverCircles',
} as const;

/** Steps or plays a solver over the drawing, and compares all four. */
export class SolverPanel {
  #name: SolverName = SOLVERS[0];
  #solver?: Solver;
  #comparison?: {
    maze: Maze;
    results: Pick<Solver, 'name' | 'explored' | 'outcome' | 'routeLength'>[];
  };
  readonly #playback: Playback;

  constructor(
    readonly host: LitElement,
    readonly voice: Pick<Voice<EditorMessage>, 'say' | 'announce'>,
  ) {
    this.#playback = new Playback(host, 12);
  }

  /** The solver that is at work on this maze. An edit ends it. */
  solverOf(maze: Maze): Solver | undefined {
    if (this.#solver && this.#solver.maze !== maze) this.#reset();
    return this.#solver;
  }

  report({ maze, current, explored, outcome, routeLength = 0 }: Solver): string {
    const [row, col] = pointOf(maze, current);
    return this.voice.say(outcome ? REPORTS[outcome] : 'solverBusy', {
      row,
      col,
      explored,
      moves: routeLength,
    });
  }

  render(maze: Maze): TemplateResult {
    const { say } = this.voice;
    const playback = this.#playback;
    const choose = (name: SolverName): void => {
      this.#name = name;
      this.#reset();
    };
    const pauseAfter = (steps: number): void => {
      playback.stop();
      this.#advance(maze, steps, true);
    };
    const play = (): void =>
      playback.start(() =>
        this.#advance(maze, Math.ceil(maze.cells.length / 2 / MOST_FRAMES), false),
      );
    return group(
      say('solve'),
      menuField(say('solver'), this.#name, { choices: SOLVERS, nameOf: say }, choose),
      button(say('solverStep'), () => pauseAfter(1)),
      button(say(playback.isPlaying ? 'solverPause' : 'solverPlay'), () =>
        playback.isPlaying ? pauseAfter(0) : play(),
      ),
      button(say('solverFinish'), () => pauseAfter(Infinity)),
      button(say('solverReset'), () => this.#reset(), { off: !this.#solver }),
      html`<p class="legend row wide note">
        ${Object.entries(LEGEND).map(([name, look]) => html`<span>${picture(look)}${say(name as keyof typeof LEGEND)}</span>`)}
      </p>`,
    );
  }

  renderComparison(maze: Maze): TemplateResult {
    const { say } = this.voice;
    const compare = (): void => {
      const results = SOLVERS.map((name) => {
        const { explored, outcome, routeLength } = new Solver(maze, name).advance(Infinity);
        return { name, explored, outcome, routeLength };
      });
      this.#comparison = { maze, results };
    };
    if (this.#comparison?.maze !== maze && maze.cells.length <= LIVE_COMPARISON) compare();
    if (this.#comparison?.maze !== maze) {
      return html`<div>
        ${button(say('compare'), () => {
          compare();
          this.host.requestUpdate();
        })}
      </div>`;
    }
    const rows = this.#comparison.results.map(({ name, explored, outcome, routeLength }) => [
      say(name),
      explored,
      routeLength ?? say(outcome === 'circles' ? 'outcomeCircles' : 'outcomeNoRoute'),
    ]);
    return table(say('comparison'), [say('solver'), say('explored'), say('routeLength')], rows);
  }

  /** Returns whether there is more to do. A finished solver starts again. */
  #advance(maze: Maze, steps: number, aloud: boolean): boolean {
    const unfinished = this.#solver?.outcome ? undefined : this.#solver;
    this.#solver = unfinished ?? new Solver(maze, this.#name);
    const solver = this.#solver.advance(steps);
    if (aloud || solver.outcome) this.voice.announce(this.report(solver));
    this.host.requestUpdate();
    return !solver.outcome;
  }

  #reset(): void {
    this.#solver = undefined;
    this.#playback.stop();
    this.host.requestUpdate();
  }
}
