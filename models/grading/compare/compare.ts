import type { Board, Reference } from './reference.js';

export interface CellDifference {
  readonly row: number;
  readonly col: number;
  /** Absent where that side has no such cell. */
  readonly expected?: string;
  readonly found?: string;
}

export function differingCell(
  { cellsOf, printedCells = cellsOf }: Reference,
  expected: Board,
  found: Board,
): CellDifference | undefined {
  for (let row = 0; row < Math.max(expected.length, found.length); row++) {
    if (expected[row] === found[row]) continue;
    const [want, got] = [expected, found].map((board) => cellsOf(board[row] ?? ''));
    for (let col = 0; col < Math.max(want.length, got.length); col++) {
      if (want[col] === got[col]) continue;
      return { row, col, expected: want[col], found: printedCells(found[row] ?? '')[col] };
    }
  }
  return undefined;
}

/** Where two boards with the same cells first differ in their spacing. */
export function differingSpace(
  { cellsOf }: Reference,
  expected: Board,
  found: Board,
): CellDifference | undefined {
  const row = expected.findIndex((line, index) => line !== found[index]);
  if (row < 0) return undefined;
  let same = 0;
  while (expected[row][same] === found[row][same]) same++;
  const cells = cellsOf(expected[row]);
  const col = Math.min(cellsOf(expected[row].slice(0, same)).length, cells.length - 1);
  return { row, col, expected: cells[col], found: cells[col] };
}

/** How many boards agree from the start, or Infinity if the two sides agree altogether. */
export function agreement(
  reference: Reference,
  boards: Iterable<Board>,
  found: readonly Board[],
): number {
  let count = 0;
  for (const board of boards) {
    if (count === found.length || differingCell(reference, board, found[count])) return count;
    count++;
  }
  return count === found.length ? Infinity : count;
}

/** The last board alone, or the first and the last. */
export function ends<Item>(items: Iterable<Item>, count: number): Item[] {
  const kept: Item[] = [];
  for (const item of items) kept[Math.min(kept.length, count - 1)] = item;
  return kept;
}
