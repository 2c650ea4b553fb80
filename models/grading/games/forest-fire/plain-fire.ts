import { contains, type Grid, type Point, pointOf } from '../../../core/grid.js';
import {
  BURNED,
  BURNING,
  type FireCounts,
  type FireRules,
} from '../../../games/forest-fire/forest.js';
import { conditionsOf, countsOf, type Fire } from './fire.js';
import type { FireProgramRules } from './program.js';

const SIDES: Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const CORNERS: Point[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** The fire as a first-year student writes it, with the mistakes that the engine cannot make. */
export class PlainFire implements Fire {
  readonly rows: number;
  readonly cols: number;
  readonly #types: Uint8Array;
  /** For how many more steps each tree burns, or -1 if it has not been lit. */
  #fuel: Int8Array;
  readonly #clicked = new Set<number>();

  constructor(
    { rows, cols, cells }: Grid,
    readonly spreading: FireRules,
    readonly faults: FireProgramRules,
  ) {
    this.rows = rows;
    this.cols = cols;
    this.#types = cells.slice();
    this.#fuel = new Int8Array(cells.length).fill(-1);
  }

  get isBurning(): boolean {
    return this.#fuel.some((fuel) => fuel > 0);
  }

  conditionAt(row: number, col: number): number {
    const cell = row * this.cols + col;
    if (this.#fuel[cell] < 0) return this.#types[cell];
    return this.#types[cell] + (this.#fuel[cell] ? BURNING : BURNED);
  }

  counts(): FireCounts {
    return countsOf(conditionsOf(this));
  }

  ignite(row: number, col: number): boolean {
    const cell = row * this.cols + col;
    if (!contains(this, row, col) || this.#fuel[cell] >= 0) return false;
    if (!this.#types[cell] && !this.faults.lightsEmpty) return false;
    this.#clicked.add(cell);
    this.#light(cell, this.#fuel);
    if (this.faults.hasShortClicks) this.#fuel[cell] = this.spreading.type1Burns;
    return true;
  }

  advance(most: number): number {
    let steps = 0;
    for (; steps < most && this.isBurning; steps++) this.#step();
    return steps;
  }

  #light(cell: number, fuel: Int8Array): void {
    this.#types[cell] ||= 1;
    fuel[cell] = this.#types[cell] === 2 ? this.spreading.type2Burns : this.spreading.type1Burns;
  }

  #step(): void {
    const { faults, spreading } = this;
    const next = this.#fuel.map((fuel) => (fuel > 0 ? fuel - 1 : fuel));
    const burnsFor = (cell: number, neighbour: number): boolean =>
      faults.spreadsWithinStep === 'one grid' && neighbour < cell
        ? next[neighbour] > 0
        : this.#fuel[neighbour] > 0 || (!!faults.spreadsWithinStep && next[neighbour] > 0);
    const givesHeat = (cell: number, neighbour: number): boolean =>
      burnsFor(cell, neighbour) && (!faults.stopsAfterOneRing || this.#clicked.has(neighbour));
    this.#types.forEach((type, cell) => {
      if (this.#fuel[cell] >= 0 || (!type && faults.lightsEmpty !== 'any')) return;
      const needs = type === 2 ? spreading.type2Needs : spreading.type1Needs;
      const heat = this.#neighbours(cell).filter((neighbour) => givesHeat(cell, neighbour)).length;
      if (faults.needsExactly && type === 2 ? heat === needs : heat >= needs)
        this.#light(cell, next);
    });
    this.#fuel = next;
  }

  #neighbours(cell: number): number[] {
    const { rows, cols } = this;
    const [row, col] = pointOf(this, cell);
    return (this.spreading.neighbors === 8 ? [...SIDES, ...CORNERS] : SIDES).flatMap(
      ([down, right]) => {
        const { wraps } = this.faults;
        const comesRound = wraps === 'at -1' ? row + down < rows && col + right < cols : wraps;
        if (!comesRound && !contains(this, row + down, col + right)) return [];
        return ((row + down + rows) % rows) * cols + ((col + right + cols) % cols);
      },
    );
  }
}
