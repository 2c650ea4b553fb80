import { clamp, type Point, type Size } from '../../models/core/grid.js';

const LARGEST_CELL = 64;

/** Which part of a large board is in view. Lengths are CSS pixels. */
export class Camera {
  width = 0;
  height = 0;
  #size: Size = { rows: 1, cols: 1 };
  /** The cell size asked for; 0 fits the whole board. */
  #wanted = 0;
  /** The point of the board in the middle of the view, in cells. */
  #x = 0;
  #y = 0;
  /** Zooming on a spot may leave the margins that the whole board has, or the spot would slide away. */
  #keepsMargins = false;

  get #fitted(): number {
    return Math.min(this.width / this.#size.cols, this.height / this.#size.rows) || 1;
  }

  /** The side of a cell. */
  get scale(): number {
    return Math.max(this.#wanted, this.#fitted);
  }

  get isZoomed(): boolean {
    return this.#wanted > this.#fitted;
  }

  get isClosest(): boolean {
    return this.scale >= LARGEST_CELL;
  }

  /** Where the board's left edge is in the view. */
  get left(): number {
    return this.#edge(this.#x, this.#size.cols, this.width);
  }

  get top(): number {
    return this.#edge(this.#y, this.#size.rows, this.height);
  }

  /** Starts afresh if the board is of another size. Returns whether it was. */
  frame({ rows, cols }: Size, scale: number): boolean {
    if (rows === this.#size.rows && cols === this.#size.cols) return false;
    this.#size = { rows, cols };
    this.#wanted = scale;
    this.#keepsMargins = false;
    this.#x = cols / 2;
    this.#y = rows / 2;
    return true;
  }

  pointAt(x: number, y: number): Point {
    return [Math.floor((y - this.top) / this.scale), Math.floor((x - this.left) / this.scale)];
  }

  hasInView([row, col]: Point): boolean {
    const [top, left] = this.pointAt(0, 0);
    const [bottom, right] = this.pointAt(this.width - 1, this.height - 1);
    return row >= top && row <= bottom && col >= left && col <= right;
  }

  /** The cell nearest to the middle of the view. */
  get middle(): Point {
    const [row, col] = this.pointAt(this.width / 2, this.height / 2);
    return [clamp(row, 0, this.#size.rows - 1), clamp(col, 0, this.#size.cols - 1)];
  }

  pan(right: number, down: number): void {
    this.#place(this.left - right, this.top - down);
  }

  /** What is at the spot, or else in the middle, stays there. */
  zoom(factor: number, spot?: [x: number, y: number]): void {
    const { left, top, scale } = this;
    const [x, y] = spot ?? [this.width / 2, this.height / 2];
    const wanted = Math.min(scale * factor, LARGEST_CELL);
    this.#wanted = wanted > this.#fitted * 1.001 ? wanted : 0;
    this.#keepsMargins = this.isZoomed && (this.#keepsMargins || !!spot);
    const growth = this.scale / scale;
    this.#place(x - (x - left) * growth, y - (y - top) * growth);
  }

  /** Pans just enough to keep a cell off the edges by `margin`, a share of the view. */
  reveal([row, col]: Point, margin: number): void {
    const overshoot = (edge: number, cell: number, room: number): number => {
      const at = edge + cell * this.scale;
      return at - clamp(at, room * margin, room * (1 - margin) - this.scale);
    };
    this.pan(overshoot(this.left, col, this.width), overshoot(this.top, row, this.height));
  }

  #place(left: number, top: number): void {
    this.#x = (this.width / 2 - left) / this.scale;
    this.#y = (this.height / 2 - top) / this.scale;
  }

  /** A side that fits is centred, and one that does not leaves no gap beyond its margin. */
  #edge(middle: number, cells: number, room: number): number {
    const spare = room - cells * this.scale;
    const margin = Math.max(0, this.#keepsMargins ? room - cells * this.#fitted : spare) / 2;
    return clamp(room / 2 - middle * this.scale, spare - margin, margin);
  }
}
