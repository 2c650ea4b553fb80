import type { Grid } from '../../../core/grid.js';
import { BURNING, type Forest } from '../forest.js';
import { type FireSetup, landscapeOf, lightForest } from '../setup.js';

export const MEASURES = ['burnedType1', 'burnedType2', 'crossed', 'clusters'] as const;
export type Measure = (typeof MEASURES)[number];

/** Groups of type-1 trees joined north, south, east or west. Union-find over runs of trees. */
export function countClusters({ rows, cols, cells }: Grid): number {
  const parents = new Int32Array(rows * Math.ceil(cols / 2) + 1);
  /** The run that each column held in the row above, or 0. */
  const above = new Int32Array(cols);
  const rootOf = (run: number): number => {
    while (parents[run] !== run) {
      // Skipping a generation keeps later searches short.
      parents[run] = parents[parents[run]];
      run = parents[run];
    }
    return run;
  };
  let runs = 0;
  let joins = 0;
  for (let start = 0; start < cells.length; start += cols) {
    let run = 0;
    for (let col = 0; col < cols; col++) {
      if (cells[start + col] !== 1) run = 0;
      else if (!run) {
        run = ++runs;
        parents[run] = run;
      }
      if (run && above[col]) {
        const upper = rootOf(above[col]);
        const own = rootOf(run);
        if (upper !== own) joins++;
        parents[own] = upper;
      }
      above[col] = run;
    }
  }
  return runs - joins;
}

/** The far edge is the right one for `left-column`, any for `center`, and else the bottom row. */
export function hasCrossed(forest: Forest, ignition: string): boolean {
  const { rows, cols } = forest;
  const rowLit = (row: number): boolean => {
    for (let col = 0; col < cols; col++) if (forest.conditionAt(row, col) > BURNING) return true;
    return false;
  };
  const colLit = (col: number): boolean => {
    for (let row = 0; row < rows; row++) if (forest.conditionAt(row, col) > BURNING) return true;
    return false;
  };
  if (ignition === 'left-column') return colLit(cols - 1);
  return (
    rowLit(rows - 1) || (ignition === 'center' && (rowLit(0) || colLit(0) || colLit(cols - 1)))
  );
}

export function runTrial(setup: FireSetup): Record<Measure, number> {
  const landscape = landscapeOf(setup);
  const forest = lightForest(setup, landscape);
  forest.advance(Infinity);
  const { burnedType1, burnedType2 } = forest.counts();
  const crossed = Number(hasCrossed(forest, setup.ignition));
  return { burnedType1, burnedType2, crossed, clusters: countClusters(landscape) };
}
