import type { Point } from '../../models/core/grid.js';

/** Where a key takes a grid's cursor, perhaps past the edge. Shift and the page keys go `leap` cells. */
export function cursorAfter(
  key: string,
  isFar: boolean,
  [row, col]: Point,
  leap: number,
): Point | undefined {
  const step = isFar ? leap : 1;
  const targets = new Map<string, Point>([
    ['arrowleft', [row, col - step]],
    ['arrowright', [row, col + step]],
    ['arrowup', [row - step, col]],
    ['arrowdown', [row + step, col]],
    ['home', [row, 0]],
    ['end', [row, Infinity]],
    ['pageup', [row - leap, col]],
    ['pagedown', [row + leap, col]],
  ]);
  return targets.get(key);
}
