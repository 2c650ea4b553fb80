// Finds the rows of an array literal in Java, C or Python, among whatever code surrounds it.
import { hasValue, type Line, linesIn, MOST_LINES, placeOf } from './lines.js';
import { type FileKind, pastTheLimit, readerProblem } from './problems.js';
import { WORD } from './titles.js';

const STRING = /"[^"\n]*"|'[^'\n]*'/g;
/** `// row 1` or a block comment. An unclosed one is matched too, so that it is searched only once. */
export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
/** `# row 1`, but not the walls of `[#, ., #]`. */
const HASH_COMMENT = /#(?<![^\s,\]})]#)(?! *[,\]}]).*/;
/** Code that may stand in or against an array: `new int[]`, `m[3][3]`, `list` and `.toCharArray()`. */
const CODE = /(?:new \w+|\w)(?: *\[\w*\])+|list(?=\()|\.toCharArray\(\)/;
const STRING_OR_NOISE = new RegExp(
  [STRING, COMMENT, HASH_COMMENT, CODE].map(({ source }) => source).join('|'),
  'g',
);

export const isUnclosed = (match: string): boolean =>
  match.startsWith('/*') && !match.endsWith('*/');

/** Blanks what was matched, unless it is data after all. Every character keeps its place. */
function blanked(match: string): string {
  if (isUnclosed(match) || `"'`.includes(match[0])) return match;
  return match.includes('\n') ? match.replace(/./g, ' ') : ' '.repeat(match.length);
}

const BRACKET = /[[\]{}()]/;
/** `{{` or `[ (`. A round bracket opens an array only where it cannot be a call. */
const OPENING = /(?:[[{]|\((?<=(?:^|=|return) *\())[\s[{(]*/gm;
/** `{{`, `["`, or one bracket where a value may stand, unlike that of `Maze [5 x 5]` or `#[#`. */
const ARRAY_START = /(?<=(?:^|[=(:]|return)[ \t]*).|.\s*[[{("']/my;
/** What follows the bracket of a block, such as `return` or `int x`. */
const STATEMENT = /^(?:\p{L}{2}\w*\b(?! *,)|[\]})@]|$)/u;
/** The comma after a row's last value. That of `[#,  ]` comes before a blank cell. */
const LAST_COMMA = /(["']),\s*$|,$/;

/** Without inner brackets, the rows are strings, or end with their lines or, in `[0 1; 1 0]`, a `;`. */
function flatRows(inside: Line): Line[] {
  const start = inside.text.slice(0, MOST_LINES);
  if (start.match(STRING)?.some(({ length }) => length > 3))
    return linesIn(inside, /"[^"\n]*"|'[^'\n]*'|[^\s,;+]+/g);
  return linesIn(inside, /\d[ ,]+\d/.test(start) ? /[^\n;]+/g : /.+/g).filter(({ text }) =>
    /[^\s,]/.test(text),
  );
}

interface Literal {
  readonly rows: Line[];
  readonly isNested: boolean;
  /** Nothing comes before it on its line. */
  readonly standsAlone: boolean;
  readonly end: number;
}

/** Arrays that follow one another, as printed rows do, count as one. */
function literalAt(file: string, start: number): Literal {
  const rows: Line[] = [];
  let [at, depth, isNested] = [start, 0, false];
  for (const { 0: bracket, index } of file.slice(start).matchAll(/[[\]{}()]|$/g)) {
    const text = file.slice(at, start + index);
    const hasContent = /[^\s,;]/.test(text);
    const hasComma = text.includes(',');
    if (!depth && (hasContent || (isNested && !hasComma))) break;
    const opens = /[[{(]/.test(bracket);
    const isBlankRow = hasComma && !opens && /[[{(]/.test(file[at - 1]);
    const row = { file, at: at + text.search(/\S|$/), text: text.trimStart() };
    if (hasContent && depth === 1) rows.push(...flatRows(row));
    else if (hasContent || isBlankRow) rows.push(row);
    depth = Math.max(0, depth + (opens ? 1 : -1));
    isNested ||= depth > 1;
    at = start + index + 1;
    if (rows.length > MOST_LINES) break;
  }
  const standsAlone = /\n[ \t]*$/.test(file.slice(Math.max(0, start - 80), start));
  return { rows, isNested, standsAlone, end: at };
}

/** The lines between two places that are no code, such as a header. */
function bareLines(file: string, at: number, end?: number): Line[] {
  return linesIn({ file, at, text: file.slice(at, end) }).filter(
    (line) => hasValue(line) && !WORD.test(line.text) && !/[=():]/.test(line.text),
  );
}

/** A word or a negative number, as in a list of names or of steps. */
const NOT_CELLS = /\p{L}{4}|-\d/u;

/** A program has other arrays too, such as `start = {0, 0}`. One that could also be the grid is refused. */
function gridAmong(literals: readonly Literal[], kind: FileKind): Literal | undefined {
  const sizeOf = ({ rows }: Literal): number => {
    const text = rows.map((row) => row.text).join();
    return NOT_CELLS.test(text) ? 0 : text.length;
  };
  const [grid] = literals
    .filter(({ rows, isNested }) => isNested || rows.length > 1)
    .sort((one, other) => sizeOf(other) - sizeOf(one));
  const half = grid && sizeOf(grid) / 2;
  const isGridLike = (literal: Literal): boolean =>
    literal.standsAlone ||
    literal.rows[0].text.split(',', 3).length > 2 ||
    (literal.rows.length > 1 && sizeOf(literal) > half);
  const second =
    grid && literals.filter((one) => one === grid || (sizeOf(one) && isGridLike(one)))[1];
  if (second) throw readerProblem('fileTwoArrays', { kind, ...placeOf(second.rows[0]) });
  return grid;
}

/** The rows of the text's array, after any header. It is `undefined` if the text is no array. */
export function arrayLines(text: string, kind: FileKind): Line[] | undefined {
  const brackets = text.split(BRACKET, 4 * MOST_LINES).length - 1;
  if (!brackets) return undefined;
  if (brackets > 3 * MOST_LINES) throw pastTheLimit(kind);

  const file = text.replace(STRING_OR_NOISE, blanked);
  const literals: Literal[] = [];
  const bare: Line[] = [];
  let [end, count] = [0, 0];
  for (const { 0: opening, index } of file.matchAll(OPENING)) {
    ARRAY_START.lastIndex = index;
    const follows = file.slice(index + opening.length).slice(0, 40);
    if (index < end || STATEMENT.test(follows) || !ARRAY_START.test(file)) continue;
    const literal = literalAt(file, index);
    if (literal.rows.length) literals.push(literal);
    bare.push(...bareLines(file, end, index));
    end = literal.end;
    count += literal.rows.length;
    if (count + bare.length > MOST_LINES + 3) throw pastTheLimit(kind);
  }
  if (!count) return undefined;
  bare.push(...bareLines(file, end));
  // One row among other lines, or a bracket that nothing closes, is a slip in a plain file.
  const [{ isNested }] = literals;
  const isSlip = count === 1 ? text.trim().includes('\n') : brackets === 1 && !/["']/.test(text);
  if ((isSlip && !isNested) || bare.length > 2) return undefined;

  const grid = gridAmong(literals, kind);
  return [...bare, ...(grid?.rows ?? literals.flatMap(({ rows }) => rows))]
    .sort((one, other) => one.at - other.at)
    .map((row) => ({ ...row, text: row.text.replace(LAST_COMMA, '$1') }));
}
