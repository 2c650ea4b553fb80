import { START_OPTIONS } from '../../../models/core/definition.js';
import { MAZE_OPTIONS } from '../../../models/games/maze/options.js';
import { LABELS_OPTION, PERSIST_OPTION } from '../../base/options.js';

export const EDITOR_OPTIONS = {
  /** Any text. It decides the mazes that are generated. Default: a fresh one. */
  seed: START_OPTIONS.seed,
  /** The URL of a maze file to open. It may have no route. */
  src: MAZE_OPTIONS.src,
  /** The text of a maze file to open. It wins over `src`, and that over a maze written between the tags. With none, a maze is generated. */
  maze: MAZE_OPTIONS.maze,
  /** Rows of the generated maze. */
  rows: MAZE_OPTIONS.rows,
  /** Columns of the generated maze. */
  cols: MAZE_OPTIONS.cols,
  /** `backtracker`, `prim` or `wilson`. */
  generator: MAZE_OPTIONS.generator,
  /** The file's wall symbols, with spaces between. */
  wall: MAZE_OPTIONS.wall,
  /** The file's corridor symbols, with spaces between. */
  corridor: MAZE_OPTIONS.corridor,
  /** A corner such as `top-left`, or `row,col`. */
  start: MAZE_OPTIONS.start,
  /** A corner such as `bottom-right`, or `row,col`. */
  exit: MAZE_OPTIONS.exit,
  /** Also reports, as `error`, a given maze that is not in the assignment's own form. */
  strict: MAZE_OPTIONS.strict,
  /** Shows row and column indices. */
  labels: LABELS_OPTION,
  /** A key under which the draft survives a reload. Without it, nothing is stored. */
  persist: PERSIST_OPTION,
};
