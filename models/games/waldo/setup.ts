import { checkOptions } from '../../core/options.js';
import type { Setup } from '../../core/playthrough.js';
import { excerpt, problemsFrom } from '../../core/problem.js';
import { isBlank, wholeNumber } from '../../core/settings.js';
import type { ClueKind } from './clues.js';
import { WALDO_OPTIONS, type WaldoOptions } from './options.js';
import { hasSeat, MAX_ROWS, MAX_SEATS, readSeat, seatName } from './seats.js';

export const waldoProblems = {
  notSeat: 'hide-at is "{found}", but must be a seat from A 1 to {last}.',
};
const problem = problemsFrom(waldoProblems);

export type Player = 1 | 2;

export interface WaldoSetup extends Setup {
  readonly rows?: number;
  readonly seats?: number;
  readonly firstPlayer?: Player;
  readonly hideAt?: string;
  readonly opponent: 'human' | 'computer';
  readonly clues: ClueKind;
  /** Wins in the rounds before this one. */
  readonly wins1: number;
  readonly wins2: number;
}

export function waldoSetup(options: WaldoOptions, round = 0, wins: unknown[] = []): WaldoSetup {
  const checked = checkOptions(WALDO_OPTIONS, options);
  const largest = { rows: checked.rows ?? MAX_ROWS, seats: checked.seats ?? MAX_SEATS };
  const hideAt = readSeat(checked.hideAt);
  if (!isBlank(checked.hideAt) && !(hideAt && hasSeat(largest, hideAt))) {
    const last = seatName({ row: largest.rows, seat: largest.seats });
    throw problem('notSeat', { found: excerpt(checked.hideAt), last });
  }
  return {
    ...checked,
    seed: String(options.seed ?? ''),
    round,
    hideAt: hideAt && seatName(hideAt),
    wins1: wholeNumber('wins', wins[0], 0, round) ?? 0,
    wins2: wholeNumber('wins', wins[1], 0, round) ?? 0,
  };
}
