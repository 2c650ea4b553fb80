import type { Size } from '../grid.js';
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
  const second = top[1] ?? firstNumbers(rows[1], 1)[0] ?? '';
  const couldBeCells = (number: string): boolean => [...number].every((d) => digits.includes(d));
  const couldBeSide = (number: string): boolean =>
    Number(number) > 0 && !(number[0] === '0' && couldBeCells(number));
  if (!couldBeSide(top[0])) return undefined;

  const square: Header = { rows: Number(top[0]), cols: Number(top[0]), numbers: 1 };
  const pair: Header = { rows: Number(top[0]), cols: Number(second), numbers: 2 };
  const width = rows[0].values.length;
  const even = rows.length > 1 && rows.every((row) => row.values.length === width);
  // A full first line that is as long as all the others is a row, whatever it starts with.
  if (top.length > 2 && even && couldBeCells(second)) return undefined;

  const after = countValues(rows) - top[0].length;
  if (couldBeSide(second) && pair.rows * pair.cols === after - second.length) return pair;
  if (square.rows ** 2 === after && !(top.length > 1 && couldBeCells(top[0]))) return square;

  // Nothing fits. What is left to choose is the reading that explains the fault best.
  const likeLaterRows = (row: Row): boolean =>
    rows.some((later, index) => index > 1 && later.values.length === row.values.length);
  const packedSecond =
    top.length === 1 &&
    couldBeCells(second) &&
    (second.length < 2 || likeLaterRows(rows[1] ?? rows[0]));
  const guess = couldBeSide(second) && !packedSecond ? pair : square;
  if (!couldBeCells(top[0] + (guess === pair && top.length < 3 ? second : ''))) {
    return top.length > 2 && likeLaterRows(rows[0]) && couldBeCells(second) ? undefined : guess;
  }
  if (even || rows.length < 2 || likeLaterRows(rows[0])) return undefined;
  const plausible = guess.rows > 1 && guess.cols > 1 && top[0].length < 5;
  return plausible && (top.length < 3 || top[0].length > 1) ? guess : undefined;
}
