import type { GameDefinition } from '../../core/definition.js';
import { WALDO_OPTIONS } from './options.js';
import { WaldoPlaythrough } from './playthrough.js';
import { WaldoRound } from './round.js';
import { waldoSetup } from './setup.js';

export const WALDO: GameDefinition<WaldoPlaythrough> = {
  tag: 'waldo-game',
  letter: 'w',
  title: 'Finding Waldo',
  options: WALDO_OPTIONS,
  usualSize: { rows: 6, seats: 5 },
  saved: ['seed', 'rows', 'seats', 'firstPlayer', 'hideAt', 'opponent', 'clues', 'wins1', 'wins2'],
  setUp: waldoSetup,
  restore: (fields, round) => waldoSetup(fields, round, [fields.wins1, fields.wins2]),
  start: (setup) => new WaldoRound(setup),
  play: (origin) => new WaldoPlaythrough(WALDO, origin),
};
