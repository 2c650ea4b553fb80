import type { GameDefinition } from '../../core/definition.js';
import { readLandscape } from './landscape.js';
import { FIRE_OPTIONS, type FireOptions, RULE_NAMES } from './options.js';
import { FirePlaythrough } from './playthrough.js';
import { FireRound } from './round.js';
import { fireSetup, lightForest, restoreFire } from './setup.js';

export const FIRE: GameDefinition<FirePlaythrough> = {
  tag: 'forest-fire',
  letter: 'f',
  title: 'Forest fire',
  options: FIRE_OPTIONS,
  usualSize: { size: FIRE_OPTIONS.size.default },
  fileOption: 'landscape',
  readFile: readLandscape,
  saved: ['seed', 'size', 'density', 'type1Fraction', 'ignition', 'maxSteps', ...RULE_NAMES],
  setUp: fireSetup,
  restore: restoreFire,
  start: (setup) => new FireRound(lightForest(setup)),
  play: (origin) => new FirePlaythrough(FIRE, origin),
  adjustPlay(play, { maxSteps }: FireOptions) {
    play.maxSteps = maxSteps;
  },
};
