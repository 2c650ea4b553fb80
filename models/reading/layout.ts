import type { Size } from '../core/grid.js';
import { checkSize, type FileKind, readerProblem } from './problems.js';

/** The values of one row of a file, one character each. */
export interface Row {
  readonly line: number;
  readonly values: string;
}

export function countValues(rows: readonly Row[]): number {
  return rows.reduce((count, row) => count + row.values.length, 0);
}

export function checkNotSwapped(header: Size, { rows, cols }: Size): void {
  if (header.rows !== rows && header.rows === cols && header.cols === rows) {
    throw readerProblem('fileSwapped', { ...header });
  }
}

/** With a header the values may be laid out in any way, so long as the count is right. */
export function checkAgainstHeader(kind: FileKind, header: Size, rows: readonly Row[]): void {
  checkSize(kind, header);
  const found = countValues(rows);
  const expected = header.rows * header.cols;
  if (found === expected) {
    const cols = rows[0].values.length;
    const even = rows.every((row) => row.values.length === cols);
    if (even) checkNotSwapped(header, { rows: rows.length, cols });
    return;
  }
  const isStray = (row?: Row): boolean => !!row && row.values.length !== header.cols;
  const first = rows.findIndex((row, index) => isStray(row) || index === header.rows);
  const line = rows[first]?.line ?? (rows.at(-1)?.line ?? 1) + 1;
  const counts = { kind, ...header, found, expected, line };
  if (rows.length === header.rows + 2 && isStray(rows[first]) && isStray(rows[first + 1])) {
    throw readerProblem('fileStrayLines', { ...counts, next: rows[first + 1].line });
  }
  throw readerProblem('fileCount', counts);
}

/** Without a header, the lines are the rows. */
export function sizeOfRows(kind: FileKind, rows: readonly Row[]): Size {
  // When only the first row is odd, it is the one to blame.
  const usual = rows[1]?.values.length === rows[2]?.values.length ? (rows[1] ?? rows[0]) : rows[0];
  const size = { rows: rows.length, cols: usual.values.length };
  const odd = rows.find((row) => row.values.length !== size.cols);
  if (odd) throw readerProblem('fileRagged', { ...size, line: odd.line, found: odd.values.length });
  checkSize(kind, size);
  return size;
}
