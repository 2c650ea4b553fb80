import type { Grid } from '../shared/grid.js';
import type { Maze } from './maze.js';

/**
 * Breadth-first search. For each cell it gives the number of cells on a shortest route from
 * `origin`, both ends included, or 0 if there is none. It stops early on reaching `goal`.
 */
export function distancesFrom({ cols, cells }: Grid, origin: number, goal = -1): Int32Array {
  const distances = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  let end = 0;
  const reach = (cell: number, distance: number): void => {
    if (cells[cell] === 0 || distances[cell] !== 0) return;
    distances[cell] = distance;
    queue[end++] = cell;
  };
  reach(origin, 1);
  for (let next = 0; next < end && queue[next] !== goal; next++) {
    const cell = queue[next];
    const distance = distances[cell] + 1;
    const col = cell % cols;
    if (col > 0) reach(cell - 1, distance);
    if (col < cols - 1) reach(cell + 1, distance);
    if (cell >= cols) reach(cell - cols, distance);
    if (cell + cols < cells.length) reach(cell + cols, distance);
  }
  return distances;
}

/** Moves on a shortest route from start to exit, or -1 if there is none. */
export function fewestMoves(maze: Maze): number {
  return distancesFrom(maze, maze.start, maze.exit)[maze.exit] - 1;
}
