import type { Grid } from '../../core/grid.js';
import type { Maze } from './maze.js';

/** Flags beside a cell's lowest bit, which says that it is a corridor not yet reached. */
const FIRST_COL = 2;
const LAST_COL = 4;

/**
 * Breadth-first search. Returns the moves from `origin` to `goal`, or -1. A processor cannot
 * predict a maze, so each neighbour is written to the queue and kept or not by arithmetic.
 */
function search(
  { cols, cells }: Grid,
  origin: number,
  goal: number,
  distances?: Int32Array,
): number {
  // An empty row above and below stands in for bounds checks.
  const open = new Uint8Array(cells.length + 2 * cols);
  open.set(cells, cols);
  for (let first = cols; first <= cells.length; first += cols) {
    open[first] |= FIRST_COL;
    open[first + cols - 1] |= LAST_COL;
  }
  const queue = new Int32Array(cells.length + 1);
  let end = 0;
  end += enqueue(open, queue, end, origin + cols, 1);
  for (let next = 0, moves = 0, levelEnd = end; next < end; next++) {
    if (next === levelEnd) {
      levelEnd = end;
      moves++;
    }
    const place = queue[next];
    if (distances) distances[place - cols] = moves + 1;
    if (place - cols === goal) return moves;
    const flags = ~open[place];
    end += enqueue(open, queue, end, place - 1, flags >> 1);
    end += enqueue(open, queue, end, place + 1, flags >> 2);
    end += enqueue(open, queue, end, place - cols, 1);
    end += enqueue(open, queue, end, place + cols, 1);
  }
  return -1;
}

/** Returns 1 if the place is taken into the queue, and else 0. */
// eslint-disable-next-line max-params -- This is the search's inner loop, which keeps its state in registers.
function enqueue(
  open: Uint8Array,
  queue: Int32Array,
  end: number,
  place: number,
  allowed: number,
): number {
  const taken = open[place] & allowed & 1;
  open[place] ^= taken;
  queue[end] = place;
  return taken;
}

/** For each cell, the cells on a shortest route from `origin`, both ends included, or 0. */
export function distancesFrom(grid: Grid, origin: number): Int32Array {
  const distances = new Int32Array(grid.cells.length);
  search(grid, origin, -1, distances);
  return distances;
}

/** Moves on a shortest route from start to exit, or -1 if there is none. */
export function fewestMoves(maze: Maze): number {
  return search(maze, maze.start, maze.exit);
}
