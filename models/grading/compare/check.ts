import { excerpt } from '../../core/problem.js';
import { type CellDifference, differingCell, differingSpace, ends } from './compare.js';
import { diagnose, EXTRA, MISSING } from './diagnose.js';
import { type Board, boardsIn, type Reference, type KnownMistake } from './reference.js';
import { mistakeRemarks } from '../judge/mistakes.js';

export interface Difference {
  /** Boards, rows and columns count from 0. */
  board: number;
  /** `null` for a missing or extra board. */
  row: number | null;
  col: number | null;
  message: string;
}

export interface CheckResult {
  match: boolean;
  /** How many boards each side has. */
  expected: number;
  found: number;
  firstDifference: Difference | null;
  /** The usual mistake that explains the difference, such as `upside-down`. */
  mistake: string | null;
  /** Which of the game's boards the output was held to. */
  judgedOn: 'all' | 'final' | 'first-and-last';
}

export interface Report {
  result: CheckResult;
  /** The two sides of the first difference. */
  boards?: { expected?: Board; found?: Board };
}

interface Expected {
  readonly input?: string;
  readonly board: Board;
}

type FirstFault = Pick<Report, 'boards'> & { difference: Difference; mistake?: KnownMistake };

function describe({ row, col, expected, found }: CellDifference): string {
  const place = `row ${row}, column ${col}`;
  if (expected === found) return `the spacing differs at ${place}.`;
  const quoted = (cell?: string): string => (cell === undefined ? 'nothing' : `"${cell}"`);
  return `${place} should be ${quoted(expected)}, but the output has ${quoted(found)}.`;
}

function cause(input?: string): string {
  if (input === undefined) return 'at the start';
  return input.trim() ? `after "${excerpt(input)}"` : 'after Enter';
}

function firstFault(
  reference: Reference,
  expected: Iterable<Expected>,
  found: readonly Board[],
  { exact, endsOnly }: { exact: boolean; endsOnly?: boolean },
): FirstFault | undefined {
  let index = 0;
  let previous: Board | undefined;
  const whole = (mistake: KnownMistake, detail: string, boards: Report['boards']): FirstFault => ({
    mistake,
    boards,
    difference: {
      board: index,
      row: null,
      col: null,
      message: `${mistakeRemarks[mistake.name]} ${detail}`,
    },
  });
  const extra = (): FirstFault =>
    whole(EXTRA, `The game does not print the output's board ${index}.`, { found: found[index] });

  for (const { input, board } of expected) {
    const missing = (): FirstFault =>
      whole(MISSING, `The game prints board ${index} ${cause(input)}.`, { expected: board });
    if (index === found.length) return missing();
    const boards = { expected: board, found: found[index] };
    const cell = differingCell(reference, board, found[index]);
    const judged = endsOnly ? (all: Iterable<Board>) => ends(all, found.length) : undefined;
    const mistake =
      cell && diagnose(reference, found, { index, ...boards, previous, input }, judged);
    if (mistake === MISSING) return { ...missing(), boards };
    if (mistake === EXTRA) return { ...extra(), boards };
    const place = cell ?? (exact ? differingSpace(reference, board, found[index]) : undefined);
    if (place) {
      const message = `On board ${index}, ${cause(input)}, ${describe(place)} ${mistake ? mistakeRemarks[mistake.name] : ''}`;
      const { row, col } = place;
      return { mistake, boards, difference: { board: index, row, col, message: message.trim() } };
    }
    previous = endsOnly ? undefined : board;
    index++;
  }
  return index < found.length ? extra() : undefined;
}

/** Compares the boards in a program's output, in order, with those that the text view prints. */
export function checkBoards(reference: Reference, output: string, exact: boolean): Report {
  const found = boardsIn(output, reference);
  const total = [...reference.printed()].length;
  function* expected(keep: (index: number) => boolean): Generator<Expected> {
    let index = 0;
    for (const { input, board } of reference.printed())
      if (keep(index++)) yield { input, board: board() };
  }

  let judgedOn: CheckResult['judgedOn'] = 'all';
  let finding = firstFault(
    reference,
    expected(() => true),
    found,
    { exact },
  );
  if (!found.length) {
    const message = `The output has no board in it. A board is ${reference.appearance}`;
    finding = { boards: finding?.boards, difference: { board: 0, row: null, col: null, message } };
  } else if (!total) {
    const message =
      'The game has printed no board yet. Play it first, with the same input as your program.';
    finding = { difference: { board: 0, row: null, col: null, message } };
  } else if (reference.endsSuffice && found.length < Math.min(3, total)) {
    const isEnd = (index: number): boolean => index === total - 1 || (!index && found.length > 1);
    const onEnds = firstFault(reference, expected(isEnd), found, { exact, endsOnly: true });
    // Output that begins well and then breaks off is missing boards, not wrong about the last.
    if (!onEnds || finding?.difference.board !== found.length) {
      judgedOn = found.length > 1 ? 'first-and-last' : 'final';
      finding = onEnds;
    }
  }
  const result = {
    match: !finding,
    expected: total,
    found: found.length,
    firstDifference: finding?.difference ?? null,
    mistake: finding?.mistake?.name ?? null,
    judgedOn,
  };
  return { result, boards: finding?.boards };
}
