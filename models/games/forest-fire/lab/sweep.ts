import { START_OPTIONS } from '../../../core/definition.js';
import {
  checkOptions,
  type Option,
  type OptionProperties,
  wholeNumberOption,
} from '../../../core/options.js';
import { problemsFrom } from '../../../core/problem.js';
import { fraction, isBlank } from '../../../core/settings.js';
import { FIRE_OPTIONS, RULE_OPTIONS } from '../options.js';
import { fireSetup, type FireSetup } from '../setup.js';

export const sweepProblems = {
  tooManyDensities: 'densities has {found} values, but the limit is {max}.',
};
const problem = problemsFrom(sweepProblems);

const USUAL_DENSITIES = '0.4 0.45 0.5 0.55 0.6 0.65 0.7 0.75 0.8 0.85 0.9 0.95 1';
const MAX_DENSITIES = 100;

/**
 * What stands between two densities, as in `0.4 0.5`, `0.4, 0.5` or `0.4,0.5`. The comma in `0,5`
 * does not, since it is a decimal comma.
 */
const BETWEEN_DENSITIES = /[,;]?\s+|(?<=\.\d+)[,;]/;

export interface Sweep {
  readonly fire: FireSetup;
  readonly densities: readonly number[];
  readonly trials: number;
}

function readDensities(value: unknown): number[] {
  if (isBlank(value)) return readDensities(USUAL_DENSITIES);
  const text = Array.isArray(value) ? value.join(' ') : String(value);
  const words = text.trim().split(BETWEEN_DENSITIES);
  if (words.length > MAX_DENSITIES) {
    throw problem('tooManyDensities', { found: words.length, max: MAX_DENSITIES });
  }
  return words.flatMap((word) => fraction('densities', word) ?? []);
}

const densities: Option<number[], string | readonly number[] | null> = {
  attribute: 'densities',
  label: 'Densities, with spaces between',
  kind: 'text',
  default: USUAL_DENSITIES,
  check: readDensities,
};

export const SWEEP_OPTIONS = {
  /** Rows and columns of each forest, from 1 to 2048. */
  size: wholeNumberOption({ ...FIRE_OPTIONS.size, default: 50 }),
  /** Up to 100 numbers from 0 to 1, with spaces between them. */
  densities,
  /** The chance that a tree is of type 1. */
  type1Fraction: FIRE_OPTIONS.type1Fraction,
  /** As in `<forest-fire>`. */
  ignition: FIRE_OPTIONS.ignition,
  ...RULE_OPTIONS,
  /** Forests per density, from 1 to 10 million. */
  trials: wholeNumberOption({
    attribute: 'trials',
    label: 'Trials per density',
    range: { min: 1, max: 10_000_000 },
    default: 200,
  }),
  /** Any text. The same seed gives the same results. Default: a fresh one for each run. */
  seed: START_OPTIONS.seed,
};

export type SweepOptions = Partial<OptionProperties<typeof SWEEP_OPTIONS>>;

export function readSweep(options: SweepOptions): Sweep {
  const { densities, trials, ...fire } = checkOptions(SWEEP_OPTIONS, options);
  return { fire: fireSetup(fire), densities, trials };
}

/** A trial is seeded by its index alone, and is the game that `<forest-fire>` gives that seed. */
export function trialSetup(fire: FireSetup, density: number, index: number): FireSetup {
  return { ...fire, density, seed: `${fire.seed}/${density}/${index}` };
}
