import type { ModelOptions } from '../../core/definition.js';
import { choiceOption, textOption, wholeNumberOption } from '../../core/options.js';
import { CLUE_KINDS } from './clues.js';
import { MAX_ROWS, MAX_SEATS } from './seats.js';

export const WALDO_OPTIONS = {
  /** Rows of the auditorium, from 1 to 26. Without it the game asks. */
  rows: wholeNumberOption({
    attribute: 'rows',
    label: 'Rows',
    hint: 'ask',
    range: { min: 1, max: MAX_ROWS },
  }),
  /** Seats on each row, from 1 to 99. Without it the game asks. */
  seats: wholeNumberOption({
    attribute: 'seats',
    label: 'Seats on each row',
    hint: 'ask',
    range: { min: 1, max: MAX_SEATS },
  }),
  /** `1` or `2`. Default: random. */
  firstPlayer: choiceOption({
    attribute: 'first-player',
    label: 'First player',
    hint: 'random',
    choices: [1, 2],
    builder: 'advanced',
  }),
  /** A seat such as `C 2`. Default: random. */
  hideAt: textOption({
    attribute: 'hide-at',
    label: 'Waldo’s seat',
    hint: 'random',
    builder: 'advanced',
  }),
  /** `human`, or `computer` to have it play as player 2. */
  opponent: choiceOption({
    attribute: 'opponent',
    label: 'Opponent',
    choices: ['human', 'computer'],
    default: 'human',
    followsGame: true,
  }),
  /** What a miss tells: `none`, `distance` or `direction`. */
  clues: choiceOption({
    attribute: 'clues',
    label: 'Clues',
    choices: CLUE_KINDS,
    default: 'none',
    followsGame: true,
  }),
};

export interface WaldoOptions extends ModelOptions<typeof WALDO_OPTIONS> {}
