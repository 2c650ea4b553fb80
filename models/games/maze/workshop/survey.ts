import { distancesFrom } from '../distances.js';
import type { Maze } from '../maze.js';
import { wallsToRemove } from './mending.js';

export interface Survey {
  /** Moves on a shortest route, or -1. */
  readonly moves: number;
  /** With no route: not 0 for each cell that the start reaches, and how many there are. */
  readonly reach?: Int32Array;
  readonly reached: number;
  /** With no route: the fewest walls to remove. */
  readonly breaches: ReadonlySet<number>;
}

export function survey(maze: Maze): Survey {
  const reach = distancesFrom(maze, maze.start);
  const moves = reach[maze.exit] - 1;
  if (moves >= 0) return { moves, reached: 0, breaches: new Set() };
  const reached = reach.reduce((count, distance) => count + Math.sign(distance), 0);
  return { moves, reach, reached, breaches: new Set(wallsToRemove(maze)) };
}
