import { gridText, range } from '../../core/grid.js';
import type { Forest } from './forest.js';

/** The trees as they stood before the fire. It reads back as a landscape file. */
export function landscapeCsv(forest: Forest): string {
  return `${gridText(forest, (row, col) => '0121212'[forest.conditionAt(row, col)], ',')}\n`;
}

export function countsCsv(forest: Forest): string {
  const rows = range(forest.step + 1, (step) => {
    const { live, burning, burned, burnedType1, burnedType2 } = forest.counts(step);
    return `${[step, live, burning, burned, burnedType1, burnedType2].join()}\n`;
  });
  return `step,live,burning,burned,burnedType1,burnedType2\n${rows.join('')}`;
}
