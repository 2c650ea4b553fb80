import { fireStudent } from './fire.js';
import { mazeStudent } from './maze.js';
import { waldoStudent } from './waldo.js';

/** For each game, a function from a seed to one run of a right program in a style of its own. */
export const STUDENTS = {
  'maze-game': mazeStudent,
  'forest-fire': fireStudent,
  'waldo-game': waldoStudent,
};
