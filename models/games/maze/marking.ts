import { attempt, Problem } from '../../core/problem.js';
import { strictProblem } from './assignment-form.js';
import { fewestMoves } from './distances.js';
import { readMaze, routeProblem } from './maze-file.js';
import { mazeText } from './workshop/maze-text.js';

export interface MazeMark {
  /** Why the file is not in the assignment's own form. */
  fault?: Problem;
  /** The rest is absent if the file cannot be read as a maze at all. */
  size?: string;
  fewestMoves?: number;
  /** Equal for the same maze, however its file is laid out. */
  identity?: string;
}

export function markMaze(text: string): MazeMark {
  const maze = attempt(() => readMaze(text));
  if (maze instanceof Problem) return { fault: maze };
  const moves = fewestMoves(maze);
  return {
    fault: strictProblem(text, maze) ?? routeProblem(maze),
    size: `${maze.rows} × ${maze.cols}`,
    fewestMoves: moves < 0 ? undefined : moves,
    identity: mazeText(maze),
  };
}
