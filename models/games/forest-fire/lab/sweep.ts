import { problemsFrom } from '../../../core/problem.js';
import { fraction, isBlank, type Numeric, wholeNumber } from '../../../core/settings.js';
import { type FireOptions, fireSetup, type FireSetup } from '../setup.js';

export const sweepProblems = {
  tooManyDensities: 'densities has {found} values, but the limit is {max}.',
};
const problem = problemsFrom(sweepProblems);

export const USUAL_DENSITIES = '0.4 0.45 0.5 0.55 0.6 0.65 0.7 0.75 0.8 0.85 0.9 0.95 1';
const MAX_DENSITIES = 100;
export const MAX_TRIALS = 10_000_000;

export interface SweepOptions extends Omit<FireOptions, 'density' | 'landscape' | 'maxSteps'> {
  densities?: string | readonly number[] | null;
  trials?: Numeric;
}

export interface Sweep {
  readonly fire: FireSetup;
  readonly densities: readonly number[];
  readonly trials: number;
}

function readDensities(value: SweepOptions['densities']): number[] {
  if (isBlank(value)) return readDensities(USUAL_DENSITIES);
  // A comma separates only before a space, so that "0,5" is refused and not read as 0 and 5.
  const words = (Array.isArray(value) ? value.join(' ') : String(value))
    .trim()
    .split(/[,;]?\s+|(?<=\.\d+)[,;]/);
  if (words.length > MAX_DENSITIES) {
    throw problem('tooManyDensities', { found: words.length, max: MAX_DENSITIES });
  }
  return words.flatMap((word) => fraction('densities', word) ?? []);
}

export function readSweep({ densities, trials, ...options }: SweepOptions): Sweep {
  return {
    fire: fireSetup({ ...options, size: isBlank(options.size) ? 50 : options.size }),
    densities: readDensities(densities),
    trials: wholeNumber('trials', trials, 1, MAX_TRIALS) ?? 200,
  };
}

/** A trial is seeded by its index alone, and is the game that `<forest-fire>` gives that seed. */
export function trialSetup(fire: FireSetup, density: number, index: number): FireSetup {
  return { ...fire, density, seed: `${fire.seed}/${density}/${index}` };
}
