import { type Point, range } from '../../../models/core/grid.js';
import type { MazeDraft } from '../../../models/games/maze/workshop/draft.js';

export const TOOLS = ['Walls', 'Start', 'Exit'] as const;
export type Tool = (typeof TOOLS)[number];

/** One press-and-drag on the drawing, and so one undo. Its first cell decides what it does. */
export class Stroke {
  hasDrawn = false;
  readonly #end?: 'start' | 'exit';
  readonly #value: 0 | 1;
  #last: Point;

  constructor(
    readonly draft: MazeDraft,
    tool: Tool,
    first: Point,
  ) {
    const { cells, cols, start, exit } = draft.maze;
    const cell = first[0] * cols + first[1];
    const grabs = (end: number): boolean => tool === 'Walls' && cell === end && cells[cell] === 1;
    if (tool === 'Start' || grabs(start)) this.#end = 'start';
    else if (tool === 'Exit' || grabs(exit)) this.#end = 'exit';
    this.#value = cells[cell] ? 0 : 1;
    this.#last = first;
  }

  reach(point: Point): void {
    if (this.#draw(point)) this.hasDrawn = true;
  }

  /** A quick drag skips cells, so the gap is filled in. */
  #draw([row, col]: Point): boolean {
    const { draft } = this;
    const { cols } = draft.maze;
    if (this.#end) return draft.place(this.#end, row * cols + col, this);
    const [fromRow, fromCol] = this.#last;
    const steps = Math.max(Math.abs(row - fromRow), Math.abs(col - fromCol), 1);
    const along = (from: number, to: number, step: number): number =>
      Math.round(from + ((to - from) * step) / steps);
    this.#last = [row, col];
    const cells = range(
      steps + 1,
      (step) => along(fromRow, row, step) * cols + along(fromCol, col, step),
    );
    return draft.paint(cells, this.#value, this);
  }
}
