import { pointOf } from '../../../core/grid.js';
import { isBlank } from '../../../core/settings.js';
import {
  cellFault,
  extraBoard,
  type Finding,
  passed,
  remark,
  shapeFault,
  unclear,
} from '../../judge/findings.js';
import { type MistakeName, underLayout } from '../../judge/mistakes.js';
import { type Cells, firstDifference, type PrintedBoard } from '../../output/printed-board.js';
import { type Direction, DIRECTIONS } from '../../../games/maze/maze.js';
import { Habits } from './habits.js';
import type { Key } from './keys.js';
import type { MazeProgram } from './program.js';
import { mazeRemark } from './remarks.js';

// Follows the boards of one game through the maze, move by move.

/** A board that follows by the rules. */
export interface Screen {
  /** Among all the boards of the output. */
  readonly index: number;
  readonly cause: 'start' | 'move' | 'refusal';
  readonly direction?: Direction;
  readonly key?: Key;
  readonly offered: readonly Direction[];
  readonly isOut: boolean;
}

export interface Walk {
  readonly boards: Finding;
  readonly screens: readonly Screen[];
  readonly program: MazeProgram;
  /** The move that a faulty board should have shown. */
  readonly due?: Direction;
  /** The typed lines that no board answers, or `undefined` if the input is not known. */
  readonly unanswered?: readonly Key[];
}

const BELONGS = { X: 'shouldBePlayer', '.': 'shouldBeRoute', '#': 'shouldBeUnvisited' } as const;

function boardFault(board: PrintedBoard, expected: Cells): Finding | undefined {
  const cell = firstDifference(expected, board.cells);
  if (!cell) return undefined;
  const belongs = BELONGS[expected[cell[0]]?.[cell[1]] as keyof typeof BELONGS];
  return shapeFault(board, expected) ?? cellFault(board, expected, cell, mazeRemark(belongs));
}

function showsPlayerAt({ maze }: MazeProgram, cells: Cells, cell?: number): boolean {
  if (cell === undefined) return false;
  const [row, col] = pointOf(maze, cell);
  return cells[row]?.[col] === 'X';
}

/** The open move after which the player would be where a board has them. */
function shownMove(program: MazeProgram, cells: Cells): Direction | undefined {
  return DIRECTIONS.find((way) => showsPlayerAt(program, cells, program.target(way)));
}

/** The game's boards are `all[from]` up to `all[to - 1]`. */
export function walk(
  program: MazeProgram,
  all: readonly PrintedBoard[],
  [from, to]: readonly [number, number],
  keys?: readonly Key[],
): Walk {
  const { rules } = program;
  const screens: Screen[] = [];
  const habits = new Habits();
  let used = 0;
  const end = (boards: Finding, due?: Direction): Walk => ({
    boards,
    screens,
    program,
    due,
    unanswered: keys?.slice(used),
  });
  const isUnshown = (key?: Key): boolean =>
    !rules.boardsOnRefusal &&
    key !== undefined &&
    program.target(habits.meaningOf(key)) === undefined;

  for (let index = from; index < to; index++) {
    const board = underLayout(all[index], rules.layout);
    let key: Key | undefined;
    let direction: Direction | undefined;
    if (index > from) {
      while (isUnshown(keys?.[used])) used++;
      key = keys?.[used];
      // A program may take the end of its input for one more blank line.
      const isPastInput =
        keys && !key && (used > keys.length || !showsPlayerAt(program, board.cells, program.cell));
      if (program.isOut || isPastInput) return end(extraBoard(board));
      used++;
      const mayBeMove = !keys || !isBlank(key?.text);
      direction =
        (key && habits.meaningOf(key)) ?? (mayBeMove ? shownMove(program, board.cells) : undefined);
      const isOpen = program.target(direction) !== undefined;
      if (key && isOpen && habits.mayRefuse(key) && !firstDifference(program.board, board.cells)) {
        habits.noteRefusal(key, board);
        direction = undefined;
      }
    }
    const hasMoved = program.move(direction);
    const fault = boardFault(board, program.board);
    if (fault) return end({ ...fault, telltale: slipAt(all, index, program) }, direction);
    const earlierFault = key && direction && hasMoved ? habits.noteMove(key, direction) : undefined;
    if (earlierFault) return end(earlierFault);

    const cause = index === from ? 'start' : hasMoved ? 'move' : 'refusal';
    screens.push({ index, cause, direction, key, offered: program.offered, isOut: program.isOut });
    if (cause === 'refusal' && rules.boardsOnRefusal > 1) {
      index++;
      if (index === to || firstDifference(all[index].cells, board.cells))
        return end(extraBoard(board));
    }
  }
  while (isUnshown(keys?.[used])) used++;
  return end(verdictOnKeys(screens, habits));
}

/** Whether a wrong board is really the one before it again, or already the one after. */
function slipAt(
  all: readonly PrintedBoard[],
  index: number,
  program: MazeProgram,
): MistakeName | undefined {
  const isLike = (cells: Cells, other?: PrintedBoard): boolean =>
    !!other && !firstDifference(cells, other.cells);
  const { cells } = all[index];
  if (isLike(cells, all[index - 1]))
    return isLike(program.board, all[index + 1]) ? 'extra-board' : undefined;
  const further = shownMove(program, cells);
  return program.move(further) && isLike(program.board, all[index]) ? 'missing-board' : undefined;
}

function verdictOnKeys(screens: readonly Screen[], habits: Habits): Finding {
  const hasMoved = screens.some(({ cause }) => cause === 'move');
  const refused = habits.firstRefused;
  if (refused && !hasMoved) {
    return unclear(
      mazeRemark('keysUnknown', { number: refused.number, typed: refused.text.trim() }),
    );
  }
  if (habits.oddMove) return unclear(remark('inputUnknown', { number: habits.oddMove.number }));
  return passed(remark('boardsGood', { count: screens.length }));
}
