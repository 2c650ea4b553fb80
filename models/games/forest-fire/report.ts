import { gridText, range } from '../../core/grid.js';
import { attempt, Problem } from '../../core/problem.js';
import type { Forest } from './forest.js';
import { readLandscape } from './landscape.js';

/** The cells of `2,2` and the four that such a header promises. */
const LARGEST_AMBIGUOUS = 6;

/** The trees as they stood before the fire. It reads back as a landscape file. */
export function landscapeCsv(forest: Forest): string {
  const { rows, cols } = forest;
  const values = `${gridText(forest, (row, col) => '0121212'[forest.conditionAt(row, col)], ',')}\n`;
  // The first values of a tiny landscape can pass for a header, unless it has a true one.
  const readBack = rows * cols <= LARGEST_AMBIGUOUS && attempt(() => readLandscape(values).cells);
  const isMistaken = readBack && (readBack instanceof Problem || readBack.length !== rows * cols);
  return isMistaken ? `${rows}x${cols}\n${values}` : values;
}

export function countsCsv(forest: Forest): string {
  const rows = range(forest.step + 1, (step) => {
    const { live, burning, burned, burnedType1, burnedType2 } = forest.counts(step);
    return `${[step, live, burning, burned, burnedType1, burnedType2].join()}\n`;
  });
  return `step,live,burning,burned,burnedType1,burnedType2\n${rows.join('')}`;
}
