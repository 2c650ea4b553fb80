import type { Board, Knowledge } from './knowledge.js';

/* eslint-disable no-control-regex -- terminal codes are made of control characters */
const CLEAR = /\x1b\[[\d;]{0,12}[HJ]|\x1bc|\f/g;
const OTHER_CODES = /\x1b\[[\d;?]{0,40}[A-Za-z]|[\x00-\x08\x0e-\x1f\ufeff]/g;
/* eslint-enable no-control-regex */

interface BoardLine {
  readonly text: string;
  readonly width: number;
  /** False for a line with a stray symbol, which only counts among other board lines. */
  readonly pure: boolean;
}

function asBoardLine(text: string, knowledge: Knowledge): BoardLine | undefined {
  const ink = text.replace(/\s+/g, '');
  const strangers = ink.replace(knowledge.symbols, '').length;
  if (!ink || strangers > ink.length * 0.4) return undefined;
  const width = knowledge.cellsOf(text).length;
  const pure = strangers === 0;
  return width && (pure || width === knowledge.size.cols) ? { text, width, pure } : undefined;
}

/** With piped input nothing ends a prompt's line, so a board's first line can trail it. */
function afterPrompt(text: string, knowledge: Knowledge): BoardLine | undefined {
  const { rows, cols } = knowledge.size;
  let from = text.length;
  while (from && (text[from - 1] === ' ' || text[from - 1].search(knowledge.symbols) === 0)) from--;
  let tail = text.slice(from);
  // The full stop that ends a prompt is also a maze symbol.
  const fits = (width: number): boolean => width > 1 && (width === cols || width === rows);
  if (knowledge.cellsOf(tail).length !== cols) tail = tail.replace(/^\.+ /, '');
  const line = from ? asBoardLine(tail.trimStart(), knowledge) : undefined;
  return line && fits(line.width) ? { ...line, pure: false } : undefined;
}

/** Cuts a run of board-like lines into boards, without the echoed input at either end. */
function boardsIn(run: BoardLine[], { size }: Knowledge): Board[] {
  const fits = (line: BoardLine): boolean => line.width === size.cols;
  const isBoardHigh = (count: number): boolean => count > 0 && count % size.rows === 0;
  const stacked = (lines: BoardLine[], height: number): Board[] =>
    Array.from({ length: Math.ceil(lines.length / height) }, (_, index) =>
      lines.slice(index * height, (index + 1) * height).map(({ text }) => text),
    );
  if (!run.some(({ pure }) => pure) && run.length < 2 && size.rows > 1) return [];

  const fitting = run.filter(fits);
  if (isBoardHigh(fitting.length)) return stacked(fitting, size.rows);
  const pure = fitting.filter((line) => line.pure);
  if (isBoardHigh(pure.length)) return stacked(pure, size.rows);
  const turned = run.filter(({ width }) => width === size.rows);
  if (size.rows > 1 && turned.length && turned.length % size.cols === 0)
    return stacked(turned, size.cols);
  // What is left is a board of the wrong shape, or a line or two that only look like one.
  const wide = run.filter(({ width }) => width > 1 || size.cols === 1);
  if (wide.length < 2) return [];
  return stacked(wide, wide.length >= size.rows * 2 && fitting.length ? size.rows : wide.length);
}

/** Picks the boards out of all that a program printed. */
export function findBoards(output: string, knowledge: Knowledge): Board[] {
  const boards: Board[] = [];
  let run: BoardLine[] = [];
  let spaced = true;
  const endRun = (): void => {
    if (run.length) for (const board of boardsIn(run, knowledge)) boards.push(board);
    [run, spaced] = [[], true];
  };
  const text = output.replace(CLEAR, '\n\f\n').replace(OTHER_CODES, '');
  let afterBlank = true;
  for (const raw of text.split(/\r{0,2}\n|\r/)) {
    const line = raw.trimEnd();
    if (!line && raw !== '\f') {
      // A blank line ends a board, unless the board has one after each of its rows.
      if (
        !spaced ||
        run.length >= knowledge.size.rows ||
        run[0]?.width !== knowledge.size.cols ||
        !run[0].pure
      )
        endRun();
      afterBlank = true;
      continue;
    }
    const whole = asBoardLine(line, knowledge);
    const trailing = whole?.pure ? undefined : afterPrompt(line, knowledge);
    if (!whole || trailing) endRun();
    const found = trailing ?? whole;
    if (found && run.length && !afterBlank) {
      // So the blank line after its first line was no double spacing.
      if (spaced && run.length > 1) run = run.slice(-1);
      spaced = false;
    }
    if (found) run.push(found);
    afterBlank = false;
  }
  endRun();
  return boards;
}
