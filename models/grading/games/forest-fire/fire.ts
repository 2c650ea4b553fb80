import type { Size } from '../../../core/grid.js';
import { BURNED, BURNING, type FireCounts } from '../../../games/forest-fire/forest.js';

/** What a model of the fire can do. The engine, `Forest`, is one. */
export interface Fire extends Size {
  readonly isBurning: boolean;
  /** As in `Forest`: 0, or the tree's type plus `BURNING` or `BURNED`. */
  conditionAt(row: number, col: number): number;
  counts(): FireCounts;
  ignite(row: number, col: number): boolean;
  advance(most: number): number;
}

/** Each cell's condition, row by row. */
export function conditionsOf(fire: Fire): Uint8Array {
  const conditions = new Uint8Array(fire.rows * fire.cols);
  for (let row = 0, cell = 0; row < fire.rows; row++) {
    for (let col = 0; col < fire.cols; col++) conditions[cell++] = fire.conditionAt(row, col);
  }
  return conditions;
}

export function countsOf(conditions: Uint8Array): FireCounts {
  const of = new Array<number>(BURNED + 3).fill(0);
  for (const condition of conditions) of[condition]++;
  const [burnedType1, burnedType2] = [of[BURNED + 1], of[BURNED + 2]];
  return {
    live: of[1] + of[2],
    burning: of[BURNING + 1] + of[BURNING + 2],
    burned: burnedType1 + burnedType2,
    burnedType1,
    burnedType2,
  };
}
