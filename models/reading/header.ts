// The first numbers of a file of digits may be its size or its first cells. Each way is a table.
import { countCells, type Row, type Table, usualWidth } from './table.js';

/** `011` is three cells. Beside a single digit, though, `10` is one wrong value. */
function unpacked(row: Row, symbols: readonly string[]): Row {
  const isRun = (value: string): boolean =>
    value.length > 1 && /\d/.test(value) && !symbols.includes(value);
  return row.cells.every(isRun) ? { ...row, cells: [...row.cells.join('')] } : row;
}

/** The rows after the first `count` numbers. What is left of a line keeps its place. */
function after(count: number, [row, ...others]: readonly Row[]): Row[] {
  if (!row || !count) return row ? [row, ...others] : [];
  if (row.cells.length <= count) return after(count - row.cells.length, others);
  const end = row.text.match(count > 1 ? /\d+\D+\d+/ : /\d+/);
  const skipped = (end?.index ?? 0) + (end?.[0].length ?? 0);
  const text = row.text.slice(skipped);
  return [{ ...row, at: row.at + skipped, text, cells: row.cells.slice(count) }, ...others];
}

/** How many mistakes it would take to explain the file in this way. */
function mistakesIn({ rows, cols, body, flows }: Table): number {
  const strays = body.filter(({ cells }) => cells.length !== cols).length;
  const byRows = strays + Number(body.length !== rows) + Number(!body.length);
  return flows ? Math.min(byRows, Math.abs(countCells(body) - rows * cols)) : byRows;
}

/**
 * The table that accounts for every value or, if none does, the one that comes nearest.
 *
 * @param rows At least one. Their cells are the values as they are separated in the file.
 * @param isSizeCertain The first line is written as a size, such as `5x6`.
 */
export function nearestTable(
  rows: readonly Row[],
  symbols: readonly string[],
  isSizeCertain: boolean,
): Table {
  const isSymbol = (value: string): boolean => symbols.includes(value);
  const isSide = (value = ''): boolean =>
    /^\d+$/.test(value) && Number(value) > 0 && !(value[0] === '0' && [...value].every(isSymbol));
  const unpack = (row: Row): Row => unpacked(row, symbols);
  const top = rows[0].cells;
  const [first, second = rows[1]?.cells[0]] = top;
  const later = rows.slice(2).map(unpack);
  const bodyAfter = (count: number): Row[] => [
    ...after(count, rows.slice(0, 2)).map(unpack),
    ...later,
  ];
  const headed = (...sides: string[]): [Table, number][] => {
    if (!sides.every(isSide)) return [];
    const [rows, cols = rows] = sides.map(Number);
    const table = { rows, cols, body: bodyAfter(sides.length), flows: true };
    return [[table, mistakesIn(table)]];
  };

  const body = bodyAfter(0);
  const topWidth = body[0].cells.length;
  const bare = { rows: body.length, cols: usualWidth(body), body, flows: false };
  const strangers = body[0].cells.filter((cell) => !isSymbol(cell)).length;
  const mistakes = mistakesIn(bare) + strangers;
  const isPlainBlock =
    rows.length > 1 &&
    (top.length > 2 || (top.length === 2 && rows.length === 2)) &&
    isSymbol(second) &&
    rows.every(({ cells }) => cells.length === top.length);
  if (isPlainBlock && !isSizeCertain) return bare;

  // A lone number on the second line is the other side, unless it could be a packed row.
  const [third] = rows[2]?.cells ?? [''];
  const isShortOfRow = (value: string): boolean =>
    value.length === 1 || (value.length < Number(first) - 2 && value.length !== third.length);
  const isPackedBlock =
    first.length > 2 && rows.slice(2, 5).some(({ cells }) => cells[0].length === first.length);
  const hasSecondSide =
    !isPackedBlock &&
    rows[1]?.cells.length === 1 &&
    isSide(second) &&
    !isSymbol(second) &&
    isShortOfRow(second);
  const looksLikeSize =
    strangers === topWidth ||
    (top.length === 2 && topWidth > 2) ||
    (top.length === 1 && hasSecondSide);
  const mayBeSquare =
    top.length === 1 ? !hasSecondSide : top.length > 2 && !isSymbol(first) && isSymbol(second);
  const choices: [Table, number][] = [
    ...(mayBeSquare ? headed(first) : []),
    ...headed(first, second),
    [bare, isSizeCertain || (mistakes && looksLikeSize) ? Infinity : mistakes],
  ];
  return choices.reduce((best, choice) => (choice[1] < best[1] ? choice : best))[0];
}
