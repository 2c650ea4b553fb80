import type { GameDefinition } from '../../core/definition.js';
import { readMaze } from './maze-file.js';
import { forPlayer } from './offers.js';
import { MAZE_OPTIONS } from './options.js';
import { MazePlaythrough } from './playthrough.js';
import { MazeRound } from './round.js';
import { mazeOf, mazeSetup, restoreMaze } from './setup.js';

export const MAZE: GameDefinition<MazePlaythrough> = {
  tag: 'maze-game',
  letter: 'm',
  title: 'Maze',
  options: MAZE_OPTIONS,
  usualSize: { rows: MAZE_OPTIONS.rows.default, cols: MAZE_OPTIONS.cols.default },
  fileOption: 'maze',
  readFile: readMaze,
  forPlayer,
  saved: ['seed', 'rows', 'cols', 'generator', 'start', 'exit', 'hints'],
  setUp: mazeSetup,
  restore: restoreMaze,
  start: (setup) => new MazeRound(mazeOf(setup)),
  play: (origin) => new MazePlaythrough(MAZE, origin),
};
