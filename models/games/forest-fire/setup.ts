import type { Grid } from '../../core/grid.js';
import { checkOptions } from '../../core/options.js';
import type { Setup } from '../../core/playthrough.js';
import { Random } from '../../core/random.js';
import { saveProblem } from '../../core/save-code.js';
import { isBlank } from '../../core/settings.js';
import { type FireRules, Forest } from './forest.js';
import { checkIgnition, ignitionPoints } from './ignition.js';
import { type Planting, randomLandscape, readLandscape } from './landscape.js';
import { FIRE_OPTIONS, type FireOptions, RULE_OPTIONS } from './options.js';

export interface FireSetup extends Setup, Planting, FireRules {
  readonly ignition: string;
  readonly maxSteps?: number;
}

/** In later rounds the player chooses the size, so ignition points off the grid are skipped. */
export function fireSetup(options: FireOptions, round = 0, grid?: Grid): FireSetup {
  const { size, density, type1Fraction, ignition, maxSteps, landscape } = checkOptions(
    FIRE_OPTIONS,
    options,
  );
  const setup: FireSetup = {
    seed: String(options.seed ?? ''),
    round,
    size,
    density,
    type1Fraction,
    ignition,
    maxSteps,
    ...checkOptions(RULE_OPTIONS, options),
    grid: isBlank(landscape) ? grid : readLandscape(landscape),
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
