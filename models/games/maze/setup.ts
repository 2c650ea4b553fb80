import { type Grid, pointOf } from '../../core/grid.js';
import { checkOptions } from '../../core/options.js';
import type { Setup } from '../../core/playthrough.js';
import { Random } from '../../core/random.js';
import { saveProblem } from '../../core/save-code.js';
import { isBlank, wholeNumber } from '../../core/settings.js';
import { conventionProblem, sizeProblem } from './assignment-form.js';
import { generateMaze, type GeneratorName } from './generators.js';
import { endsProblem, routeProblem, withEnds } from './maze-file.js';
import type { Maze } from './maze.js';
import { readPlayableMaze } from './offers.js';
import { MAZE_OPTIONS, type MazeOptions } from './options.js';

export interface MazeSetup extends Setup {
  /** The size of generated mazes, also in the rounds after a given one. */
  readonly rows: number;
  readonly cols: number;
  readonly generator: GeneratorName;
  readonly start: string;
  readonly exit: string;
  /** Hints used. Undo does not give them back, so they are not moves. */
  readonly hints: number;
  /** Whether the maze was read from a drawing. It is not saved. */
  readonly drawn?: boolean;
}

export function mazeSetup(options: MazeOptions, round = 0): MazeSetup {
  const checked = checkOptions(MAZE_OPTIONS, options);
  const { rows, cols, generator, start, exit, strict } = checked;
  const seed = String(options.seed ?? '');
  const setup: MazeSetup = { seed, round, rows, cols, generator, start, exit, hints: 0 };
  // To an autograder, an empty file is no reason to generate a maze.
  const isGiven = !isBlank(checked.maze) || (strict && typeof options.maze === 'string');
  if (!isGiven) {
    const plan = withEnds({ rows, cols }, setup);
    const fault = strict && (sizeProblem(plan) ?? conventionProblem(plan));
    if (fault) throw fault;
    return setup;
  }
  const maze = readPlayableMaze(checked.maze, options, strict);
  return {
    ...setup,
    grid: { rows: maze.rows, cols: maze.cols, cells: maze.cells },
    drawn: maze.drawn,
    start: pointOf(maze, maze.start).join(),
    exit: pointOf(maze, maze.exit).join(),
  };
}

export function restoreMaze(
  fields: Record<string, unknown>,
  round: number,
  grid?: Grid,
): MazeSetup {
  const { start, exit, hints, ...plan } = fields;
  const setup = {
    ...mazeSetup(plan, round),
    start: String(start),
    exit: String(exit),
    hints: wholeNumber('hints', hints, 0, 2 ** 31) ?? 0,
    grid,
  };
  if (grid && (grid.cells.some((cell) => cell > 1) || routeProblem(withEnds(grid, setup)))) {
    throw saveProblem('codeAltered');
  }
  return setup;
}

/** The maze that a set-up stands for. */
export function mazeOf(setup: MazeSetup, loops = 0): Maze {
  if (setup.grid) return withEnds(setup.grid, setup);
  const { rows, cols, generator } = setup;
  const plan = withEnds({ rows, cols, generator, loops }, setup);
  const fault = endsProblem(plan);
  if (fault) throw fault;
  return generateMaze(plan, new Random(setup.seed, setup.round));
}
