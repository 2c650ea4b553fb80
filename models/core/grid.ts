export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** Small values, row by row from the top. A cell is an index into `cells`. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

export type Point = readonly [row: number, col: number];

export function emptyGrid(rows: number, cols: number): Grid {
  return { rows, cols, cells: new Uint8Array(rows * cols) };
}

export function pointOf({ cols }: Size, cell: number): Point {
  return [Math.floor(cell / cols), cell % cols];
}

export function contains({ rows, cols }: Size, row: number, col: number): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function range<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(itemAt(index));
  return items;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** One line per row, and no line end after the last. */
export function gridText(
  { rows, cols }: Size,
  symbolAt: (row: number, col: number) => string | number,
  separator = '',
): string {
  const symbols = new Array<string | number>(cols);
  return range(rows, (row) => {
    for (let col = 0; col < cols; col++) symbols[col] = symbolAt(row, col);
    return symbols.join(separator);
  }).join('\n');
}

export function valuesText(grid: Grid, separator: string): string {
  return gridText(grid, (row, col) => grid.cells[row * grid.cols + col], separator);
}
