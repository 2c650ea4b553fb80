import type { Output, OutputLine } from '../../output/output.js';
import { printedBoard, type PrintedBoard, type PrintedRow } from '../../output/printed-board.js';
import { seatCell } from './program.js';

/** One seat, such as `(  |`, `( 1|` or `(W2|`. */
const SEAT = /\([^(|]{0,6}\|/g;
/** Seats side by side, such as `(1 |(  |`. */
const SEATS = /(?:\([^(|]{0,6}\|[ \t]{0,8}){1,200}/g;
/** `1W`, which a program may print for `W1`. */
const FINDER_FIRST = /^(\d)W$/;
/** What may follow a row of one seat, such as ` 1  STAGE`. More than that makes it a key to the symbols. */
const LABEL = /^(?:[\s\d<>|-]+(?:\p{L}+[\s|]*)?)?$/u;

/** What begins a new board before a row on its line: `====` or a prompt. A label such as `Seat 2` does not. */
const BETWEEN_BOARDS = /==|\p{L}{2}[^\p{L}\n]{1,8}\p{L}|[?>]|player/iu;
/** A line between two rows, such as `----+----`. */
const RULE = /^[-+_ ]+$/;

/** The seats of a row as they were printed. */
export const printedSeats = (text: string): string[] => text.match(SEAT) ?? [];

/** What is in a seat. */
export const markIn = (seat: string): string =>
  seat.slice(1, -1).replace(/\s/g, '').replace(FINDER_FIRST, 'W$1');

export const seatsIn = (text: string): string[] =>
  printedSeats(text).map((seat) => seatCell(markIn(seat)));

/** The longest run of seats in a line, which a prompt or a label may stand beside. */
function rowIn(line: OutputLine): PrintedRow | undefined {
  let longest: RegExpExecArray | undefined;
  for (const run of line.text.matchAll(SEATS))
    if (run[0].length >= (longest?.[0].length ?? 0)) longest = run;
  if (!longest) return undefined;
  const text = longest[0].trimEnd();
  const cells = seatsIn(text);
  if (cells.length === 1 && !LABEL.test(line.text.slice(longest.index + text.length).slice(0, 80)))
    return undefined;
  const start = line.start + longest.index;
  return { text, cells, start, end: start + text.length };
}

/** A board's rows follow each other, with at most lines such as `----` between them. Boards with nothing between them can be told apart only by a known `height`. */
export function findWaldoBoards(output: Output, height?: number): PrintedBoard[] {
  const boards: PrintedBoard[] = [];
  let rows: PrintedRow[] = [];
  const endBoard = (): void => {
    const step = height && rows.length % height === 0 ? height : rows.length;
    for (let from = 0; from < rows.length; from += step)
      boards.push(printedBoard(rows.slice(from, from + step)));
    rows = [];
  };
  for (const line of output.lines()) {
    const row = line.text.includes('|') ? rowIn(line) : undefined;
    const lead = row ? output.text.slice(line.start, row.start) : line.text;
    if (row ? BETWEEN_BOARDS.test(lead) : !RULE.test(lead)) endBoard();
    if (row) rows.push({ ...row, end: line.end });
  }
  endBoard();
  return boards;
}
