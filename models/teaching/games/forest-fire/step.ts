// One step of the fire as a student's nested loops work it out, on grids of conditions.
import { contains, type Grid, type Point } from '../../../core/grid.js';
import { BURNED, BURNING, type FireRules } from '../../../games/forest-fire/forest.js';

const AROUND: readonly Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

export const isLive = (condition: number): boolean => condition > 0 && condition <= BURNING;
export const isAlight = (condition: number): boolean => condition > BURNING && condition <= BURNED;

export function burningAround(grid: Grid, [row, col]: Point, { neighbors }: FireRules): number {
  let count = 0;
  for (let side = 0; side < neighbors; side++) {
    const [down, across] = [row + AROUND[side][0], col + AROUND[side][1]];
    if (contains(grid, down, across) && isAlight(grid.cells[down * grid.cols + across])) count++;
  }
  return count;
}

/**
 * What one grid holds after it has been read and written in the same pass, and the count that each
 * cell saw. A tree that was alight goes on as it does in `next`, whatever is around it.
 */
export function updatedInPlace(
  now: Grid,
  next: Uint8Array,
  rules: FireRules,
): { cells: Uint8Array; counts: Uint8Array } {
  const grid = { ...now, cells: now.cells.slice() };
  const counts = grid.cells.map((condition, cell) => {
    const count = burningAround(grid, [Math.floor(cell / now.cols), cell % now.cols], rules);
    const needs = condition === 1 ? rules.type1Needs : rules.type2Needs;
    if (!isLive(condition)) grid.cells[cell] = next[cell];
    else if (count >= needs) grid.cells[cell] += BURNING;
    return count;
  });
  return { cells: grid.cells, counts };
}
