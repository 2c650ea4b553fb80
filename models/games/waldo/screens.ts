import { gridText } from '../../core/grid.js';
import type { History, Move } from '../../core/history.js';
import { fill } from '../../core/problem.js';
import { BEARINGS, type ClueKind } from './clues.js';
import type { Refusal, Search, WaldoRound } from './round.js';
import { type Auditorium, readSeat, seatKey, seatName, seatOnScreen } from './seats.js';

export const refusals: Record<Refusal, string> = {
  badRows: 'The number of rows must be a whole number from 1 to 26.',
  badSeats: 'The number of seats must be a whole number from 1 to 99.',
  tooSmall: 'This game needs a larger auditorium.',
  unreadable: 'Type a row letter and a seat number, such as A 1.',
  noSeat: 'There is no seat {seat}.',
  searchedAlready: '{seat} has been searched already.',
  yesOrNo: 'Type Y or N.',
};

const OPENING = `To find Waldo, we need to know:
How many rows are in the auditorium
How many seats are on each row

`;
export const ASK_ROWS = 'Please enter the number of rows: ';
export const ASK_SEATS = 'Please enter the number of seats on each row: ';
const NUMBERING = "\nRows start at A and seats start at one '1'\n\n";
export const ASK_AGAIN = 'Would you like to find Waldo again[Y/N]?';

export function askSeat(player: number): string {
  return `Player ${player}, enter row letter and seat number to search separated by a space: `;
}

export function waldoBoard(auditorium: Auditorium, searches: readonly Search[]): string {
  const marks = new Map(
    searches.map((search) => [
      seatKey(search),
      search.found ? `W${search.player}` : `${search.player} `,
    ]),
  );
  const seats = gridText(
    { rows: auditorium.seats, cols: auditorium.rows },
    (row, col) => `(${marks.get(seatKey(seatOnScreen(auditorium, row, col))) ?? '  '}|`,
  );
  return framed(seats.split('\n'));
}

export function framed(rows: readonly string[]): string {
  const edge = '='.repeat(rows[0].length);
  return [edge, ...rows, edge].join('\n');
}

export const greatJob = (player: number): string => `Great job player ${player}!\n`;

function outcome({ found, player, clue }: Search, clues: ClueKind): string {
  if (found) return greatJob(player);
  if (clues === 'distance') return `Waldo is ${clue} seat${clue > 1 ? 's' : ''} away.\n`;
  if (clues === 'direction')
    return `Waldo is ${BEARINGS[clue].replace('-', ' and ')} from there.\n`;
  return '';
}

function prompt({ status, rows, player }: WaldoRound): string {
  if (status === 'setup') return rows ? ASK_SEATS : ASK_ROWS;
  if (player) return askSeat(player);
  return status === 'finished' ? ASK_AGAIN : '';
}

/** The scrolling console. Sizes from the page, and the computer's searches, appear as if typed. */
export function* waldoTranscript(
  replay: Iterable<[History<WaldoRound>, Move?]>,
): Generator<string> {
  let shown = 0;
  let asked = '';
  for (const [{ game }, move] of replay) {
    const { setup, searches } = game;
    if (!move) yield OPENING + (setup.rows ? `${ASK_ROWS}${setup.rows}\n` : '');
    else yield `${asked === ASK_AGAIN ? ' ' : ''}${move.line}\n`;

    const wasSizing = !move || asked === ASK_ROWS || asked === ASK_SEATS;
    if (move && !move.ticks) {
      const seat = readSeat(move.line);
      const reason = game.refusal(move.line) ?? 'unreadable';
      yield `${fill(refusals[reason], { seat: seat ? seatName(seat) : '' })}\n`;
    } else if (wasSizing && game.status !== 'setup') {
      yield (setup.seats ? `${ASK_SEATS}${setup.seats}\n` : '') + NUMBERING;
    }

    for (let typed = !wasSizing; shown < searches.length; typed = false) {
      const search = searches[shown++];
      if (!typed) yield `${askSeat(search.player)}${seatName(search)}\n`;
      yield `${waldoBoard(game, searches.slice(0, shown))}\n${outcome(search, setup.clues)}`;
    }
    asked = prompt(game);
    yield asked;
  }
}
