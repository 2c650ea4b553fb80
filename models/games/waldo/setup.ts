import type { Setup } from '../../core/playthrough.js';
import { excerpt, problemsFrom } from '../../core/problem.js';
import { choice, isBlank, type Numeric, wholeNumber } from '../../core/settings.js';
import { CLUE_KINDS, type ClueKind } from './clues.js';
import { hasSeat, MAX_ROWS, MAX_SEATS, readSeat, seatName } from './seats.js';

export const waldoProblems = {
  notSeat: 'hide-at is "{found}", but must be a seat from A 1 to {last}.',
};
const problem = problemsFrom(waldoProblems);

export type Player = 1 | 2;
export const OPPONENTS = ['human', 'computer'] as const;

export interface WaldoOptions {
  /** Any text. The same seed and size give the same seat and first player. */
  seed?: string | number | null;
  rows?: Numeric;
  seats?: Numeric;
  firstPlayer?: Numeric;
  /** A seat such as `C 2`. */
  hideAt?: string | null;
  opponent?: string | null;
  clues?: string | null;
}

export interface WaldoSetup extends Setup {
  readonly rows?: number;
  readonly seats?: number;
  readonly firstPlayer?: Player;
  readonly hideAt?: string;
  readonly opponent: (typeof OPPONENTS)[number];
  readonly clues: ClueKind;
  /** Wins in the rounds before this one. */
  readonly wins1: number;
  readonly wins2: number;
}

export function waldoSetup(options: WaldoOptions, round = 0, wins: unknown[] = []): WaldoSetup {
  const rows = wholeNumber('rows', options.rows, 1, MAX_ROWS);
  const seats = wholeNumber('seats', options.seats, 1, MAX_SEATS);
  const largest = { rows: rows ?? MAX_ROWS, seats: seats ?? MAX_SEATS };
  const hideAt = readSeat(String(options.hideAt));
  if (!isBlank(options.hideAt) && !(hideAt && hasSeat(largest, hideAt))) {
    const last = seatName({ row: largest.rows, seat: largest.seats });
    throw problem('notSeat', { found: excerpt(options.hideAt), last });
  }
  const { firstPlayer } = options;
  return {
    seed: String(options.seed ?? ''),
    round,
    rows,
    seats,
    firstPlayer: isBlank(firstPlayer) ? undefined : choice('first-player', firstPlayer, [1, 2]),
    hideAt: hideAt && seatName(hideAt),
    opponent: choice('opponent', options.opponent, OPPONENTS),
    clues: choice('clues', options.clues, CLUE_KINDS),
    wins1: wholeNumber('wins', wins[0], 0, round) ?? 0,
    wins2: wholeNumber('wins', wins[1], 0, round) ?? 0,
  };
}
