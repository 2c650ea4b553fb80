import { markMaze, type MazeMark } from './maze/marking.js';
import { checkBoards, type CheckResult } from './shared/checking/check.js';
import type { Knowledge } from './shared/checking/knowledge.js';

export type Mark = { kind: 'maze'; maze: MazeMark } | { kind: 'output'; result: CheckResult };

/** Learning systems and browsers add to a name: `kim_412_maze-1.txt`, `maze (2).txt`. */
const MAZE_NAME = /maze[\s\d()_-]*(\.txt)+$/i;

/** A file is a maze if it is named like one, or reads as one and holds none of the game's boards. */
export function markFile(name: string, text: string, knowledge: Knowledge, exact: boolean): Mark {
  const maze = markMaze(text);
  const isFlawless = !!maze.size && !maze.fault;
  if (MAZE_NAME.test(name) || isFlawless) return { kind: 'maze', maze };
  const { result } = checkBoards(knowledge, text, exact);
  return !result.found && maze.size && /^\s*\d+\s+\d+\s/.test(text)
    ? { kind: 'maze', maze }
    : { kind: 'output', result };
}
