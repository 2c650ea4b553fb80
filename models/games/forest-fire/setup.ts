import type { Grid } from '../../core/grid.js';
import { MAX_SIDE } from '../../core/limits.js';
import type { Setup } from '../../core/playthrough.js';
import { Random } from '../../core/random.js';
import { saveProblem } from '../../core/save-code.js';
import { choice, fraction, isBlank, type Numeric, wholeNumber } from '../../core/settings.js';
import { type FireRules, Forest } from './forest.js';
import { checkIgnition, ignitionPoints, readIgnition } from './ignition.js';
import { type Planting, randomLandscape, readLandscape } from './landscape.js';

export interface FireOptions {
  /** Any text. The same seed gives the same landscape. */
  seed?: string | number | null;
  size?: Numeric;
  density?: Numeric;
  type1Fraction?: Numeric;
  /** The text of a landscape file. Without it, the landscape is random. */
  landscape?: string | null;
  /** `row,col` pairs, or `top-row`, `left-column`, `center` or `none`. */
  ignition?: string | null;
  maxSteps?: Numeric;
  type1Needs?: Numeric;
  type1Burns?: Numeric;
  type2Needs?: Numeric;
  type2Burns?: Numeric;
  neighbors?: Numeric;
}

export interface FireSetup extends Setup, Planting, FireRules {
  readonly ignition: string;
  readonly maxSteps?: number;
}

export const RULE_NAMES = [
  'type1Needs',
  'type1Burns',
  'type2Needs',
  'type2Burns',
  'neighbors',
] as const;
export const LONGEST_BURN = 100;

export function readMaxSteps(value: unknown): number | undefined {
  return wholeNumber('max-steps', value, 0, 1e9);
}

/** In later rounds the player chooses the size, so ignition points off the grid are skipped. */
export function fireSetup(options: FireOptions, round = 0, grid?: Grid): FireSetup {
  const neighbors = choice('neighbors', options.neighbors, [4, 8]);
  const setup: FireSetup = {
    seed: String(options.seed ?? ''),
    round,
    size: wholeNumber('size', options.size, 1, MAX_SIDE) ?? 12,
    density: fraction('density', options.density) ?? 0.85,
    type1Fraction: fraction('type1-fraction', options.type1Fraction) ?? 0.7,
    ignition: readIgnition(options.ignition),
    maxSteps: readMaxSteps(options.maxSteps),
    type1Needs: wholeNumber('type1-needs', options.type1Needs, 1, 8) ?? 1,
    type1Burns: wholeNumber('type1-burns', options.type1Burns, 1, LONGEST_BURN) ?? 1,
    type2Needs: wholeNumber('type2-needs', options.type2Needs, 1, 8) ?? 2,
    type2Burns: wholeNumber('type2-burns', options.type2Burns, 1, LONGEST_BURN) ?? 2,
    neighbors,
    grid: isBlank(options.landscape) ? grid : readLandscape(String(options.landscape)),
  };
  if (!round) checkIgnition(setup.ignition, setup.grid ?? { rows: setup.size, cols: setup.size });
  return setup;
}

export function restoreFire(fields: FireOptions, round: number, grid?: Grid): FireSetup {
  if (grid?.cells.includes(3)) throw saveProblem('codeAltered');
  return fireSetup(fields, round, grid);
}

export function landscapeOf(setup: FireSetup): Grid {
  return setup.grid ?? randomLandscape(setup, new Random(setup.seed, setup.round));
}

/** The forest at step 0, with its ignition pattern burning. */
export function lightForest(setup: FireSetup, landscape = landscapeOf(setup)): Forest {
  const forest = new Forest(landscape, setup);
  for (const [row, col] of ignitionPoints(setup.ignition, forest)) forest.ignite(row, col);
  return forest;
}
