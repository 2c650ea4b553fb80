import { type Finding, passed } from '../../judge/findings.js';
import type { PrintedBoard } from '../../output/printed-board.js';
import { markIn } from './boards.js';
import { waldoRemark } from './remarks.js';

/** A fair coin falls the same way this often once in 32,768 times. */
const GAMES_TO_BE_SURE = 16;
/** Of games in one auditorium, which has dozens of seats. */
const FINDS_TO_BE_SURE = 6;

/** How one game began, as far as its boards show. */
function startOf(boards: readonly PrintedBoard[]): { player?: string; size: string; seat: number } {
  const marks = boards.map(({ cells }) => cells.flat().map(markIn));
  const [first] = marks
    .map((all) => all.filter((mark) => mark && mark !== 'W'))
    .filter(({ length }) => length);
  const last = marks[marks.length - 1];
  return {
    player: first?.length === 1 ? first[0].slice(-1) : undefined,
    size: `${boards[0].cells.length} ${last.length}`,
    seat: last.length > 1 ? last.findIndex((mark) => mark.includes('W')) : -1,
  };
}

/**
 * Whether the first player and Waldo's seat both change, or `undefined` while there are too few
 * games to tell. A fixed seed gives each size its own seat, so only games of one size are compared.
 */
export function checkRandomness(games: readonly (readonly PrintedBoard[])[]): Finding | undefined {
  const starts = games.filter(({ length }) => length).map(startOf);
  const players = starts.flatMap(({ player }) => player ?? []);
  const seats = new Map<string, number[]>();
  for (const { size, seat } of starts)
    if (seat >= 0) seats.set(size, [...(seats.get(size) ?? []), seat]);
  const finds = [...seats.values()];
  const playerVaries = new Set(players).size > 1;
  const seatVaries = finds.some((all) => new Set(all).size > 1);

  if (playerVaries && seatVaries) return passed(waldoRemark('randomGood'));
  if (!playerVaries && players.length >= GAMES_TO_BE_SURE)
    return {
      verdict: 'fail',
      remark: waldoRemark('sameFirstPlayer', { player: players[0], count: players.length }),
    };
  const isStuck = !seatVaries && finds.some(({ length }) => length >= FINDS_TO_BE_SURE);
  return isStuck ? { verdict: 'fail', remark: waldoRemark('sameSeat') } : undefined;
}
