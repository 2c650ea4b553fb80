import type { Size } from '../core/grid.js';
import { countValues, type Row } from './layout.js';

/** A row with its separators still in place, so that its numbers can be told apart. */
export interface SpacedRow extends Row {
  readonly text: string;
}

export interface Header extends Size {
  /** How many numbers of the file it takes up. */
  readonly numbers: 1 | 2;
}

function firstNumbers(row: SpacedRow | undefined, most: number): string[] {
  return (
    row?.text
      .trim()
      .split(/\D+/, most + 1)
      .filter(Boolean)
      .slice(0, most) ?? []
  );
}

/** Decides whether the first numbers of a file of digits are its size or its first cells. */
export function findHeader(rows: readonly SpacedRow[], digits: string): Header | undefined {
  const top = firstNumbers(rows[0], 3);
  const [first, second = firstNumbers(rows[1], 1)[0] ?? ''] = top;
  const couldBeCells = (number: string): boolean =>
    [...number].every((digit) => digits.includes(digit));
  const couldBeSide = (number: string): boolean =>
    Number(number) > 0 && !(number[0] === '0' && couldBeCells(number));
  const width = rows[0].values.length;
  const isEven = rows.length > 1 && rows.every((row) => row.values.length === width);
  // A full first line that is as long as all the others is a row, whatever it starts with.
  if (!couldBeSide(first) || (top.length > 2 && isEven && couldBeCells(second))) return undefined;

  const square: Header = { rows: Number(first), cols: Number(first), numbers: 1 };
  const pair: Header = { rows: Number(first), cols: Number(second), numbers: 2 };
  const after = countValues(rows) - first.length;
  if (couldBeSide(second) && pair.rows * pair.cols === after - second.length) return pair;
  if (square.rows ** 2 === after && !(top.length > 1 && couldBeCells(first))) return square;

  // No header fits, so unless the lines are plain rows, the file is at fault. What is left to
  // choose is the reading whose message will explain that best.
  const isLikeLaterRows = (row = rows[0]): boolean =>
    rows.some((later, index) => index > 1 && later.values.length === row.values.length);
  const secondIsCells =
    top.length === 1 && couldBeCells(second) && (second.length < 2 || isLikeLaterRows(rows[1]));
  const likeliest = couldBeSide(second) && !secondIsCells ? pair : square;
  const isMistypedRow = top.length !== 2 && width > 2 && isLikeLaterRows();
  if (!couldBeCells(likeliest === pair && top.length < 3 ? first + second : first)) {
    return isMistypedRow && (top.length === 1 || couldBeCells(second)) ? undefined : likeliest;
  }
  const isPlausible =
    Math.min(likeliest.rows, likeliest.cols) > 1 &&
    first.length < 5 &&
    (top.length < 3 || first.length > 1);
  return isPlausible && !isEven && rows.length > 1 && !isLikeLaterRows() ? likeliest : undefined;
}
