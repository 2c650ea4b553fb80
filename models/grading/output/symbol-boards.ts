import type { Size } from '../../core/grid.js';
import type { OutputLine } from './output.js';
import { printedBoard, type PrintedBoard } from './printed-board.js';
import { type Alphabet, type Block, type Candidate, tailOf } from './symbol-blocks.js';
import { commonest } from './tally.js';

// Cuts a block of lines into boards.

/** A line that counts as a row by itself has at least this share of the game's own symbols. */
const LEAST_OWN = 0.5;

/** Spaces between a row's last two cells, as in `1 0 2`. */
const SPACED_END = /[\s,|]\S{1,2}[\]|'"]*$/;

const isSpacedAlike = (one: Candidate, other: Candidate): boolean =>
  SPACED_END.test(one.text) === SPACED_END.test(other.text);
const isLetter = (symbol: string): boolean => symbol.toLowerCase() !== symbol.toUpperCase();
const isSolid = ({ own, cells }: Candidate): boolean => own > 0 && own >= cells.length * LEAST_OWN;
const isUniform = ({ cells }: Candidate): boolean => cells.every((cell) => cell === cells[0]);
/** A line such as `-----`. */
const isRule = (row: Candidate): boolean =>
  !row.own && isUniform(row) && (!SPACED_END.test(row.text) || '-=_'.includes(row.cells[0]));

/** The row that ends a line after a prompt, if there is one of that width and spaced like the next. */
function rowAfterPrompt(
  line: OutputLine,
  next: Candidate | undefined,
  cols: number,
  alphabet: Alphabet,
): Candidate | undefined {
  const tail = tailOf(line, cols, alphabet);
  if (!tail || (tail.before && !alphabet.mayEndPrompt(tail.before))) return undefined;
  const { row } = tail;
  if (next && !isSpacedAlike(row, next)) return undefined;
  const odd = new Set(row.cells.filter((cell) => !alphabet.isOwn(cell)));
  return odd.size <= ([...odd].some(isLetter) ? 1 : 2) ? row : undefined;
}

/** Whether the line above a block plainly ends with a row, whatever the number of rows under it. */
function plainLeadRow(
  { lead, lines }: Block,
  cols: number,
  alphabet: Alphabet,
): Candidate | undefined {
  const tail = lead && tailOf(lead, cols, alphabet);
  if (!lead || !tail || tail.row.own < cols) return undefined;
  const { row, before = '' } = tail;
  const isSpaced = SPACED_END.test(row.text);
  if (lines.length && !isSpacedAlike(row, lines[0])) return undefined;
  // These are ordinary text: `Loading.....`, `### Maze ###`, `Step 12` and `ignite 1 1`.
  const isOrnament = isUniform(row) && (row.cells[0] === '.' || lead.text[0] === row.cells[0]);
  const isShort = cols < 3 && (!isSpaced || isLetter(before));
  return isOrnament || isShort ? undefined : row;
}

/** Boards of the size that use up all the lines but those that may be skipped. */
function cutExactly(
  lines: readonly Candidate[],
  { rows, cols }: Size,
  alphabet: Alphabet,
  maySkipFitting: (row: Candidate) => boolean,
): PrintedBoard[] | undefined {
  const boards: PrintedBoard[] = [];
  const fits = (row?: Candidate): boolean => row?.cells.length === cols;
  /** How many lines in a row, from each one on, have the right width. */
  const fitting = new Int32Array(lines.length + 1);
  for (let at = lines.length - 1; at >= 0; at--)
    fitting[at] = fits(lines[at]) ? fitting[at + 1] + 1 : 0;

  for (let at = 0; at < lines.length;) {
    const line = lines[at];
    const isSkippable = fits(line)
      ? maySkipFitting(line)
      : !isSolid(line) || alphabet.isAside(line);
    // A longer line is a prompt and a first row only if the board would otherwise be a row short.
    const isOneShort = fitting[at + 1] % rows === rows - 1;
    const afterPrompt =
      line.own < line.cells.length && !fits(line) && isOneShort
        ? rowAfterPrompt(line, lines[at + 1], cols, alphabet)
        : undefined;
    const first = fits(line) && !isSkippable ? line : afterPrompt;
    if (first && fitting[at + 1] >= rows - 1 && (rows > 1 || isSolid(first))) {
      boards.push(printedBoard([first, ...lines.slice(at + 1, at + rows)]));
      at += rows;
    } else if (isSkippable) at++;
    else return undefined;
  }
  return boards;
}

/** The boards in a block, if they all have the given size. */
export function boardsOfSize(
  block: Block,
  size: Size,
  alphabet: Alphabet,
): PrintedBoard[] | undefined {
  const { lead, lines } = block;
  if (!lines.length && size.rows > 1) return undefined;
  const plain = plainLeadRow(block, size.cols, alphabet);
  const possible =
    lead && lines.length ? rowAfterPrompt(lead, lines[0], size.cols, alphabet) : undefined;
  const readings = plain
    ? [[plain, ...lines]]
    : [lines, ...(possible ? [[possible, ...lines]] : [])];
  // A rule or an echoed line may happen to be as wide as a board, and so may a row of odd symbols.
  for (const maySkip of [(row: Candidate) => !row.own, isRule, () => false]) {
    for (const reading of readings) {
      const boards = cutExactly(reading, size, alphabet, maySkip);
      if (boards?.length) return boards;
    }
  }
  return undefined;
}

/**
 * A block as one board of whatever shape it has, without the other text at its ends. If it is
 * nearly of the `expected` size, a row with a cell too few or too many is still one of its rows.
 */
export function boardAsPrinted(
  block: Block,
  alphabet: Alphabet,
  expected?: Size,
): PrintedBoard | undefined {
  const widths = block.lines.filter(isSolid).map(({ cells }) => cells.length);
  const isNearly = expected && widths.includes(expected.cols) && widths.length <= expected.rows;
  const cols = isNearly && expected.cols > 2 ? expected.cols : commonest(widths);
  if (!cols) return undefined;
  const isDamaged = (row: Candidate): boolean =>
    !!isNearly &&
    row.cells.length > 1 &&
    Math.abs(row.cells.length - cols) === 1 &&
    row.own === row.cells.length;
  const belongs = (row: Candidate): boolean =>
    row.cells.length === cols
      ? !isRule(row)
      : isSolid(row) && (isDamaged(row) || !alphabet.isAside(row));
  const first = block.lines.findIndex(belongs);
  const rows = block.lines.slice(first, block.lines.findLastIndex(belongs) + 1);
  const above = first ? block.lines[first - 1] : block.lead;
  const leadRow = plainLeadRow({ lead: above, lines: rows }, cols, alphabet);
  if (!leadRow && rows[0].cells.length > cols && rows[0].own < rows[0].cells.length) {
    rows[0] = rowAfterPrompt(rows[0], rows[1], cols, alphabet) ?? rows[0];
  }
  return printedBoard(leadRow ? [leadRow, ...rows] : rows);
}
