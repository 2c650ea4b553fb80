import { type LabRow, summarise } from './statistics.js';
import type { Sweep } from './sweep.js';
import { addTotals, type Batch, NO_TOTALS, type Totals } from './totals.js';

/** What setting up a trial costs, counted in cells. */
const TRIAL_OVERHEAD = 200;

export interface Job {
  /** Which of the sweep's densities the batch belongs to. */
  readonly point: number;
  readonly batch: Batch;
}

/**
 * Deals out a sweep in batches and adds up what comes back. It goes round the densities, so that
 * the whole curve appears early and then sharpens. Nothing is kept per trial.
 */
export class Schedule {
  readonly #totals: Totals[];
  readonly #perBatch: number;
  readonly #returned: Job[] = [];
  #dealt = 0;

  constructor(
    readonly sweep: Sweep,
    cellsPerBatch: number,
  ) {
    this.#totals = sweep.densities.map(() => NO_TOTALS);
    this.#perBatch = Math.ceil(cellsPerBatch / (sweep.fire.size ** 2 + TRIAL_OVERHEAD));
  }

  get total(): number {
    return this.sweep.trials * this.sweep.densities.length;
  }

  get done(): number {
    return this.#totals.reduce((done, { trials }) => done + trials, 0);
  }

  /** One row for each density that has any results. */
  get rows(): LabRow[] {
    const { fire, densities } = this.sweep;
    return this.#totals.flatMap((totals, point) =>
      totals.trials ? summarise(fire, densities[point], totals) : [],
    );
  }

  take(): Job | undefined {
    if (this.#returned.length) return this.#returned.pop();
    const { fire, densities, trials } = this.sweep;
    const point = this.#dealt % densities.length;
    const first = Math.floor(this.#dealt / densities.length) * this.#perBatch;
    if (first >= trials) return undefined;
    this.#dealt++;
    const count = Math.min(this.#perBatch, trials - first);
    return { point, batch: { fire, density: densities[point], first, count } };
  }

  /** Takes back a job that its worker could not do. */
  giveBack(job: Job): void {
    this.#returned.push(job);
  }

  record({ point }: Job, totals: Totals): void {
    this.#totals[point] = addTotals(this.#totals[point], totals);
  }
}
