import type { Point, Size } from '../../core/grid.js';
import type { Output, OutputLine, Span } from './output.js';

/** A board as its cells, row by row. */
export type Cells = readonly (readonly string[])[];

export interface PrintedRow extends OutputLine {
  readonly cells: readonly string[];
}

/** A board that was found in an output. Its rows need not be of one length. */
export interface PrintedBoard extends Span {
  readonly rows: readonly PrintedRow[];
  readonly cells: Cells;
  /** The board as it stands in the output, if `cells` has its layout undone. */
  readonly asPrinted?: { readonly board: PrintedBoard; layout(cells: Cells): Cells };
}

export function printedBoard(rows: readonly PrintedRow[]): PrintedBoard {
  const cells = rows.map((row) => row.cells);
  return { rows, cells, start: rows[0].start, end: rows[rows.length - 1].end };
}

export function sizeOf(cells: Cells): Size {
  return { rows: cells.length, cols: cells[0]?.length ?? 0 };
}

export function hasSize(cells: Cells, { rows, cols }: Size): boolean {
  return cells.length === rows && cells.every((row) => row.length === cols);
}

/** The first cell in which two boards differ, a cell that only one of them has included. */
export function firstDifference(one: Cells, other: Cells): Point | undefined {
  for (let row = 0; row < Math.max(one.length, other.length); row++) {
    const [cells, others] = [one[row] ?? [], other[row] ?? []];
    for (let col = 0; col < Math.max(cells.length, others.length); col++) {
      if (cells[col] !== others[col]) return [row, col];
    }
  }
  return undefined;
}

/** The text above a board, back to the one before it. One past the last board gives the rest. */
export function gapBefore(output: Output, boards: readonly PrintedBoard[], index: number): Span {
  return { start: boards[index - 1]?.end ?? 0, end: boards[index]?.start ?? output.text.length };
}
