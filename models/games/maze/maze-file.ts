import { pointOf } from '../../core/grid.js';
import { excerpt, Problem, problemsFrom } from '../../core/problem.js';
import { isBlank } from '../../core/settings.js';
import { readDigits } from '../../reading/digits.js';
import { type Drawing, isDrawing, readDrawing } from '../../reading/drawing.js';
import { readLines } from '../../reading/lines.js';
import { fewestMoves } from './distances.js';
import { cellAt, hasUsualEnds, type Maze } from './maze.js';

export const mazeProblems = {
  notWall: 'wall is "{found}", but must be one character.',
  sameEnds: 'The start and the exit are the same cell.',
  startInWall: 'The start, at row {row}, column {col}, is in a wall.',
  exitInWall: 'The exit, at row {row}, column {col}, is in a wall.',
  noRoute: 'There is no route from the start to the exit.',
  offerCorners: '{cause} There is a route from top-left to bottom-right.',
  offerWall: '{cause} There is a route if {wall} is the wall (wall="{wall}").',
  offerBoth:
    '{cause} There is a route from top-left to bottom-right if {wall} is the wall (wall="{wall}").',
  strictHeader: 'The assignment wants the number of rows and the number of columns first.',
  strictValue: 'The assignment wants only 0 and 1, with spaces between. Line {line} has "{found}".',
  strictSize: 'The assignment wants 5 to 10 rows and columns, but this maze is {rows} × {cols}.',
  strictEnds: 'The assignment wants 0 for walls and a route from bottom-left to top-right.',
};
const problem = problemsFrom(mazeProblems);

/** How a file is to be understood. Other courses use other symbols and corners. */
export interface Conventions {
  /** The wall symbol. Default: `0` among digits and `#` in a drawing. */
  wall?: string | number | null;
  /** A corner such as `top-left`, or `row,col`. */
  start?: string | null;
  /** A corner such as `bottom-right`, or `row,col`. */
  exit?: string | null;
}

/** A maze without a route, which other conventions would give one. */
export class Offer extends Problem {
  constructor(
    code: 'offerCorners' | 'offerWall' | 'offerBoth',
    override readonly cause: Problem,
    readonly text: string,
    readonly conventions: Conventions,
  ) {
    super(code, mazeProblems[code], { cause: cause.message, wall: conventions.wall ?? '' });
  }
}

/** The settings win over a drawing's own marks, and those over the assignment's corners. */
export function withEnds<Plan extends Omit<Drawing, 'cells'>>(
  plan: Plan,
  { start, exit }: Conventions,
): Plan & { start: number; exit: number } {
  const place = (
    name: string,
    given: unknown,
    marked: number | undefined,
    usual: string,
  ): number =>
    isBlank(given) ? (marked ?? cellAt(plan, name, usual)) : cellAt(plan, name, String(given));
  return {
    ...plan,
    start: place('start', start, plan.start, 'bottom-left'),
    exit: place('exit', exit, plan.exit, 'top-right'),
  };
}

function inverted<G extends Drawing>(grid: G): G {
  return { ...grid, cells: grid.cells.map((cell) => cell ^ 1) };
}

/** Reads any form of maze file. The maze may have no route. */
export function readMaze(text: string, conventions: Conventions = {}): Maze & { drawn: boolean } {
  const wall = String(conventions.wall ?? '').trim();
  if (wall.length > 1) throw problem('notWall', { found: excerpt(wall) });
  const lines = readLines(text, 'maze');
  const drawn = isDrawing(lines, wall);
  const grid = drawn ? readDrawing(lines, wall) : readDigits(lines, 'maze', '01');
  return { ...withEnds(!drawn && wall === '1' ? inverted(grid) : grid, conventions), drawn };
}

export function endsProblem({ start, exit }: Pick<Maze, 'start' | 'exit'>): Problem | undefined {
  return start === exit ? problem('sameEnds') : undefined;
}

export function routeProblem(maze: Maze): Problem | undefined {
  const inWall = (code: 'startInWall' | 'exitInWall', cell: number): Problem | undefined => {
    const [row, col] = pointOf(maze, cell);
    return maze.cells[cell] ? undefined : problem(code, { row, col });
  };
  return (
    endsProblem(maze) ??
    inWall('startInWall', maze.start) ??
    inWall('exitInWall', maze.exit) ??
    (fewestMoves(maze) < 0 ? problem('noRoute') : undefined)
  );
}

/** The start of a file in the assignment's form, such as `5 6` and a line end. */
const SIZE_FIRST = /^\s*(\d+)\s+(\d+)\s/;

/** Anything but a lone 0 or 1, such as `10` or `#`. */
const NOT_A_CELL = /\S\S+|[^\s01]/;

/** Why a readable file is not in the assignment's own form. */
export function formProblem(text: string, { rows, cols }: Maze): Problem | undefined {
  const header = SIZE_FIRST.exec(text);
  if (Number(header?.[1]) !== rows || Number(header?.[2]) !== cols) return problem('strictHeader');
  const from = header?.[0].length ?? 0;
  const stranger = NOT_A_CELL.exec(text.slice(from));
  if (stranger) {
    const line = text.slice(0, from + stranger.index).split(/\r\n?|\n/).length;
    return problem('strictValue', { line, found: excerpt(stranger[0]) });
  }
  // A first row such as "1 1" can pass for a header.
  return text.length - from < rows * cols * 2 - 1 ? problem('strictHeader') : undefined;
}

export function sizeProblem({ rows, cols }: Pick<Maze, 'rows' | 'cols'>): Problem | undefined {
  const fits = Math.min(rows, cols) >= 5 && Math.max(rows, cols) <= 10;
  return fits ? undefined : problem('strictSize', { rows, cols });
}

export function conventionProblem(
  maze: Omit<Maze, 'cells'>,
  { wall }: Conventions = {},
): Problem | undefined {
  return hasUsualEnds(maze) && String(wall).trim() !== '1' ? undefined : problem('strictEnds');
}

/** Tries the conventions of other courses. It offers the first that works and never guesses. */
export function findOffer(
  text: string,
  maze: Maze & { drawn: boolean },
  given: Conventions,
  reason: Problem,
): Offer | undefined {
  const corners = { start: 'top-left', exit: 'bottom-right' };
  const wall = String(given.wall).trim() === '1' ? '0' : '1';
  const works = (candidate: Maze): boolean => !routeProblem(candidate);
  const movable = hasUsualEnds(maze);
  if (movable && works(withEnds(maze, corners))) {
    return new Offer('offerCorners', reason, text, corners);
  }
  if (maze.drawn) return undefined;
  if (works(inverted(maze))) return new Offer('offerWall', reason, text, { wall });
  if (movable && works(withEnds(inverted(maze), corners))) {
    return new Offer('offerBoth', reason, text, { wall, ...corners });
  }
  return undefined;
}

/** Reads a maze that can be played, or throws the reason why it cannot. */
export function readPlayableMaze(text: string, given: Conventions, strict: boolean): Maze {
  const maze = readMaze(text, given);
  const fault =
    strict && (formProblem(text, maze) ?? sizeProblem(maze) ?? conventionProblem(maze, given));
  if (fault) throw fault;
  const reason = routeProblem(maze);
  if (reason) throw (!strict && findOffer(text, maze, given, reason)) || reason;
  return maze;
}
