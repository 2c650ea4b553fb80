import { beside, type Maze } from '../maze.js';

/** The fewest walls whose removal gives a route. The search spreads one wall deeper at a time. */
export function wallsToRemove(maze: Maze): number[] {
  const { cells, start, exit } = maze;
  /** One more than the direction in which a cell was entered, so that 0 means not yet. */
  const enteredBy = new Uint8Array(cells.length);
  enteredBy[start] = 1;
  for (let layer = [start]; !enteredBy[exit];) {
    const behindWalls: number[] = [];
    for (let cell = layer.pop(); cell !== undefined; cell = layer.pop()) {
      for (let direction = 0; direction < 4; direction++) {
        const next = beside(maze, cell, direction);
        if (next < 0 || enteredBy[next]) continue;
        enteredBy[next] = direction + 1;
        (cells[next] ? layer : behindWalls).push(next);
      }
    }
    layer = behindWalls;
  }
  const walls: number[] = [];
  for (let cell = exit; ; cell = beside(maze, cell, (enteredBy[cell] - 1) ^ 1)) {
    if (!cells[cell]) walls.push(cell);
    if (cell === start) return walls.reverse();
  }
}
