import { checkLength } from '../core/settings.js';
import { type FileKind, readerProblem } from './problems.js';

export interface Line {
  /** Counts from 1, as editors do. */
  readonly number: number;
  readonly text: string;
}

/** Two different letters side by side. `XXXX` is a drawing and a lone `l` is a slip. */
export const WORD = /(\p{L})(?!\1)\p{L}/u;

/** The start of a page, such as `<!doctype html>`. */
const WEB_PAGE = /^\s*<(!doctype|!--|\?xml|html|head|body|meta|title|h1|div|p>)/i;

/** A byte-order mark or a space without width. */
const INVISIBLE = /[\ufeff\u200b]/g;

/** Any line end, even `\r\r\n` from a file that was converted twice. */
const LINE_END = /\r\r\n|\r\n|[\r\n\u0085\u2028\u2029]/;

/** Three backticks, perhaps with a language after them. */
const FENCE = /^\s*```\w*\s*$/;

/** A space such as U+00A0. */
const ODD_SPACE = /[^\S \t]/g;

/** The lines that are not empty, with every kind of space but the tab made a plain one. */
export function readLines(text: string, kind: FileKind): Line[] {
  checkLength(text.length);
  if (text.includes('\0')) throw readerProblem('fileBinary', { kind });
  if (WEB_PAGE.test(text)) {
    throw readerProblem('fileHtml', { kind });
  }
  const lines: Line[] = [];
  text
    .replace(INVISIBLE, '')
    .split(LINE_END)
    .forEach((line, index) => {
      // Fences come along when a grid is copied from a Markdown page.
      if (line && !FENCE.test(line))
        lines.push({ number: index + 1, text: line.replace(ODD_SPACE, ' ') });
    });
  return lines;
}

/** `Maze` and `1` in `Maze, 1`. */
const TOKEN = /[^\s,;"'[\]{}]+/g;

/** `//` or `# `. */
const COMMENT_START = /^\s*(\/\/|# )/;

/** Four letters in a row, such as `maze`. */
const LONG_WORD = /\p{L}{4}/u;

/** A title holds words. A line that is mostly cell symbols is a mistyped row, words or not. */
export function isTitle(text: string, symbols: string): boolean {
  if (!WORD.test(text)) return false;
  const tokens = text.match(TOKEN) ?? [];
  const shareOfCells = (parts: string[]): number =>
    parts.filter((part) => part.length === 1 && symbols.includes(part)).length / parts.length;
  // "Maze 1" is a title and "1 one" is not, so a line that begins like a row needs less.
  const looksLikeRow = (parts: string[]): boolean =>
    shareOfCells(parts) > 0.5 || (shareOfCells(parts) === 0.5 && /^\d$/.test(parts[0]));
  // A comment such as "# 1 = corridor" or "# My maze #" has a real word among its symbols.
  if (COMMENT_START.test(text) && LONG_WORD.test(text)) return true;
  return !looksLikeRow(tokens) && !(tokens.length < 3 && looksLikeRow([...tokens.join('')]));
}

/** What comes before an array, such as `int[][] map = new int[][]` or `grid = np.array(`. */
const DECLARATION = /^[^=]*[\w\]] *= *(new \w+[ [\]\d]*(?=\{|$)|[\w.]+\((?=\[)|(?=[[{(]))/;

/** `// row 1`, or `# row 1` after a closing bracket. */
const END_COMMENT = /(\/\/|#(?<=[\]}],? +#)).*/;

/** Blanks out the code around an array literal. Columns keep their places. */
export function withoutCode({ number, text }: Line): Line {
  const blank = (code: string): string => ' '.repeat(code.length);
  return {
    number,
    text: text.replace(DECLARATION, blank).replace(END_COMMENT, ''),
  };
}
