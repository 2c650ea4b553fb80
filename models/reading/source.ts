// A file is read in three steps. Here its text becomes lines. digits.ts or drawing.ts makes of those
// a table of symbols, and table.ts a grid, or a message about the first place that is at fault.
import { MAX_SIDE } from '../core/limits.js';
import { cleanText, hasValue, type Line, linesIn, MOST_LINES } from './lines.js';
import { arrayLines, COMMENT, isUnclosed } from './literal.js';
import { type FileKind, pastTheLimit } from './problems.js';
import { isTitle, sampleOf } from './titles.js';

export interface Source {
  readonly kind: FileKind;
  readonly lines: readonly Line[];
  /** An array has no titles, and none of its blanks is a margin. */
  readonly isArray: boolean;
}

/** Enough for the widest row of NumPy's `1.000000000000000000e+00`. */
const LONGEST_ROW = 32 * MAX_SIDE;

/** Only a large grid's header allows more lines, or longer ones, than a grid has rows. */
function promisesMuch(lines: readonly Line[]): boolean {
  const top = lines.filter((line) => hasValue(line) && !isTitle(line, ['0', '1'])).slice(0, 2);
  const [rows, cols = 0] = top.map(sampleOf).join().match(/\d+/g)?.map(Number) ?? [];
  return rows <= MAX_SIDE && rows * Math.max(rows, cols) > MAX_SIDE;
}

function plainLines(text: string, symbols: readonly string[]): Line[] {
  // In a drawing, blanks in the place of a comment would be corridors.
  const cut = (comment: string): string =>
    isUnclosed(comment) ? comment : comment.replace(/.+/g, '');
  const file = symbols.includes('/') ? text : text.replace(COMMENT, cut);
  return linesIn({ file, at: 0, text: file });
}

/** @param symbols Those that the cells may hold. */
export function sourceOf(text: string, kind: FileKind, symbols: readonly string[]): Source {
  const clean = cleanText(text, kind);
  const inArray = arrayLines(clean, kind);
  const lines = inArray ?? plainLines(clean, symbols);
  const isOversize = (line: Line, index: number): boolean =>
    (index >= MOST_LINES || line.text.trim().length > LONGEST_ROW) && hasValue(line);
  const isLarge = lines.some(isOversize);
  if (isLarge && !promisesMuch(lines)) throw pastTheLimit(kind);
  return { kind, lines: isLarge ? lines : lines.slice(0, MOST_LINES), isArray: !!inArray };
}
