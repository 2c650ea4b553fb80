import type { Grid, Point } from '../../../core/grid.js';
import { type Finding, passed, remark } from '../../judge/findings.js';
import type { TypedLine } from '../../output/output.js';
import type { Command } from '../../../games/forest-fire/commands.js';
import type { FireRules } from '../../../games/forest-fire/forest.js';
import { conditionsOf, type Fire } from './fire.js';
import { aimed, type FireProgramRules, startFire } from './program.js';
import type { ShownForest } from './shown-forest.js';

export interface TypedCommand extends TypedLine {
  readonly command: Command;
}

/** One forest as it is before anything happens. */
export interface Start {
  readonly landscape: Grid;
  readonly ignition: readonly Point[];
  readonly inForce: FireRules;
  readonly maxSteps: number;
  readonly rules: FireProgramRules;
}

/** The fire at one moment, and how it came to that. */
export interface Moment {
  readonly conditions: Uint8Array;
  /** How many of the run's moves had been made. */
  readonly moves: number;
  readonly steps: number;
  /** The typed line that led to it, if that is known. */
  readonly line?: TypedCommand;
}

export interface Followed {
  readonly boards: Finding;
  /** The moment that each board shows or, for a faulty one, should show. */
  readonly moments: readonly Moment[];
  readonly run: FireRun;
  /** The first typed line that no board answers. */
  readonly unanswered?: TypedCommand;
}

/** A tree that is lit, or a number of steps. */
export type FireMove = Point | number;

export const isClick = (move: FireMove): move is Point => typeof move !== 'number';

/** A fire that keeps a list of its moves. */
export class FireRun {
  readonly fire: Fire;
  readonly moves: FireMove[] = [];
  #steps = 0;

  constructor(readonly start: Start) {
    this.fire = startFire(start.landscape, start.inForce, start.rules);
  }

  get moment(): Moment {
    return { conditions: conditionsOf(this.fire), moves: this.moves.length, steps: this.#steps };
  }

  copy(): FireRun {
    const copy = new FireRun(this.start);
    for (const move of this.moves) {
      if (isClick(move)) copy.light([move]);
      else copy.advance(move);
    }
    return copy;
  }

  /** Returns whether any of the moves changed the fire. */
  play(moves: readonly FireMove[]): boolean {
    const before = this.moves.length;
    for (const move of moves) {
      if (isClick(move)) this.click(move);
      else this.advance(move);
    }
    return this.moves.length > before;
  }

  light(points: readonly Point[]): boolean {
    const before = this.moves.length;
    for (const point of points) if (this.fire.ignite(...point)) this.moves.push(point);
    return this.moves.length > before;
  }

  click(point: Point): boolean {
    return this.#steps < this.start.maxSteps && this.light([aimed(this.start.rules, point)]);
  }

  advance(most: number): boolean {
    const steps = this.fire.advance(Math.min(most, this.start.maxSteps - this.#steps));
    this.#steps += steps;
    if (steps) this.moves.push(steps);
    return steps > 0;
  }
}

/** Collects what each board is found to show, and the first doubt about a symbol. */
export class Tracker {
  readonly moments: Moment[] = [];
  #doubt?: Finding;

  constructor(
    readonly forest: readonly ShownForest[],
    readonly run: FireRun,
  ) {}

  get next(): ShownForest | undefined {
    return this.forest[this.moments.length];
  }

  /** Takes the next board if it shows the moment, and returns whether it does. */
  take(moment: Moment): boolean {
    if (!this.next?.shows(moment.conditions, this.run.fire)) return false;
    this.#doubt ??= this.next.compare(moment.conditions, this.run.fire);
    this.moments.push(moment);
    return true;
  }

  end(boards = this.#doubt ?? passed(remark('boardsGood')), unanswered?: TypedCommand): Followed {
    return { boards, moments: this.moments, run: this.run, unanswered };
  }

  /** The next board should have shown the moment. */
  blame(moment: Moment): Followed {
    const fault = this.next?.compare(moment.conditions, this.run.fire);
    this.moments.push(moment);
    return this.end(fault);
  }
}
