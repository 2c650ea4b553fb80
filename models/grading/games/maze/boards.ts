import type { Size } from '../../../core/grid.js';
import type { Output } from '../../output/output.js';
import type { PrintedBoard, PrintedRow } from '../../output/printed-board.js';
import { type Alphabet, blocksIn, SYMBOL } from '../../output/symbol-blocks.js';
import { boardAsPrinted, boardsOfSize } from '../../output/symbol-boards.js';

const ALPHABET: Alphabet = {
  cell: SYMBOL,
  isOwn: (cell) => cell === '#' || cell === '.' || cell === 'X',
  // A lone symbol is an echoed line, and a few dots are a pause.
  isAside: ({ cells, own }) =>
    cells.length < 2 ||
    own < cells.length ||
    (cells.length < 5 && cells.every((cell) => cell === '.')),
  mayEndPrompt: (symbol) => symbol !== '#' && symbol !== 'X',
};

const isAllWall = ({ cells }: PrintedRow): boolean => cells.every((cell) => cell === '#');

export function findMazeBoards(output: Output, size: Size): PrintedBoard[] {
  const boards: PrintedBoard[] = [];
  /** Lines of `#` that stood alone as ornaments, and so are no rows when they come again. */
  const banners = new Set<string>();
  for (const { lead, lines: all } of blocksIn(output, ALPHABET)) {
    const block = {
      lead,
      lines: banners.size ? all.filter(({ text }) => !banners.has(text)) : all,
    };
    const fitting = boardsOfSize(block, size, ALPHABET);
    if (fitting) {
      for (const board of fitting) boards.push(board);
      continue;
    }
    const board = boardAsPrinted(block, ALPHABET, size);
    if (!board) continue;
    const hasPlayer = board.cells.some((row) => row.length > 1 && row.includes('X'));
    if (hasPlayer || (board.rows.length > 2 && board.cells[0].length > 1)) boards.push(board);
    else if (board.rows.every(isAllWall) && board.cells[0].length !== size.cols)
      banners.add(board.rows[0].text);
  }
  return boards;
}
