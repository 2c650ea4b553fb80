import type { ModelOptions } from '../../core/definition.js';
import { MAX_SIDE } from '../../core/limits.js';
import { choiceOption, flagOption, textOption, wholeNumberOption } from '../../core/options.js';
import { GENERATORS } from './generators.js';
import type { Conventions } from './maze-file.js';

const SIDE = { range: { min: 2, max: MAX_SIDE }, default: 9, followsGame: true };

export const MAZE_OPTIONS = {
  /** The URL of a maze file. */
  src: textOption({ attribute: 'src', label: 'Address of a maze file', builder: 'hidden' }),
  /** The text of a maze file. It wins over `src`, and that over a maze written between the tags. With none, a maze is generated. */
  maze: textOption({ attribute: 'maze', label: 'Maze', builder: 'hidden' }),
  /** Rows of a generated maze, from 2 to 2048. */
  rows: wholeNumberOption({ attribute: 'rows', label: 'Rows', ...SIDE }),
  /** Columns of a generated maze, from 2 to 2048. */
  cols: wholeNumberOption({ attribute: 'cols', label: 'Columns', ...SIDE }),
  /** `backtracker`, `prim` or `wilson`. */
  generator: choiceOption({
    attribute: 'generator',
    label: 'Generator',
    choices: GENERATORS,
    default: 'backtracker',
    followsGame: true,
  }),
  /** The file's wall symbols, with spaces between. Default: `0` among digits and `#` in a drawing. */
  wall: textOption({
    attribute: 'wall',
    label: 'Wall symbols',
    hint: '0 or #',
    builder: 'advanced',
  }),
  /** The file's corridor symbols, with spaces between. Default: `1` among digits, and `.` or a blank in a drawing. */
  corridor: textOption({
    attribute: 'corridor',
    label: 'Corridor symbols',
    hint: '1 or .',
    builder: 'advanced',
  }),
  /** A corner such as `top-left`, or `row,col`. Default: the file's `S`, else `bottom-left`. */
  start: textOption({
    attribute: 'start',
    label: 'Start',
    hint: 'bottom-left',
    builder: 'advanced',
  }),
  /** A corner such as `bottom-right`, or `row,col`. Default: the file's `E`, else `top-right`. */
  exit: textOption({ attribute: 'exit', label: 'Exit', hint: 'top-right', builder: 'advanced' }),
  /** Refuses a maze that is not in the assignment's own form. */
  strict: flagOption({
    attribute: 'strict',
    label: 'Only the assignment’s own file form',
    builder: 'advanced',
  }),
  /** Shows the whole map in the board view. */
  reveal: flagOption({ attribute: 'reveal', label: 'Show the whole map', change: 'redraws' }),
};

export interface MazeOptions
  extends Omit<ModelOptions<typeof MAZE_OPTIONS>, 'reveal' | keyof Conventions>, Conventions {}
