import { type Line, VALUE } from './lines.js';

/** Two different letters side by side. `XXXX` is a drawing and a lone `l` is a slip. */
export const WORD = /(\p{L})(?!\1)\p{L}/u;

/** A real word after `#`, as in `# 1 = corridor` or `# My maze #`. */
const COMMENT = /^\s*# .*\p{L}{4}/u;

/** The start of a line is enough to judge it by. */
export const sampleOf = ({ text }: Line): string => text.trimStart().slice(0, 200);

/** A title holds words. A line that is mostly cell symbols is a mistyped row, words or not. */
export function isTitle(line: Line, symbols: readonly string[]): boolean {
  const text = sampleOf(line);
  if (!WORD.test(text)) return false;
  const values = text.match(VALUE) ?? [];
  const characters = [...values.join('')];
  const shareOfCells = (parts: string[]): number =>
    parts.filter((part) => symbols.includes(part)).length / parts.length;
  // "Maze 1" is a title and "1 one" is not, so a line that begins like a row needs less.
  const looksLikeRow = (parts: string[]): boolean =>
    shareOfCells(parts) > 0.5 || (shareOfCells(parts) === 0.5 && /^\d$/.test(parts[0]));
  const isPackedRow = values.length < 3 ? looksLikeRow(characters) : shareOfCells(characters) > 0.8;
  return COMMENT.test(text) || !(looksLikeRow(values) || isPackedRow);
}
