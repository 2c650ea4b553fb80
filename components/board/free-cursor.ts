import type { Point } from '../../models/core/grid.js';
import type { Scene } from './scene.js';

/** For a scene whose cursor the user moves, and which no player pins. */
export const FREE_CURSOR: Pick<Scene, 'cursorAfter'> = {
  cursorAfter(key, isFar, [row, col], leap) {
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
  },
};
