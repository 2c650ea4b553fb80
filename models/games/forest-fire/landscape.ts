import { emptyGrid, type Grid } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { readDigits } from '../../reading/digits.js';
import { sourceOf } from '../../reading/source.js';
import { gridOf } from '../../reading/table.js';

export interface Planting {
  readonly size: number;
  readonly density: number;
  readonly type1Fraction: number;
}

/** 0 is no tree, and 1 and 2 are the types. One random number decides each cell. */
export function randomLandscape({ size, density, type1Fraction }: Planting, random: Random): Grid {
  const landscape = emptyGrid(size, size);
  const { cells } = landscape;
  const anyTree = Math.round(density * 2 ** 30) | 0;
  const type1 = Math.round(density * type1Fraction * 2 ** 30) | 0;
  const words = new Uint32Array(size);
  for (let start = 0; start < cells.length; start += size) {
    random.fill(words);
    for (let col = 0; col < size; col++) {
      // Sign bits stand in for comparisons: a processor cannot predict a random branch.
      const draw = words[col] >>> 2;
      cells[start + col] = ((draw - anyTree) >>> 31) * 2 - ((draw - type1) >>> 31);
    }
  }
  return landscape;
}

const SYMBOLS = ['0', '1', '2'];

export function readLandscape(text: string): Grid {
  const reading = readDigits(sourceOf(text, 'landscape', SYMBOLS), SYMBOLS);
  const legend = (symbol: string): number | undefined =>
    SYMBOLS.includes(symbol) ? Number(symbol) : undefined;
  return gridOf(reading, legend, SYMBOLS.join(', '));
}
