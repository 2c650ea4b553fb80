import type { Point, Size } from '../../models/core/grid.js';

/** Path data in a 24-unit square and a colour's name. With a width it is a stroke, else a fill. */
export type Shape = readonly [path: string, colour: string, width?: number];
export type Lettering = readonly [text: string, colour: string, x: number, y: number, size: number];

/** A picture of a cell. SVG and the canvas both draw it from this one description. */
export interface Look {
  readonly ground?: string;
  readonly shapes: readonly Shape[];
  readonly letters?: readonly Lettering[];
  /** The colour of a cell too small for a picture. Default: `ground`. */
  readonly dot?: string;
  /** Where several cells share a pixel, this one shows. */
  readonly vivid?: boolean;
  /** A class for styles to find the cell by. */
  readonly name?: string;
}

export const SQUARE = 'M0 0h24v24H0z';

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** All that the board is told about a game. It holds no rules. */
export interface Scene extends Size {
  readonly name: string;
  /** How to use the board from the keyboard. */
  readonly help: string;
  /** On a canvas, at most 255. */
  readonly looks: readonly Look[];
  /** An index into `looks`. */
  lookAt(row: number, col: number): number;
  /** What is in a cell, in a few words. */
  contentAt(row: number, col: number): string;
  /** A cell's place and content. It follows from its look, but under the cursor it may say more. */
  labelAt(row: number, col: number, isCursor: boolean): string;
  activate(row: number, col: number, event: Event): void;
  /** A row in words, where the game's rows are not the screen's. */
  readRow?(row: number, col: number): string;
  /** The answer to "where am I". Default: the label of the cursor's cell. */
  readonly whereAmI?: string;
  /** Pins the cursor to the player. The arrow keys then belong to the game. */
  readonly player?: Point;
  /** The cell of the latest move, which is brought into view. */
  readonly latest?: Point;
  /** The game's rows run down the screen, and its first is on the right. On a wide board the cursor starts there. */
  readonly isTurned?: boolean;
  readonly rowHeader?: (row: number) => string | number;
  readonly colHeader?: (col: number) => string | number;
  /** In pixels. A board that would need smaller cells scrolls. */
  readonly smallestCell: number;
  /** The game says something about `Board.pointed`, so hovering needs an update. */
  readonly explainsCells?: boolean;
  /** Dragging draws on the board, so it does not pan. */
  readonly drawable?: boolean;
  /** Visits the cells that may have changed since the last call, or returns false if any may. */
  visitChanges?(visit: (row: number, col: number) => void): boolean;
}

/** Headers for the `labels` attribute. */
export function indexHeaders(shown: boolean): Pick<Scene, 'rowHeader' | 'colHeader'> {
  return shown ? { rowHeader: String, colHeader: String } : {};
}
