import { checkLength } from '../core/settings.js';
import { type FileKind, readerProblem } from './problems.js';

export interface Line {
  /** Counts from 1, as editors do. */
  readonly number: number;
  readonly text: string;
}

/** Two different letters side by side. `XXXX` is a drawing and a lone `l` is a slip. */
export const WORD = /(\p{L})(?!\1)\p{L}/u;

/** The lines that are not empty, with every kind of space but the tab made a plain one. */
export function readLines(text: string, kind: FileKind): Line[] {
  checkLength(text.length);
  if (text.includes('\0')) throw readerProblem('fileBinary', { kind });
  if (/^\s*<(!doctype|!--|\?xml|html|head|body|meta|title|h1|div|p>)/i.test(text)) {
    throw readerProblem('fileHtml', { kind });
  }
  const lines: Line[] = [];
  text
    .replace(/[\ufeff\u200b]/g, '')
    .split(/\r\r\n|\r\n|[\r\n\u0085\u2028\u2029]/)
    .forEach((line, index) => {
      // Fences come along when a grid is copied from a Markdown page.
      if (line && !/^\s*```\w*\s*$/.test(line))
        lines.push({ number: index + 1, text: line.replace(/[^\S \t]/g, ' ') });
    });
  return lines;
}

/** A title holds words. A line that is mostly cell symbols is a mistyped row, words or not. */
export function isTitle(text: string, symbols: string): boolean {
  if (!WORD.test(text)) return false;
  const tokens = text.match(/[^\s,;"'[\]{}]+/g) ?? [];
  const shareOfCells = (parts: string[]): number =>
    parts.filter((part) => part.length === 1 && symbols.includes(part)).length / parts.length;
  // "Maze 1" is a title and "1 one" is not, so a line that begins like a row needs less.
  const looksLikeRow = (parts: string[]): boolean =>
    shareOfCells(parts) > 0.5 || (shareOfCells(parts) === 0.5 && /^\d$/.test(parts[0]));
  // A comment such as "# 1 = corridor" or "# My maze #" has a real word among its symbols.
  if (/^\s*(\/\/|# )/.test(text) && /\p{L}{4}/u.test(text)) return true;
  return !looksLikeRow(tokens) && !(tokens.length < 3 && looksLikeRow([...tokens.join('')]));
}

/** Blanks out the code around an array literal. Columns keep their places. */
export function withoutCode({ number, text }: Line): Line {
  const blank = (code: string): string => ' '.repeat(code.length);
  const declaration = /^[^=]*[\w\]] *= *(new \w+[ [\]\d]*(?=\{|$)|[\w.]+\((?=\[)|(?=[[{(]))/;
  return {
    number,
    text: text.replace(declaration, blank).replace(/(\/\/|#(?<=[\]}],? +#)).*/, ''),
  };
}
