import type { Size } from '../../models/core/grid.js';
import { attempt, Problem } from '../../models/core/problem.js';

/** Two lines that are plainly rows, such as `0 1 1` and `#..#`. */
const TWO_ROWS = /^[ \t]*[012#][012#., \t]{2,}\n[ \t]*[012#][012#., \t]{2,}$/m;

/**
 * Whether the text between an element's tags is meant as its file, and is no fallback such as
 * "Loading…". A damaged file counts, so that its fault is reported.
 */
export function isInlineFile(text: string, read: (text: string) => Size): boolean {
  const grid = attempt(() => read(text));
  return grid instanceof Problem ? TWO_ROWS.test(text) : grid.rows > 1 && grid.cols > 1;
}
