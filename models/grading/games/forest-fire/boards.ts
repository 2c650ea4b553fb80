import { range, type Size } from '../../../core/grid.js';
import { MAX_SIDE } from '../../../core/limits.js';
import type { Output } from '../../output/output.js';
import { hasSize, printedBoard, type PrintedBoard, sizeOf } from '../../output/printed-board.js';
import {
  type Alphabet,
  type Block,
  blocksIn,
  candidate,
  SYMBOL,
} from '../../output/symbol-blocks.js';
import { boardAsPrinted, boardsOfSize } from '../../output/symbol-boards.js';

/** A mark with its tree's type, as in `1 *2 0`. Without spaces, those would be two cells. */
const TYPED_MARK = /[012x.] +[*BF][12]\b|[*BF][12] +[012xX.*]|[012] +[xX][12] +[012]/;
/** A cell of a board that has such marks: `*2`, or any one symbol. */
const TYPED_CELL = new RegExp(`[*BFxX][012]|${SYMBOL.source}`, 'gu');
/** The cells that fire programs usually print, such as `2`, `x` or `*1`. */
const USUAL_CELL = /^(?:[012.^#@]|[*BFxX][12]?)$/;
/** A label before a row, such as `3:` or `12 |`. */
const ROW_LABEL = /^\d{1,4} ?[:|]? +/;
/** One sign over and over, such as `#####`. */
const BANNER = /^([^\w\s])\1{2,}$/;
const TREES = ['1', '2'];

/** Whether numbers count up by one from 0 or 1, as labels do. */
function countsUp(numbers: readonly number[]): boolean {
  return numbers[0] <= 1 && numbers.every((number, index) => number === numbers[0] + index);
}

/** Takes off lines such as `*****` from around rows that have spaces between their cells. */
function withoutBanners({ lead, lines }: Block): Block {
  if (!lines.some(({ text, own }) => own > 1 && text.includes(' '))) return { lead, lines };
  const rows = lines.filter(({ text }) => !BANNER.test(text));
  return { lead: rows[0] === lines[0] ? lead : undefined, lines: rows };
}

/** Takes off row and column numbers. Three or fewer could be cells, unless both kinds are there. */
function withoutLabels({ lead, lines }: Block, alphabet: Alphabet): Block {
  const heading =
    lines[0]?.text
      .split(/[\s|]+/)
      .filter(Boolean)
      .map(Number) ?? [];
  const isHeading = heading.length > 1 && countsUp(heading);
  const rows = (isHeading ? lines.slice(1) : lines).filter(
    (line, index) => index > 1 || line.own > 0,
  );
  const labels = rows.map(({ text }) => ROW_LABEL.exec(text)?.[0] ?? '');
  const isWider =
    isHeading && rows[0]?.text.split(/[\s|:]+/).filter(Boolean).length === heading.length + 1;
  const isLabelled =
    rows.length > 1 &&
    countsUp(labels.map((label) => parseInt(label))) &&
    (rows.length > 3 || isWider || labels[0].includes(':'));
  if (!isLabelled) return isHeading && heading.length > 3 ? { lines: rows } : { lead, lines };
  return {
    lines: rows.map(({ text, start, end }, index) =>
      candidate(
        { text: text.slice(labels[index].length), start: start + labels[index].length, end },
        alphabet,
      ),
    ),
  };
}

/** The same cell a little later: a tree may have caught fire, and nothing else changes. */
const mayBecome = (cell: string, later: string): boolean =>
  cell === later || (cell !== '0' && later !== '0' && !TREES.includes(later));

/** Whether two stacked boards are one forest, and not the halves of a taller one. */
function isMostlyLater({ cells }: PrintedBoard, earlier: PrintedBoard): boolean {
  const fitting = cells.flatMap((row, index) =>
    row.filter((cell, col) => mayBecome(earlier.cells[index][col], cell)),
  );
  return fitting.length >= cells.length * cells[0].length * 0.85;
}

/** Boards with nothing between them come as one. It is cut where its pattern of trees repeats. */
function unstacked(board: PrintedBoard): PrintedBoard[] {
  const { rows, cells } = board;
  for (let height = 2; height * 2 <= rows.length && height <= MAX_SIDE; height++) {
    const repeats = (row: readonly string[], index: number): boolean =>
      index < height || row.every((cell, col) => mayBecome(cells[index - height][col], cell));
    if (rows.length % height || !cells.every(repeats)) continue;
    return range(rows.length / height, (index) =>
      printedBoard(rows.slice(index * height, (index + 1) * height)),
    );
  }
  return [board];
}

/** `known` is the size of the first forest, if it is known. Each later one may have its own. */
export function findFireBoards(output: Output, known?: Size): PrintedBoard[] {
  const alphabet: Alphabet = {
    cell: TYPED_MARK.test(output.text) ? TYPED_CELL : SYMBOL,
    isOwn: (cell) => USUAL_CELL.test(cell),
    // All that a fire program prints besides its boards is its own affair.
    isAside: () => true,
    mayEndPrompt: () => true,
  };
  const boards: PrintedBoard[] = [];
  let size = known;
  for (const raw of blocksIn(output, alphabet)) {
    const block = raw.lines.length > 2 ? withoutLabels(withoutBanners(raw), alphabet) : raw;
    const fitting = size && boardsOfSize(block, size, alphabet);
    if (fitting?.every((board, index) => !index || isMostlyLater(board, fitting[index - 1]))) {
      for (const board of fitting) boards.push(board);
      continue;
    }
    const board = boardAsPrinted(block, alphabet, size);
    if (!board) continue;
    const own = sizeOf(board.cells);
    // A line or a column of numbers, or two points to light, is echoed input.
    const isEcho = own.cols < 2 || own.rows < 2 || (own.cols < 3 && own.cols < (size?.cols ?? 0));
    const isOrnament =
      own.cols !== size?.cols && board.cells.flat().every((cell) => '.*#^@'.includes(cell));
    if (isEcho || isOrnament) continue;
    if (!known && boards.length === 1 && boards[0].cells[0].length < 3 && own.cols > 2)
      boards.pop();
    boards.push(board);
    if (hasSize(board.cells, own)) size = own;
  }
  return boards.length === 1 && !known ? unstacked(boards[0]) : boards;
}

/** A row of single symbols, with or without spaces, has at least this many. */
const LEAST_SIDE = 3;
const MOST_SYMBOLS = 5;
const MOST_LINES_SEARCHED = 200;

/** The symbols of a first forest that is drawn with letters or pictures in place of 1 and 2. */
export function strangeForestIn(output: Output): { symbols: string[]; start: number } | undefined {
  const lines = [...output.lines({ start: 0, end: MOST_LINES_SEARCHED * MAX_SIDE })].slice(
    0,
    MOST_LINES_SEARCHED,
  );
  const cells = lines.map(({ text }) => [...(text.match(SYMBOL) ?? [])]);
  for (const [index, { length }] of cells.entries()) {
    const rows = cells.slice(index, index + LEAST_SIDE);
    const symbols = [...new Set(rows.flat())];
    const isBlock =
      length >= LEAST_SIDE &&
      rows.length === LEAST_SIDE &&
      rows.every((row) => row.length === length);
    if (!isBlock || symbols.length > MOST_SYMBOLS) continue;
    if (symbols.some((symbol) => TREES.includes(symbol))) return undefined;
    if (symbols.some((symbol) => !USUAL_CELL.test(symbol) && !'-=_+~'.includes(symbol)))
      return { symbols: symbols.sort(), start: lines[index].start };
  }
  return undefined;
}
