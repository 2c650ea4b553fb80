import { type Grid, pointOf } from '../../core/grid.js';
import { MAX_SIDE } from '../../core/limits.js';
import type { Setup } from '../../core/playthrough.js';
import { Random } from '../../core/random.js';
import { saveProblem } from '../../core/save-code.js';
import { choice, isBlank, type Numeric, wholeNumber } from '../../core/settings.js';
import { generateMaze, type GeneratorName, GENERATORS } from './generators.js';
import {
  conventionProblem,
  type Conventions,
  endsProblem,
  readPlayableMaze,
  routeProblem,
  sizeProblem,
  withEnds,
} from './maze-file.js';
import type { Maze } from './maze.js';

export interface MazeOptions extends Conventions {
  /** Any text. The same seed gives the same maze. */
  seed?: string | number | null;
  /** The text of a maze file. Without it, a maze is generated. */
  maze?: string | null;
  rows?: Numeric;
  cols?: Numeric;
  generator?: string | null;
  /** Refuses a maze that is not in the assignment's own form. */
  strict?: boolean;
}

export interface MazeSetup extends Setup {
  /** The size of generated mazes, also in the rounds after a given one. */
  readonly rows: number;
  readonly cols: number;
  readonly generator: GeneratorName;
  readonly start: string;
  readonly exit: string;
  /** Hints used. Undo does not give them back, so they are not moves. */
  readonly hints: number;
}

export function mazeSetup(options: MazeOptions, round = 0): MazeSetup {
  const setup: MazeSetup = {
    seed: String(options.seed ?? ''),
    round,
    rows: wholeNumber('rows', options.rows, 2, MAX_SIDE) ?? 9,
    cols: wholeNumber('cols', options.cols, 2, MAX_SIDE) ?? 9,
    generator: choice('generator', options.generator, GENERATORS),
    start: String(options.start ?? ''),
    exit: String(options.exit ?? ''),
    hints: 0,
  };
  if (isBlank(options.maze)) {
    const plan = withEnds({ rows: setup.rows, cols: setup.cols }, setup);
    const fault = options.strict && (sizeProblem(plan) ?? conventionProblem(plan));
    if (fault) throw fault;
    return setup;
  }
  const maze = readPlayableMaze(String(options.maze), options, !!options.strict);
  const { rows, cols, cells, start, exit } = maze;
  return {
    ...setup,
    grid: { rows, cols, cells },
    start: pointOf(maze, start).join(),
    exit: pointOf(maze, exit).join(),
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
