import type { FireSetup } from '../setup.js';
import { trialSetup } from './sweep.js';
import { MEASURES, runTrial } from './trial.js';

/** Sums in the order of `MEASURES`. They are exact, so the order of adding cannot show. */
export interface Totals {
  readonly trials: number;
  readonly sums: readonly bigint[];
  readonly squares: readonly bigint[];
}

/** A run of trials at one density. It is all that a worker is sent. */
export interface Batch {
  readonly fire: FireSetup;
  readonly density: number;
  readonly first: number;
  readonly count: number;
}

const zeros = (): bigint[] => MEASURES.map(() => 0n);

export const NO_TOTALS: Totals = { trials: 0, sums: zeros(), squares: zeros() };

export function addTotals(a: Totals, b: Totals): Totals {
  return {
    trials: a.trials + b.trials,
    sums: a.sums.map((sum, index) => sum + b.sums[index]),
    squares: a.squares.map((sum, index) => sum + b.squares[index]),
  };
}

export function runBatch({ fire, density, first, count }: Batch): Totals {
  const [sums, squares] = [zeros(), zeros()];
  for (let trial = first; trial < first + count; trial++) {
    const result = runTrial(trialSetup(fire, density, trial));
    MEASURES.forEach((measure, index) => {
      const value = BigInt(result[measure]);
      sums[index] += value;
      squares[index] += value * value;
    });
  }
  return { trials: count, sums, squares };
}
