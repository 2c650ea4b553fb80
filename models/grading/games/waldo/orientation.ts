import { failed, type Finding, passed, untried } from '../../judge/findings.js';
import type { Output } from '../../output/output.js';
import { readSeat, type Seat, seatKey, seatName } from '../../../games/waldo/seats.js';
import type { FollowedGame, Turn } from './follow.js';
import { waldoRemark } from './remarks.js';

/** A seat that ends a line after a prompt, such as the `D 3` of `Your seat: D 3`, or is alone on it. */
const ECHOED_SEAT = /(?:^|[:>?] {0,4})([a-z][ ,]{0,3}\d{1,2}) *$/gim;

/** The last seat that was typed before a search, if the output shows what was typed. */
function echoOf(output: Output, { gaps }: Turn): Seat | undefined {
  const echoes = [...output.slice(gaps[gaps.length - 1]).matchAll(ECHOED_SEAT)];
  return readSeat(echoes.at(-1)?.[1] ?? '');
}

/** Without the input, only its echo can tell a mirrored board from a right one. */
export function checkOrientation(output: Output, games: readonly FollowedGame[]): Finding {
  const unknown = { ...untried(waldoRemark('orientationUnknown')), isCaveat: true };
  for (const { turns } of games) {
    const searches = turns.flatMap((turn) =>
      turn.search ? { ...turn.search, echo: echoOf(output, turn) } : [],
    );
    // A prompt may end with an example, which is the same every time.
    const distinct = new Set(searches.flatMap(({ echo }) => (echo ? seatKey(echo) : [])));
    if (distinct.size < searches.length) return unknown;
    for (const { seat, board, echo } of searches) {
      if (!echo || seatKey(echo) === seatKey(seat)) continue;
      if (searches.length === 1) return unknown;
      return failed(
        waldoRemark('wrongSeat', { marked: seatName(seat), typed: seatName(echo) }),
        board.start,
        { boards: { found: board.cells } },
      );
    }
  }
  return passed(waldoRemark('orientationGood'));
}
