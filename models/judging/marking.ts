import { markMaze, type MazeMark } from '../games/maze/marking.js';
import { SIZE_FIRST } from '../games/maze/maze-file.js';
import { checkBoards, type CheckResult } from './check.js';
import type { Knowledge } from './knowledge.js';

export type Mark = { kind: 'maze'; maze: MazeMark } | { kind: 'output'; result: CheckResult };

/** Learning systems and browsers add to a name: `kim_412_maze-1.txt`, `maze (2).txt`. */
const MAZE_NAME = /maze[\s\d()_-]*(\.txt)+$/i;

/** A file is a maze if it is named like one, or begins with a size and reads as one. */
export function markFile(name: string, text: string, knowledge: Knowledge, exact: boolean): Mark {
  const isNamed = MAZE_NAME.test(name);
  const maze = isNamed || SIZE_FIRST.test(text) ? markMaze(text) : undefined;
  if (maze && (isNamed || maze.size)) return { kind: 'maze', maze };
  return { kind: 'output', result: checkBoards(knowledge, text, exact).result };
}
