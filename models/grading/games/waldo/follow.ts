import {
  cellFault,
  extraBoard,
  failed,
  type Finding,
  passed,
  remark,
  shapeFault,
} from '../../judge/findings.js';
import { type MistakeName, underLayout } from '../../judge/mistakes.js';
import { piecesIn } from '../../judge/wording.js';
import type { Output, Span } from '../../output/output.js';
import {
  type Cells,
  firstDifference,
  gapBefore,
  type PrintedBoard,
} from '../../output/printed-board.js';
import { type Seat, seatOnScreen } from '../../../games/waldo/seats.js';
import type { Player } from '../../../games/waldo/setup.js';
import { markIn, printedSeats } from './boards.js';
import type { Entries } from './entries.js';
import { otherPlayer, WaldoProgram, type WaldoRules } from './program.js';
import { waldoRemark } from './remarks.js';

// Follows the boards of one game of Waldo, search by search.

/** One player's go: the text that leads up to a search, refusals included. */
export interface Turn {
  readonly gaps: Span[];
  /** Who is to search. It is more than one only under rules that lose turns. */
  readonly players: Player[];
  readonly isFirst: boolean;
  /** Whether a line was refused on the way. */
  hasRefusal?: boolean;
  /** The number of the last typed line that it read. */
  line?: number;
  /** Absent if the output ends first. */
  search?: { readonly seat: Seat; readonly board: PrintedBoard; readonly isFind: boolean };
}

export interface FollowedGame {
  readonly boards: Finding;
  readonly program: WaldoProgram;
  readonly first: Player;
  readonly turns: readonly Turn[];
  /** One past its last board. */
  readonly end: number;
}

export interface WaldoOutput {
  readonly output: Output;
  readonly boards: readonly PrintedBoard[];
  readonly rules: WaldoRules;
  readonly entries?: Entries;
}

/** A word, such as a prompt has. */
const WORD = /\p{L}/u;
/** The question that begins a game, such as `How many rows?`. It can only excuse a board. */
const ASKS_SIZE = /how many|number of/i;

function markShown({ size }: WaldoProgram, cells: Cells, { row, seat }: Seat): string {
  return markIn(cells[seat - 1]?.[size.rows - row] ?? '');
}

/** The seat that a board has changed, and of several the one that looks most like a search. */
function changedSeat(program: WaldoProgram, cells: Cells): Seat | undefined {
  const changed = program.board.flatMap((row, rowIndex) =>
    row.flatMap((cell, col) =>
      cell === cells[rowIndex]?.[col] ? [] : seatOnScreen(program.size, rowIndex, col),
    ),
  );
  const isOpen = (seat: Seat): boolean => !program.refusal(seat);
  const isOwn = (seat: Seat): boolean =>
    isOpen(seat) && markShown(program, cells, seat).endsWith(String(program.player));
  return (
    changed.find(isOwn) ??
    changed.find((seat) => isOpen(seat) && markShown(program, cells, seat) !== 'W') ??
    changed.find(isOpen)
  );
}

function boardFault(board: PrintedBoard, expected: Cells): Finding | undefined {
  const cell = firstDifference(expected, board.cells);
  const shape = cell && shapeFault(board, expected);
  if (!cell || shape) return shape;
  const [row, col] = cell;
  const mark = markIn(expected[row][col]);
  const values = { seat: expected[row][col], player: mark.slice(-1) };
  const belongs = waldoRemark(
    mark ? (mark.startsWith('W') ? 'shouldBeFound' : 'shouldBeSearched') : 'shouldBeEmpty',
    values,
  );
  return cellFault(board, expected, {
    cell,
    belongs,
    spell: printedSeats,
  });
}

/** Reads past the next line if the program refuses it, and returns whether it does. */
function passRefusal(
  program: WaldoProgram,
  turn: Turn,
  entries: Entries,
  isShown: (seat: Seat) => boolean,
): boolean {
  const refusal = entries.refusalOfNext(program, isShown);
  if (!refusal) return false;
  turn.hasRefusal = true;
  turn.line = entries.next?.number;
  entries.skip();
  program.refuse(refusal);
  turn.players.push(program.player);
  return true;
}

/** Reads past all the next lines that need no board. */
function passRefusals(program: WaldoProgram, turn: Turn, entries: Entries): void {
  while (entries.next) {
    if (!passRefusal(program, turn, entries, () => false)) return;
  }
}

/** The next seat that the program takes. If it would refuse them all, the first one that it could take. */
function typedSeat(
  program: WaldoProgram,
  turn: Turn,
  entries: Entries,
  cells: Cells,
): Seat | undefined {
  const isShown = (seat: Seat): boolean => markShown(program, cells, seat) !== '';
  let firstPossible: Seat | undefined;
  do {
    if (!program.refusal(entries.next?.seat)) firstPossible ??= entries.next?.seat;
  } while (passRefusal(program, turn, entries, isShown));
  const seat = entries.next?.seat ?? firstPossible;
  turn.line = entries.next?.number ?? turn.line;
  entries.skip();
  return seat;
}

/** Without the input, a lost turn shows as the other player's mark under a prompt that came twice. */
function hidesRefusal(
  program: WaldoProgram,
  { gaps }: Turn,
  { cells }: PrintedBoard,
  output: Output,
): boolean {
  const seat = changedSeat(program, cells);
  const isOthers =
    seat && markShown(program, cells, seat).endsWith(String(otherPlayer(program.player)));
  const pieces = isOthers ? piecesIn(gaps.map((gap) => output.slice(gap)).join('\n')) : [];
  return [...pieces].some((piece) => piece.endsWith(' #2') && WORD.test(piece));
}

/** A wrong board is charged to what was typed for it, unless its shape is wrong or Waldo shows. */
function skillOf({ boards }: Finding, { hasRefusal, search }: Turn): string {
  const { cell, found = [], expected = [] } = boards ?? {};
  if (!cell) return 'board';
  if (hasRefusal) return 'refusals';
  if (search?.isFind) return 'found';
  const [shown, due] = [found, expected].map((cells) => markIn(cells[cell[0]][cell[1]]));
  return shown.includes('W') && !due ? 'hidden' : 'searches';
}

/** The game begins at `boards[from]`. */
export function followGame(
  { output, boards, rules, entries }: WaldoOutput,
  from: number,
  first: Player,
): FollowedGame {
  const opening = underLayout(boards[from], rules.layout).cells;
  const shown = { rows: opening[0].length, seats: opening.length };
  const size = entries?.takeSize(shown) ?? shown;
  const early = opening.flatMap((row, rowIndex) =>
    row.flatMap((cell, col) => (markIn(cell) === 'W' ? seatOnScreen(size, rowIndex, col) : [])),
  );
  const program = new WaldoProgram(size, first, rules, early[0]);
  const turns: Turn[] = [];
  const nextTurn = (): Turn => {
    turns.push({ gaps: [], players: [program.player], isFirst: !turns.length });
    return turns[turns.length - 1];
  };
  let turn = nextTurn();
  let index = from;
  const end = (finding: Finding): FollowedGame => ({
    boards: finding,
    program,
    first,
    turns,
    end: index,
  });

  for (; index < boards.length && !program.finder; index++) {
    const board = underLayout(boards[index], rules.layout);
    const gap = gapBefore(output, boards, index);
    const marks = board.cells.flat().filter(markIn).length;
    const isAnotherRun =
      !entries && program.searches > 0 && marks <= 1 && ASKS_SIZE.test(output.slice(gap));
    if (isAnotherRun) return end(passed(remark('boardsGood')));
    turn.gaps.push(gap);

    // A program may show the empty auditorium first, and the same board again after a refusal.
    if (!firstDifference(program.board, board.cells)) {
      if (index === from) continue;
      if (!WORD.test(output.slice(gap))) return end({ ...extraBoard(board), skill: 'searches' });
      if (!entries || entries.takeBlank() || passRefusal(program, turn, entries, () => false))
        continue;
    }
    if (!entries && rules.losesTurn.length && hidesRefusal(program, turn, board, output)) {
      program.refuse(rules.losesTurn[0]);
      turn.players.push(program.player);
    }
    const seat = entries
      ? typedSeat(program, turn, entries, board.cells)
      : changedSeat(program, board.cells);
    if (entries && !seat)
      return end({ ...extraBoard(board), skill: turn.hasRefusal ? 'refusals' : 'searches' });
    if (seat) {
      const [shown, due] = [markShown(program, board.cells, seat), program.player];
      program.search(seat, shown.includes('W'), shown);
      const searcher = program.finder ?? otherPlayer(program.player);
      if (searcher !== due) turn.players.push(searcher);
      turn.search = { seat, board, isFind: !!program.finder };
    }
    const fault = boardFault(board, program.board);
    if (fault)
      return end({ ...fault, skill: skillOf(fault, turn), telltale: slip(program, board) });
    if (program.finder) continue;
    if (program.searches === size.rows * size.seats)
      return end(failed(waldoRemark('neverFound'), board.end, { skill: 'found' }));
    turn = nextTurn();
  }
  if (!program.finder) {
    turn.gaps.push(gapBefore(output, boards, index));
    if (entries) passRefusals(program, turn, entries);
  }
  return end(passed(remark('boardsGood')));
}

/** Whether a wrong board is already that of the next search. */
function slip(program: WaldoProgram, { cells }: PrintedBoard): MistakeName | undefined {
  const marks = cells.flat().map(markIn).filter(Boolean);
  if (marks.includes('W')) return undefined;
  const keepsAll = program.board.every((row, rowIndex) =>
    row.every((cell, col) => !markIn(cell) || cell === cells[rowIndex]?.[col]),
  );
  const ones = marks.filter((mark) => mark.endsWith('1')).length;
  const twos = marks.filter((mark) => mark.endsWith('2')).length;
  return keepsAll && ones + twos === program.searches + 1 && Math.abs(ones - twos) < 2
    ? 'missing-board'
    : undefined;
}
