import { emptyGrid, type Grid } from '../core/grid.js';
import { problemsFrom } from '../core/problem.js';
import { checkAgainstHeader, checkNotSwapped, type Row } from './layout.js';
import { isTitle, type Line, withoutCode, WORD } from './lines.js';
import { checkSize, readerProblem } from './problems.js';

export const drawingProblems = {
  twoStarts: 'Line {line} has a second start. A maze has only one.',
  twoExits: 'Line {line} has a second exit. A maze has only one.',
};
const problem = problemsFrom(drawingProblems);

const STARTS = 'SAsa';
const EXITS = 'EFGBefgb';

export interface Drawing extends Grid {
  start?: number;
  exit?: number;
}

const symbolsWith = (wall: string): string => `#.${wall}${STARTS}${EXITS}`;

/** Anything that a closing line such as `};` lacks. */
const NOT_PUNCTUATION = /[^\s,;"'[\]{}()]/;

/** The last line of data tells: titles and headers come first, and so cannot mislead. */
export function isDrawing(lines: readonly Line[], wall: string): boolean {
  const symbols = symbolsWith(/\d/.test(wall) ? '' : wall);
  const last = lines.findLast(
    ({ text }) => NOT_PUNCTUATION.test(text) && !(WORD.test(text) && isTitle(text, symbols)),
  );
  let balance = 0;
  for (const symbol of last?.text ?? '') {
    if (symbols.includes(symbol)) balance++;
    else if (symbol >= '0' && symbol <= '9') balance--;
  }
  return balance > 0 || (balance === 0 && !!last && !/\d/.test(last.text));
}

/** The `{` and the `},` of `{"#", "."},`. */
const ROW_BRACKETS = /^\s*[[{]+|[\]}][\]},;\s]{0,200}$/g;

/** `"#"` or `'#'`. */
const QUOTED = /^(["'])(.*)\1$/;

/** Spreadsheet and array rows become plain ones, in which an empty cell is a space. */
function withoutDelimiters({ number, text }: Line): Line {
  const cells = text.replace(ROW_BRACKETS, '').split(/[\t,;]/);
  const plain = cells.map((cell) => cell.trim().replace(QUOTED, '$2') || ' ');
  return { number, text: plain.join('') };
}

function fewest(lines: readonly Line[], count: (text: string) => number): number {
  return lines.reduce((least, { text }) => Math.min(least, count(text)), Infinity);
}

/** A sign of a spreadsheet or an array, such as the comma in `#,.`. */
const DELIMITER = /[\t,;"']/;

/** Two characters at a time: `# ` and `. ` in `# . #`. */
const CELL_AND_GAP = /(.)(.?)/g;

/** Takes off the margins that all lines share, and any spaces that only separate cells. */
function drawnRows(source: readonly Line[]): Row[] {
  const delimited = source.some(({ text }) => DELIMITER.test(text.trim()));
  const lines = source.map((line) =>
    delimited ? withoutDelimiters(line) : { ...line, text: line.text.replaceAll('\t', ' ') },
  );
  const inked = lines.filter(({ text }) => text.trim());
  if (!inked.length) throw readerProblem('fileEmpty', { kind: 'maze' });
  const left = fewest(inked, (text) => text.search(/\S/));
  const padding = fewest(inked, (text) => text.length - text.trimEnd().length);
  const right = -fewest(inked, (text) => -text.trimEnd().length);
  // Where dots are the corridors, spaces at the end of a line mean nothing.
  const dotted = inked.some(({ text }) => text.includes('.'));
  const isOpenRow = ({ number, text }: Line): boolean =>
    !dotted &&
    !delimited &&
    text.length >= right &&
    number > inked[0].number &&
    number < inked[inked.length - 1].number;

  const rows = lines
    .filter((line) => line.text.trim() || isOpenRow(line))
    .map(({ number, text }) => ({
      line: number,
      values: (dotted ? text.trimEnd() : text.slice(0, text.length - padding)).slice(left, right),
    }));
  const spaced =
    !delimited && rows.every(({ values }) => !values.replace(CELL_AND_GAP, '$2').trim());
  return spaced
    ? rows.map((row) => ({ ...row, values: row.values.replace(CELL_AND_GAP, '$1') }))
    : rows;
}

/** Anything that an opening line such as `{` lacks. */
const NOT_OPENING = /[^\s,;"'[{]/;

/** `5 6`, `5,6` or `5x6`. */
const SIZE_LINE = /^[\s"']*\d[\d\s,;"'x×]*$/i;

/** Reads a maze drawn in characters. Corridors become 1 and walls 0. */
export function readDrawing(source: readonly Line[], wall: string): Drawing {
  const symbols = symbolsWith(wall);
  const lines = source.map(withoutCode);
  const numbers: number[] = [];
  const first = lines.findIndex(({ text }) => {
    if (isTitle(text, symbols) || !NOT_OPENING.test(text)) return false;
    const isHeader = numbers.length < 2 && SIZE_LINE.test(text);
    if (isHeader) numbers.push(...text.split(/\D+/, 4).filter(Boolean).map(Number));
    return !isHeader;
  });
  const rows = drawnRows(first < 0 ? [] : lines.slice(first));

  let size = {
    rows: rows.length,
    cols: rows.reduce((most, row) => Math.max(most, row.values.length), 0),
  };
  let rewrapped = false;
  if (numbers.length) {
    const header = { rows: numbers[0], cols: numbers[1] ?? numbers[0] };
    checkNotSwapped(header, size);
    rewrapped = size.rows !== header.rows || size.cols !== header.cols;
    if (rewrapped) checkAgainstHeader('maze', header, rows);
    size = header;
  }
  checkSize('maze', size);

  const drawing: Drawing = emptyGrid(size.rows, size.cols);
  let cell = 0;
  rows.forEach(({ line, values }, row) => {
    if (!rewrapped) cell = row * size.cols;
    for (let col = 0; col < values.length; col++, cell++) {
      const found = values[col];
      if (found === '#' || found === wall) continue;
      drawing.cells[cell] = 1;
      if (found === '.' || found === ' ') continue;
      if (STARTS.includes(found)) {
        if (drawing.start !== undefined) throw problem('twoStarts', { line });
        drawing.start = cell;
      } else if (EXITS.includes(found)) {
        if (drawing.exit !== undefined) throw problem('twoExits', { line });
        drawing.exit = cell;
      } else {
        const character =
          1 + (source.find(({ number }) => number === line)?.text.indexOf(found) ?? 0);
        const allowed = `${wall || '#'}, ., S, E`;
        throw readerProblem('fileValue', { line, column: col + 1, character, found, allowed });
      }
    }
  });
  return drawing;
}
