import { type CaseOptions, MOST_RUNS, type TestCase } from '../../marks/test-case.js';
import { range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import type { Output } from '../../output/output.js';
import type { PrintedBoard } from '../../output/printed-board.js';
import {
  type Auditorium,
  hasSeat,
  readSeat,
  rowLetter,
  seatName,
} from '../../../games/waldo/seats.js';
import { findWaldoBoards, markIn } from './boards.js';
import { type Dice, runWaldo, WALDO_MODELS } from './program.js';
import { checkRandomness } from './randomness.js';

// A program hides Waldo where it likes, and all its input is written at once. So each case ends by
// searching every seat, and the lines that are left when he is found do not matter.

interface Plan {
  readonly name: string;
  readonly about: string;
  readonly serves?: string;
  readonly shape?: 'square' | 'wide' | 'tall';
  /** The first lines. `any` gives a seat that has not been named yet. */
  opening(size: Auditorium, any: () => string): string[];
}

const beyond = ({ rows }: Auditorium): string => rowLetter(rows + 1);
const corners = ({ rows, seats }: Auditorium): string[] => [
  'A 1',
  `${rowLetter(rows)} 1`,
  `A ${seats}`,
  `${rowLetter(rows)} ${seats}`,
];

const PLANS: readonly Plan[] = [
  {
    name: 'turns',
    about: 'The players take turns until Waldo is found.',
    shape: 'square',
    opening: () => ['A 2', 'C 1', 'B 5'],
  },
  {
    name: 'wide',
    about: 'The corners of an auditorium with more rows than seats.',
    shape: 'wide',
    opening: corners,
  },
  {
    name: 'tall',
    about: 'The corners of an auditorium with more seats than rows.',
    shape: 'tall',
    opening: corners,
  },
  {
    name: 'no-such-row',
    about: 'A row past the last is refused, and the same player tries again.',
    serves: 'refusals',
    opening: (size, any) => [any(), `${beyond(size)} 1`],
  },
  {
    name: 'no-such-seat',
    about: 'A seat past the last is refused, and the same player tries again.',
    serves: 'refusals',
    opening: ({ seats }, any) => [any(), `B ${seats + 1}`],
  },
  {
    name: 'seat-zero',
    about: 'Seat 0 is refused, since seats start at 1.',
    serves: 'refusals',
    opening: (_, any) => [any(), 'B 0'],
  },
  {
    name: 'no-row-letter',
    about: 'A row that is no letter is refused.',
    serves: 'refusals',
    opening: (_, any) => [any(), '? 1'],
  },
  {
    name: 'repeated-seat',
    about: 'A seat that the other player has searched is refused.',
    serves: 'refusals',
    opening: () => ['B 3', 'B 3'],
  },
  {
    name: 'own-seat',
    about: 'A seat that the same player has searched is refused.',
    serves: 'refusals',
    opening: () => ['C 2', 'A 4', 'C 2'],
  },
];

/** No row is lettered N or Y, so that no left-over seat passes for an answer to "again?". */
function drawSize(shape: Plan['shape'], random: Random): Auditorium {
  const [small, large] = [6 + random.below(2), 8 + random.below(2)];
  const [rows, seats] = { square: [large, large], wide: [large, small], tall: [small, large] }[
    shape ?? (random.below(2) ? 'wide' : 'tall')
  ];
  return { rows, seats };
}

function shuffledSeats({ rows, seats }: Auditorium, random: Random): string[] {
  const names = range(rows * seats, (index) =>
    seatName({ row: 1 + Math.floor(index / seats), seat: 1 + (index % seats) }),
  );
  return range(names.length, () => names.splice(random.below(names.length), 1)[0]);
}

const sizeLines = ({ rows, seats }: Auditorium): string[] => [String(rows), String(seats)];

const marksOn = ({ cells }: PrintedBoard): string[] => cells.flat().map(markIn).filter(Boolean);
const isWon = (board: PrintedBoard): boolean => marksOn(board).some((mark) => mark.includes('W'));
const winsIn = (output: Output): number => findWaldoBoards(output).filter(isWon).length;

/** Whether Waldo was found within this many searches. */
function endsWithin(output: Output, searches: number): boolean {
  const boards = findWaldoBoards(output);
  return boards.some(isWon) && boards.every((board) => marksOn(board).length <= searches);
}

function caseOf(
  name: string,
  about: string,
  lines: string[],
  more: Partial<TestCase> = {},
): TestCase {
  // In the example he is found at the eighth seat, or in a tiny auditorium at the last.
  const dice: Dice = (size) => {
    const seats = lines
      .flatMap((line) => readSeat(line) ?? [])
      .filter((seat) => hasSeat(size, seat));
    return { hidden: seats[Math.min(7, seats.length - 1)], first: 1 };
  };
  return {
    name,
    about,
    lines,
    example: runWaldo(dice, lines, WALDO_MODELS.right),
    setup: {},
    ...more,
  };
}

/** A `W` that begins no word. */
const WALDO_SHOWN = /W(?![a-z])/;
/** He is found in the first four searches this often in a row once in three million times. */
const EARLY_FINDS = 6;

function sweepCase({ name, about, serves, shape, opening }: Plan, random: Random): TestCase {
  const size = drawSize(shape, random);
  const seats = shuffledSeats(size, random);
  const first = opening(size, () => seats[0]);
  const searches = new Set(first.filter((line) => seats.includes(line))).size;
  return caseOf(
    name,
    about,
    [...sizeLines(size), ...first, ...seats.filter((seat) => !first.includes(seat)), 'N'],
    {
      serves,
      repeat: { runs: EARLY_FINDS, early: { sign: WALDO_SHOWN, within: 2 + first.length } },
      isReached: (own) => own.some((output) => !endsWithin(output, searches)),
      isOver: (output) => winsIn(output) > 0,
    },
  );
}

/** The boards of an output's first game. */
function firstGameIn(output: Output): PrintedBoard[] {
  const boards = findWaldoBoards(output);
  const counts = boards.map((board) => marksOn(board).length);
  const next = counts.findIndex((count, index) => count < counts[index - 1]);
  return next < 0 ? boards : boards.slice(0, next);
}

export function waldoCases({ seed }: CaseOptions): TestCase[] {
  const random = new Random(seed);
  const last = sweepCase(
    {
      name: 'random-start',
      about: 'Waldo’s seat and the first player change from game to game.',
      serves: 'random',
      opening: () => [],
    },
    random,
  );
  return [
    ...PLANS.map((plan) => sweepCase(plan, random)),
    caseOf('single-seat', 'An auditorium of one seat.', ['1', '1', 'A 1', 'N']),
    caseOf(
      'play-again',
      'Y starts a new game, of a new size.',
      ['1', '1', 'A 1', 'Y', '3', '2', ...shuffledSeats({ rows: 3, seats: 2 }, random), 'N'],
      {
        serves: 'again',
        isOver: (output) => winsIn(output) > 1,
      },
    ),
    {
      ...last,
      repeat: { runs: MOST_RUNS },
      // More games tell nothing about a program that does not finish one.
      isReached: (own, all) => !own.every(winsIn) || !!checkRandomness(all.map(firstGameIn)),
    },
  ];
}

export const waldoProtocol =
  (): string => `Your program reads no file. Its input is the number of rows, the number of seats on each
row, and then one seat a line, such as D 3. After a win it reads Y for another game, or N.

It hides Waldo and chooses the first player at random. Each prompt names the player whose
turn it is. After each search it prints the auditorium, with row A on the right and seat 1
on top:

    (2 |(  |(  |
    (  |(W1|(1 |

A seat that is not there, or has been searched, is refused, and the same player tries
again. On a win it prints: Great job player 1!

The input searches every seat, so lines are left over when Waldo is found. Your program may
end at the first of them, or ask again until it reads N.`;
