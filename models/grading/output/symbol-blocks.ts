import { MAX_SIDE } from '../../core/limits.js';
import type { Output, OutputLine } from './output.js';
import type { PrintedRow } from './printed-board.js';

// Finds the stretches of an output that may hold boards of symbols, as the maze and the fire print.

/** How a game's boards are written. */
export interface Alphabet {
  /** Matches each cell of a row. It has the `g` flag. */
  readonly cell: RegExp;
  /** Whether a cell is one that the game usually prints. */
  isOwn(cell: string): boolean;
  /** Whether a line of another width, right beside a board, is just other text. */
  isAside(row: Candidate): boolean;
  /** Whether a symbol just before a row, on the same line, can be the end of a prompt. */
  mayEndPrompt(symbol: string): boolean;
}

/** A line that may be a row. */
export interface Candidate extends PrintedRow {
  /** How many of its cells are the game's own symbols. */
  readonly own: number;
}

/** Lines in a row that have no words. */
export interface Block {
  /** The line above. With redirected input nothing ends a prompt, so a first row can trail it. */
  readonly lead?: OutputLine;
  readonly lines: Candidate[];
}

/** No board has a longer row. */
const LONGEST_ROW = MAX_SIDE * 8;
/** Three different letters make a line one of words. `xxB` is still a row. */
const LETTER = /\p{L}/gu;
/** The `>` of a prompt, or the start of a heading such as `t = 0`. */
const PROMPT_SIGN = />|\p{L} ?=/u;
/** What stands between two rows: a line end, and perhaps spaces or a frame. */
const NEXT_LINE = /^[^\n\f]*\n[^\n\f]*$/;
/** What stands between two rows with a blank line between them. */
const NEXT_BUT_ONE = /^[^\n\f]*\n[^\n\f]*\n[^\n\f]*$/;

function hasWords(text: string): boolean {
  const letters = new Set<string>();
  for (const [letter] of text.matchAll(LETTER)) {
    if (letters.add(letter).size > 2) return true;
  }
  return false;
}

export function candidate(line: OutputLine, alphabet: Alphabet): Candidate {
  const cells = line.text.match(alphabet.cell) ?? [];
  let own = 0;
  for (const cell of cells) if (alphabet.isOwn(cell)) own++;
  return { text: line.text, start: line.start, end: line.end, cells, own };
}

/** The last cells of a line, and the symbol before them. */
export function tailOf(
  line: OutputLine,
  count: number,
  alphabet: Alphabet,
): { row: Candidate; before?: string } | undefined {
  const from = Math.max(0, line.text.length - Math.min(LONGEST_ROW, count * 16 + 16));
  const matches = [...line.text.slice(from).matchAll(alphabet.cell)];
  if (matches.length < count) return undefined;
  const at = from + matches[matches.length - count].index;
  const tail = { text: line.text.slice(at), start: line.start + at, end: line.end };
  return { row: candidate(tail, alphabet), before: matches[matches.length - count - 1]?.[0] };
}

/** `undefined` for a prompt, a sentence or an echoed answer, such as `Move:`, `>` or `up`. */
function asCandidate(line: OutputLine, alphabet: Alphabet): Candidate | undefined {
  if (line.text.length > LONGEST_ROW || PROMPT_SIGN.test(line.text) || hasWords(line.text))
    return undefined;
  const row = candidate(line, alphabet);
  return row.own || row.cells.length > 2 ? row : undefined;
}

/** A blank line parts two blocks, unless it is the double spacing of rows that each stand alone. */
function* partedAtBlanks(
  { lead, lines }: Block,
  followsBlank: readonly boolean[],
): Generator<Block> {
  const touches = (upper: number): boolean =>
    followsBlank[upper + 1] === false &&
    lines[upper]?.own > 0 &&
    lines[upper + 1].own > 0 &&
    lines[upper].cells.length === lines[upper + 1].cells.length;
  let from = 0;
  for (let at = 1; at <= lines.length; at++) {
    if (at < lines.length && !(followsBlank[at] && (touches(at - 2) || touches(at)))) continue;
    yield { lead: from ? undefined : lead, lines: lines.slice(from, at) };
    from = at;
  }
  // A board may have only one row, at the end of a prompt.
  if (lead && !lines.length) yield { lead, lines };
}

export function* blocksIn(output: Output, alphabet: Alphabet): Generator<Block> {
  let block: Block = { lines: [] };
  let followsBlank: boolean[] = [];
  let previousEnd = 0;
  for (const line of output.lines()) {
    const between = output.text.slice(previousEnd, line.start);
    previousEnd = line.end;
    const row = asCandidate(line, alphabet);
    const skipsOne = NEXT_BUT_ONE.test(between);
    if (!row || !(skipsOne || NEXT_LINE.test(between))) {
      yield* partedAtBlanks(block, followsBlank);
      block = { lead: row ? undefined : line, lines: [] };
      followsBlank = [];
    }
    if (!row) continue;
    block.lines.push(row);
    followsBlank.push(skipsOne);
  }
  yield* partedAtBlanks(block, followsBlank);
}

/** One visible character that is not spacing or framing, as in `| 1, 0 |` or `['#', '.']`. */
export const SYMBOL = /(?!\ufe0f)[^\s,|[\]'"]/gu;
