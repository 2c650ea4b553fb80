import { emptyGrid, type Grid } from '../core/grid.js';
import { excerpt, type Problem } from '../core/problem.js';
import { findHeader, type SpacedRow } from './header.js';
import { checkAgainstHeader, sizeOfRows } from './layout.js';
import { isTitle, type Line, withoutCode } from './lines.js';
import { type FileKind, readerProblem } from './problems.js';

const ZERO = '0'.charCodeAt(0);
const SEPARATORS = '\\s,;"\'[\\]{}()';
/** One value, or a run of them, such as `1` or `0110`. */
const TOKEN = new RegExp(`[^${SEPARATORS}]+`, 'g');
/** The `l` in `0 l 1`. */
const NOT_DIGIT = new RegExp(`[^\\d${SEPARATORS}]`);

/** A line with a digit, an opening bracket or two letters, unlike `---`. */
const MAY_BE_DATA = /[\d[{]|\p{L}.*\p{L}/u;

/** The `5x` of `5x6`. */
const SIZE_WITH_CROSS = /^([\s"]*\d+ *)[x×](?= *\d)/i;

/** What follows the digit in `1.0` or `1.000e+00`. */
const WHOLE_NUMBER_TAIL = /(?<=\d)(\.0*(e\+00)?|e\+00)(?![\w.])/gi;

/** The line without titles above it, and with `5x6`, `1.0` and `1.0e+00` spelled plainly. */
function dataLines(lines: readonly Line[], digits: string): Line[] {
  const plain = lines.map(withoutCode);
  const first = plain.findIndex(({ text }) => !isTitle(text, digits) && MAY_BE_DATA.test(text));
  if (first < 0) return [];
  return plain.slice(first).map(({ number, text }, index) => ({
    number,
    text: (index ? text : text.replace(SIZE_WITH_CROSS, '$1 ')).replace(
      WHOLE_NUMBER_TAIL,
      (point) => ' '.repeat(point.length),
    ),
  }));
}

/** One of `[ ] { } ( )`. The group keeps it among the pieces of a split. */
const BRACKET = /([[\]{}()])/;

/** A row ends with its line or, in a nested array literal, with its bracket. */
function splitRows(lines: readonly Line[]): SpacedRow[] {
  const rows: SpacedRow[] = [];
  let depth = 0;
  let line = 0;
  let text = '';
  const endRow = (): void => {
    const values = text.replace(/\D+/g, '');
    if (values) rows.push({ line, text, values });
    [line, text] = [0, ''];
  };
  for (const source of lines) {
    for (const piece of source.text.split(BRACKET)) {
      if (BRACKET.test(piece)) {
        depth += '[{('.includes(piece) ? 1 : -1;
        endRow();
      } else {
        if (/\d/.test(piece)) line ||= source.number;
        text += ` ${piece}`;
      }
    }
    if (depth < 2) endRow();
  }
  endRow();
  return rows;
}

/** Cells with nothing between them, such as `01101` or `01?01`. */
const PACKED_ROW = /^\d\S*\d$|^.?\d+.?$/;

function badValue({ number, text }: Line, index: number, digits: string): Problem {
  const tokens = [...text.matchAll(TOKEN)];
  const column = tokens.findLastIndex((token) => token.index <= index);
  const token = tokens[column];
  const packed = tokens.length === 1 && PACKED_ROW.test(token[0]);
  const empty = index >= token.index + token[0].length;
  return readerProblem('fileValue', {
    line: number,
    column: 1 + (packed ? index - token.index : column + Number(empty)),
    character: 1 + (packed || empty ? index : token.index),
    found: empty ? '' : packed ? text[index] : excerpt(token[0]),
    allowed: [...digits].join(', '),
  });
}

/** Throws for the first place in the lines that `find` points to. */
function refuseAny(lines: readonly Line[], digits: string, find: (text: string) => number): void {
  for (const line of lines) {
    const index = find(line.text);
    if (index >= 0) throw badValue(line, index, digits);
  }
}

/** Blanks out the header's numbers. Columns keep their places. */
function withoutNumbers(lines: readonly Line[], count: number): Line[] {
  return lines.map((line) => {
    let { text } = line;
    for (; count && /\d/.test(text); count--)
      text = text.replace(/\d+/, (n) => ' '.repeat(n.length));
    return text === line.text ? line : { number: line.number, text };
  });
}

/** The second comma of `1,,0`. */
const EMPTY_CELL = /[,;](?<=\d["' ]*[,;]["' ]*[,;])["' ]*\d/;

/** The `1` in `1 10`. */
const LONE_DIGIT = /(?<!\d)\d(?!\d)/;

/** Reads a grid of the given digits, with or without a header. */
export function readDigits(source: readonly Line[], kind: FileKind, digits: string): Grid {
  let lines = dataLines(source, digits);
  refuseAny(lines, digits, (text) => text.search(NOT_DIGIT));
  // A spreadsheet's empty cell, if skipped, would shift the rest of its row.
  refuseAny(lines, digits, (text) => text.search(EMPTY_CELL));
  let rows = splitRows(lines);
  if (!rows.length) throw readerProblem('fileEmpty', { kind });

  const header = findHeader(rows, digits);
  if (header) {
    lines = withoutNumbers(lines, header.numbers);
    rows = splitRows(lines);
  }
  // Among single digits, "10" is a wrong value, not two cells.
  refuseAny(lines, digits, (text) => (LONE_DIGIT.test(text) ? text.search(/\d\d/) : -1));
  if (header) checkAgainstHeader(kind, header, rows);
  const stranger = new RegExp(`[${digits.length}-9]`);
  refuseAny(lines, digits, (text) => text.search(stranger));

  const size = header ?? sizeOfRows(kind, rows);
  const grid = emptyGrid(size.rows, size.cols);
  let cell = 0;
  for (const { values } of rows) {
    for (let i = 0; i < values.length; i++) grid.cells[cell++] = values.charCodeAt(i) - ZERO;
  }
  return grid;
}
