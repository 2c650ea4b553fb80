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
  /** The skill that its line tried. Without the input, any refusal counts for `refusals`. */
  readonly skill: string;
  /** For each direction, the skill that a move from here would try: `moves`, `walls` or `edges`. */
  readonly tries: readonly string[];
  /** The ways that the program would take from here. */
  readonly taken: readonly Direction[];
  readonly isOut: boolean;
  /** The player has gone off an edge, after which the program's idea of their place is unknown. */
  readonly isAstray: boolean;
}

export interface Walk {
  readonly boards: Finding;
  readonly screens: readonly Screen[];
  /** The skills of the lines that were answered rightly. */
  readonly shown: ReadonlySet<string>;
  readonly program: MazeProgram;
  /** The move that a faulty board should have shown. */
  readonly due?: Direction;
  /** The number of its typed line. */
  readonly dueLine?: number;
  /** The typed lines that no board answers, or `undefined` if the input is not known. */
  readonly unanswered?: readonly Key[];
}

const BELONGS = { X: 'shouldBePlayer', '.': 'shouldBeRoute', '#': 'shouldBeUnvisited' } as const;

/** The lessons count y from the bottom, so the cell is named that way too. */
const WRONG_CELL =
  'Line {line} has "{found}" at row {row}, column {col} of the board (x = {x}, y = {y}), but that should be {cause}.';

function boardFault(board: PrintedBoard, expected: Cells): Finding | undefined {
  const cell = firstDifference(expected, board.cells);
  const shape = cell && shapeFault(board, expected);
  if (!cell || shape) return shape && { ...shape, skill: 'board' };
  const [row, col] = cell;
  const belongs = mazeRemark(BELONGS[expected[row][col] as keyof typeof BELONGS]);
  const fault = cellFault(board, expected, { cell, belongs });
  const values = { ...fault.remark.values, x: col, y: expected.length - 1 - row };
  return { ...fault, remark: { ...fault.remark, sentence: WRONG_CELL, values } };
}

/** A board in which the player's symbol, whatever it is, stands as an X among `#`. */
function withPlayerAlone(cells: Cells, player = 'X'): Cells {
  return cells.map((row) => row.map((cell) => (cell === player ? 'X' : '#')));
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

/** One game's walk, which is handed its boards one by one and reads the typed keys as it needs them. */
class Walker {
  readonly screens: Screen[] = [];
  readonly habits = new Habits();
  readonly shown = new Set<string>();
  /** The move that the latest board should show. */
  due?: Direction;
  dueLine?: number;
  #keysRead = 0;
  #playerSymbol?: string;

  constructor(
    readonly program: MazeProgram,
    readonly all: readonly PrintedBoard[],
    readonly keys?: readonly Key[],
  ) {}

  get unanswered(): readonly Key[] | undefined {
    return this.keys?.slice(this.#keysRead);
  }

  /** Follows `all[index]`, and returns its fault if it has one. */
  follow(index: number): Finding | undefined {
    const { program, screens, habits } = this;
    const board = this.#boardAt(index);
    if (!screens.length) return this.#show(index, board);
    this.skipUnshownKeys();
    if (program.isOut || this.#isPastInput(board))
      return {
        ...extraBoard(board),
        skill: program.isOut ? 'exit' : screens[screens.length - 1].skill,
      };
    const key = this.keys?.[this.#keysRead++];
    const direction = this.#meaningOf(key, board);
    const isSpellingRefused =
      key &&
      program.target(direction) !== undefined &&
      habits.mayRefuse(key) &&
      !firstDifference(this.#expected, board.cells);
    if (isSpellingRefused) habits.noteRefusal(key, board);
    return this.#show(index, board, key, isSpellingRefused ? undefined : direction);
  }

  /** A model that prints no board for a refused key passes over those. */
  skipUnshownKeys(): void {
    const { program, habits, keys = [] } = this;
    const { boardsOnRefusal, asksAgainForJunk } = program.rules;
    for (let key = keys[this.#keysRead]; key; key = keys[++this.#keysRead]) {
      const direction = habits.meaningOf(key);
      const isRefused = program.target(direction) === undefined;
      if (!isRefused || (boardsOnRefusal && (direction || !asksAgainForJunk))) return;
      if (!program.isOut) this.shown.add(program.skillOf(direction));
    }
  }

  get #expected(): Cells {
    const { board, rules } = this.program;
    return rules.hasOwnCells ? withPlayerAlone(board) : board;
  }

  #boardAt(index: number): PrintedBoard {
    const { maze, rules } = this.program;
    const board = underLayout(this.all[index], rules.layout);
    if (!rules.hasOwnCells) return board;
    const [row, col] = pointOf(maze, maze.start);
    this.#playerSymbol ??= board.cells[row]?.[col];
    return { ...board, cells: withPlayerAlone(board.cells, this.#playerSymbol) };
  }

  /** A program may take the end of its input for one more blank line, and refuse that. */
  #isPastInput({ cells }: PrintedBoard): boolean {
    const { program, keys } = this;
    if (!keys || this.#keysRead < keys.length) return false;
    return this.#keysRead > keys.length || !showsPlayerAt(program, cells, program.cell);
  }

  /** A key that we do not know means what the board shows. */
  #meaningOf(key: Key | undefined, { cells }: PrintedBoard): Direction | undefined {
    const mayBeMove = !this.keys || !isBlank(key?.text);
    return (
      (key && this.habits.meaningOf(key)) ??
      (mayBeMove ? shownMove(this.program, cells) : undefined)
    );
  }

  #show(index: number, board: PrintedBoard, key?: Key, direction?: Direction): Finding | undefined {
    const { program, screens, habits } = this;
    const isBlind = !this.keys && firstDifference(this.#expected, board.cells);
    const tried = isBlind ? 'moves' : program.skillOf(direction);
    const skill = screens.length ? tried : 'board';
    const hasMoved = program.move(direction);
    const fault = boardFault(board, this.#expected);
    if (fault) {
      this.due = direction;
      this.dueLine = key?.number ?? 1;
      return { skill, ...fault, telltale: slipAt(this.all, index, program) };
    }
    const earlierFault = key && direction && hasMoved ? habits.noteMove(key, direction) : undefined;
    if (earlierFault) return { ...earlierFault, skill };
    const cause = !screens.length ? 'start' : hasMoved ? 'move' : 'refusal';
    const { taken, isOut } = program;
    const tries = DIRECTIONS.map((way) => program.skillOf(way));
    const isAstray = !!screens.at(-1)?.isAstray || (hasMoved && skill === 'edges');
    screens.push({ index, cause, direction, key, skill, tries, taken, isOut, isAstray });
    this.shown.add(skill);
    return undefined;
  }
}

/** The game's boards are `all[from]` up to `all[to - 1]`. */
export function walk(
  program: MazeProgram,
  all: readonly PrintedBoard[],
  [from, to]: readonly [number, number],
  keys?: readonly Key[],
): Walk {
  const walker = new Walker(program, all, keys);
  const { screens, habits } = walker;
  const end = (boards: Finding): Walk => ({
    boards,
    screens,
    shown: walker.shown,
    program,
    due: walker.due,
    dueLine: walker.dueLine,
    unanswered: walker.unanswered,
  });
  const awaitsCopyAt = (index: number): boolean =>
    program.rules.boardsOnRefusal > 1 &&
    screens.at(-1)?.cause === 'refusal' &&
    screens.at(-1)?.index === index - 1;
  const copyFault = (index: number): Finding | undefined =>
    firstDifference(all[index].cells, all[index - 1].cells) && {
      ...extraBoard(all[index - 1]),
      skill: 'refusals',
    };

  for (let index = from; index < to; index++) {
    const fault = awaitsCopyAt(index) ? copyFault(index) : walker.follow(index);
    if (fault) return end(fault);
  }
  if (awaitsCopyAt(to)) return end(extraBoard(all[to - 1]));
  walker.skipUnshownKeys();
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
    const values = { number: refused.number, typed: refused.text.trim() };
    return { ...unclear(mazeRemark('keysUnknown', values)), skill: 'moves' };
  }
  if (habits.oddMove) return unclear(remark('inputUnknown', { number: habits.oddMove.number }));
  return passed(remark('boardsGood', { count: screens.length }));
}
