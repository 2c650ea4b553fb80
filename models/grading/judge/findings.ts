import { type Point, pointOf } from '../../core/grid.js';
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
/** `untried` is for what a run never came to. */
export type SkillVerdict = Verdict | 'untried';

/** Double quotes are kept for what the program printed on the line that is named. */
export const judgingRemarks = {
  boardsGood: 'The boards follow the rules. Boards checked: {count}.',
  rightSoFar: 'It is right so far, but the game was not played to its end.',
  printedNothing: 'The program printed nothing.',
  pastedSource: 'This is a program’s source code. Run the program, and give what it prints.',
  compileError:
    'Line {line} is a compiler’s error, so the program has not run. Mend that first, then run it and give what it prints.',
  fileNotFound:
    'Line {line} says that the program could not find its file. Put the file in the folder from which the program is run, and open it by its name alone.',
  noLineEnds:
    'Line {line} has the cells of a whole board in one line. End each row with a line end, as println does.',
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
  readPastEnd:
    'The program crashed before its first board: it read past the end of its file or input.',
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
  readonly verdict: SkillVerdict;
  readonly remark: Remark;
  /** The skill that it counts for, where the check that made it does not say. */
  readonly skill?: string;
  /** The output that it is about, where a check has looked at several. */
  readonly output?: Output;
  /** The offset in the output that it is about. It fills the remark's `{line}`. */
  readonly at?: number;
  readonly boards?: BoardPair;
  /** The name of a mistake that shows by itself, should no faulty model explain more. */
  readonly telltale?: MistakeName;
  /** One more sentence, for a fault that no mistake explains. */
  readonly aside?: Remark;
  /** It says only that nothing happened in its run. */
  readonly isIdle?: boolean;
  /** A pass must say this too. */
  readonly isCaveat?: boolean;
}

export const passed = (said: Remark): Finding => ({ verdict: 'pass', remark: said });
export const unclear = (said: Remark, at?: number): Finding => ({
  verdict: 'unclear',
  remark: said,
  at,
});
export const untried = (said: Remark): Finding => ({ verdict: 'untried', remark: said });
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
  if (board.asPrinted) return shapeFault(board.asPrinted.board, board.asPrinted.layout(expected));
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
  /** The cells of a row as they were printed, if that is not how the board holds them. */
  spell?(row: string): string[];
}

export function cellFault(board: PrintedBoard, expected: Cells, wrong: WrongCell): Finding {
  if (board.asPrinted) {
    const { layout } = board.asPrinted;
    const places = layout(expected.map((cells, row) => cells.map((_, col) => `${row},${col}`)));
    const cell = pointOf(sizeOf(places), places.flat().indexOf(String(wrong.cell)));
    return cellFault(board.asPrinted.board, layout(expected), { ...wrong, cell });
  }
  const { cell, belongs, spell } = wrong;
  const [row, col] = cell;
  const found = (spell?.(board.rows[row].text) ?? board.cells[row])[col];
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
