import { contains, type Point, range, type Size } from '../../core/grid.js';
import { excerpt, problemsFrom } from '../../core/problem.js';

export const ignitionProblems = {
  notIgnition:
    'ignition is "{found}", but must be row,col pairs or one of: top-row, left-column, center, none.',
  ignitionOffGrid:
    'ignition has {found}, which is off the grid: rows go from 0 to {lastRow} and columns from 0 to {lastCol}.',
};
const problem = problemsFrom(ignitionProblems);

export const USUAL_IGNITION = 'top-row';

/** A row and a column, such as `3,-1`. */
const PAIR = /^-?\d+,-?\d+$/;

const PATTERNS = new Map<string, (size: Size) => Point[]>([
  ['top-row', ({ cols }) => range(cols, (col) => [0, col])],
  ['left-column', ({ rows }) => range(rows, (row) => [row, 0])],
  ['center', ({ rows, cols }) => [[rows >> 1, cols >> 1]]],
  ['none', () => []],
]);

/** The setting in its one plain spelling: `(0, 1); (2, 3)` becomes `0,1 2,3`. */
export function readIgnition(value: unknown): string {
  const pattern = String(value ?? '')
    .toLowerCase()
    .replace(/[\s;()]+/g, ' ')
    .replace(/ ?, ?/g, ',')
    .trim();
  if (!pattern) return USUAL_IGNITION;
  const isList = pattern.split(' ').every((pair) => PAIR.test(pair));
  if (isList || PATTERNS.has(pattern)) return pattern;
  throw problem('notIgnition', { found: excerpt(value) });
}

export function ignitionPoints(pattern: string, size: Size): Point[] {
  return (
    PATTERNS.get(pattern)?.(size) ??
    pattern.split(' ').map((pair) => pair.split(',').map(Number) as [number, number])
  );
}

export function checkIgnition(pattern: string, size: Size): void {
  if (PATTERNS.has(pattern)) return;
  const outside = ignitionPoints(pattern, size).find((point) => !contains(size, ...point));
  if (!outside) return;
  const last = { lastRow: size.rows - 1, lastCol: size.cols - 1 };
  throw problem('ignitionOffGrid', { found: excerpt(outside), ...last });
}
