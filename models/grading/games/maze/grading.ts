import { attempt, Problem } from '../../../core/problem.js';
import { MAZE } from '../../../games/maze/definition.js';
import { readMaze } from '../../../games/maze/maze-file.js';
import { directionOf } from '../../../games/maze/round.js';
import type { GameGrading } from '../../game-grading.js';
import { assess } from '../../judge/judge.js';
import { MAZE_KEYS, mazeCases, mazeProtocol } from './cases.js';
import { MAZE_JUDGE } from './judge.js';
import { MAZE_KIT } from './kit.js';
import { welcomeIn } from './messages.js';
import { OWN_MAZE } from './own-maze.js';
import { mazeRemarks } from './remarks.js';
import { MAZE_SKILLS } from './skills.js';

/** The player beside an unvisited cell, as in `X##` or `# X`. */
const PLAYER_BY_WALL = /X[ \t]{0,4}#|#[ \t]{0,4}X/;

function isMaze(text: string): boolean {
  const maze = attempt(() => readMaze(text));
  if (maze instanceof Problem) return false;
  // Typed keys such as `s` and `a` can pass for a drawing, or a typed number for a row.
  return maze.rows > 1 && maze.cols > 1 && (!maze.drawn || text.includes('#'));
}

export const mazeGrading = {
  name: 'maze',
  definition: MAZE,
  needs: {
    file: { name: 'maze.txt', option: 'maze', isRequired: true, accepts: isMaze, own: OWN_MAZE },
    rules: {},
  },
  remarks: mazeRemarks,
  skills: MAZE_SKILLS,
  judge: (records, isMarked) => assess(MAZE_JUDGE, records, isMarked),
  showsPlay: ({ text }) => welcomeIn(text) >= 0 || PLAYER_BY_WALL.test(text),
  understands: (line) => directionOf(line) >= 0,
  protocol: mazeProtocol,
  cases: mazeCases,
  keys: MAZE_KEYS,
  kit: MAZE_KIT,
} satisfies GameGrading;
