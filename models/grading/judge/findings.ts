import type { Point } from '../../core/grid.js';
import { type Remark, remarksFrom } from '../../core/remark.js';
import type { MistakeName } from './mistakes.js';
import type { Output, TypedLine } from '../output/output.js';
import {
  type Cells,
  hasSize,
  type PrintedBoard,
  type PrintedRow,
  sizeOf,
} from '../output/printed-board.js';

export type Verdict = 'pass' | 'fail' | 'unclear';

/** Double quotes are kept for what the program printed on the line that is named. */
export const judgingRemarks = {
  boardsGood: 'The boards follow the rules. Boards checked: {count}.',
  noBoards: 'The output has no board in it. {cause}',
  onlyLastScreens:
    'The output begins in mid-game on line {line}, perhaps because the screen was cleared. Capture all of it in a file: java Main < input.txt > output.txt 2>&1',
  wrongCell:
    'Line {line} has "{found}" at row {row}, column {col} of the board, but that should be {cause}.',
  wrongRowLength:
    'Line {line} has the row "{found}", but the number of cells in a row should be {cols}, not {count}.',
  extraRow: 'Line {line} has "{found}", which is one row too many: a board should have {rows}.',
  missingRow:
    'The board that ends on line {line} with "{found}" should have {rows} rows, not {count}.',
  boardNotDue: 'Line {line} begins a board, with "{found}", where the game has none to show.',
  boardDue: 'The output ends on line {line}, with no board for line {number} of the input.',
  inputUnknown:
    'The boards follow the rules, but not as line {number} of the input suggests. Check that this is what you typed, or leave the input out.',
  wrongSpacing: 'Line {line} has "{found}", but with exact spacing it should be: {expected}',
  spacingGood: 'The spacing is exact.',
  crashed: 'The program crashed. Line {line} has "{found}".',
  endedWell: 'The program did not crash.',
  ranOutOfInput: 'The program stopped at a prompt when its input ran out, which is no fault.',
  inputNeeded:
    'The program ran out of input on line {line}, before its first board. Run it again with the lines that it asks for.',
};
export const remark = remarksFrom(judgingRemarks);

/** The two sides of a difference. */
export interface BoardPair {
  readonly expected?: Cells;
  readonly found?: Cells;
  readonly cell?: Point;
}

/** The result of one check. */
export interface Finding {
  readonly verdict: Verdict;
  readonly remark: Remark;
  /** The offset in the output that it is about. It fills the remark's `{line}`. */
  readonly at?: number;
  readonly boards?: BoardPair;
  /** The name of a mistake that shows by itself, should no faulty model explain more. */
  readonly telltale?: MistakeName;
  /** A pass must say this too. */
  readonly isCaveat?: boolean;
}

export const passed = (said: Remark): Finding => ({ verdict: 'pass', remark: said });
export const unclear = (said: Remark, at?: number): Finding => ({
  verdict: 'unclear',
  remark: said,
  at,
});
export const failed = (said: Remark, at: number, more: Partial<Finding> = {}): Finding => ({
  verdict: 'fail',
  remark: said,
  at,
  ...more,
});

/** The start of a printed text, short enough to quote. It stays a part of its line. */
export function quote(text: string): string {
  const [firstPart] = text
    .slice(0, 100)
    .split('"')
    .filter((part) => part.trim());
  return (firstPart ?? '').trim();
}

/** Why a board does not have the size that it should, if it does not. */
export function shapeFault(board: PrintedBoard, expected: Cells): Finding | undefined {
  const size = sizeOf(expected);
  if (hasSize(board.cells, size)) return undefined;
  const { rows } = board;
  const boards = { expected, found: board.cells };
  const telltale = hasSize(board.cells, { rows: size.cols, cols: size.rows })
    ? 'transposed'
    : undefined;
  const about = (
    code: 'wrongRowLength' | 'extraRow' | 'missingRow',
    row: PrintedRow,
    count: number,
  ): Finding =>
    failed(remark(code, { ...size, count, found: quote(row.text) }), row.start, {
      boards,
      telltale,
    });
  const odd = rows.find(({ cells }) => cells.length !== size.cols);
  const last = rows[rows.length - 1];
  if (rows.length > size.rows && (!odd || odd === last))
    return about('extraRow', odd ?? rows[size.rows], 0);
  return odd
    ? about('wrongRowLength', odd, odd.cells.length)
    : about('missingRow', last, rows.length);
}

interface WrongCell {
  readonly cell: Point;
  /** Says what should be in it. */
  readonly belongs: Remark;
  /** The cell as it was printed, if that is not how the board holds it. */
  readonly printed?: string;
}

export function cellFault(
  board: PrintedBoard,
  expected: Cells,
  { cell, belongs, printed }: WrongCell,
): Finding {
  const [row, col] = cell;
  const found = printed ?? board.cells[row][col];
  return failed(remark('wrongCell', { row, col, found }, belongs), board.rows[row].start, {
    boards: { expected, found: board.cells, cell },
  });
}

export function extraBoard(board: PrintedBoard): Finding {
  return failed(remark('boardNotDue', { found: quote(board.rows[0].text) }), board.start, {
    boards: { found: board.cells },
    telltale: 'extra-board',
  });
}

export function missingBoard(output: Output, { number }: TypedLine, expected?: Cells): Finding {
  return failed(remark('boardDue', { number }), output.last, {
    boards: { expected },
    telltale: 'missing-board',
  });
}

/** `spell` gives a row as the game itself spaces it. */
export function checkSpacing(
  boards: readonly PrintedBoard[],
  spell: (cells: readonly string[]) => string,
): Finding {
  for (const { rows } of boards) {
    const odd = rows.find(({ text, cells }) => text !== spell(cells));
    if (!odd) continue;
    return failed(
      remark('wrongSpacing', { found: quote(odd.text), expected: spell(odd.cells).slice(0, 100) }),
      odd.start,
    );
  }
  return passed(remark('spacingGood'));
}
