import { contains, type Grid, type Size } from '../shared/grid.js';

export interface FireRules {
  readonly type1Needs: number;
  readonly type1Burns: number;
  readonly type2Needs: number;
  readonly type2Burns: number;
  readonly neighbors: 4 | 8;
}

export interface FireCounts {
  live: number;
  burning: number;
  burned: number;
  burnedType1: number;
  burnedType2: number;
}

/** What `conditionAt` adds to a tree's type. */
export const BURNING = 2;
export const BURNED = 4;

/** Set in a cell, beside its type, once the tree has caught fire. */
const LIT = 4;
const TYPE = 3;

/**
 * The fire engine. A tree's count of burning neighbours only rises when one of them catches
 * fire, so a step need only look around the trees that were lit in the step before. The queue
 * of lit trees is also the history: taking a step back pops it.
 */
export class Forest implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly trees: number;
  /** Rises whenever something is taken back, so that a painter knows to start afresh. */
  rewinds = 0;

  /** A border of empty cells spares the inner loop all bounds checks. */
  readonly #stride: number;
  readonly #cells: Uint8Array;
  readonly #litAt: Int32Array;
  readonly #queue: Int32Array;
  readonly #offsets: Int32Array;
  /** These two are indexed by type. */
  readonly #needs: number[];
  readonly #burns: number[];
  /** For each step, how many trees had been lit by its end: of both types, and of type 2. */
  readonly #lit = [0];
  readonly #litType2 = [0];

  constructor({ rows, cols, cells }: Grid, rules: FireRules) {
    this.rows = rows;
    this.cols = cols;
    const stride = (this.#stride = cols + 1);
    this.#cells = new Uint8Array(Math.ceil(((rows + 2) * stride + 1) / 4) * 4);
    for (let row = 0; row < rows; row++) {
      this.#cells.set(cells.subarray(row * cols, (row + 1) * cols), this.#index(row, 0));
    }
    this.trees = countTrees(new Int32Array(this.#cells.buffer));
    this.#litAt = new Int32Array(this.#cells.length);
    this.#queue = new Int32Array(this.trees + 1);
    const around = [-1, 1, -stride, stride, -stride - 1, 1 - stride, stride - 1, stride + 1];
    this.#offsets = Int32Array.from(around.slice(0, rules.neighbors));
    this.#needs = [0, rules.type1Needs, rules.type2Needs];
    this.#burns = [0, rules.type1Burns, rules.type2Burns];
  }

  get step(): number {
    return this.#lit.length - 1;
  }

  get isBurning(): boolean {
    const { step } = this;
    return this.#litBy(step) > this.#burnedBy(step, 1) + this.#burnedBy(step, 2);
  }

  /** The counts at the end of this step or any before it. */
  counts(step = this.step): FireCounts {
    const [burnedType1, burnedType2] = [this.#burnedBy(step, 1), this.#burnedBy(step, 2)];
    const burned = burnedType1 + burnedType2;
    const lit = this.#litBy(step);
    return { live: this.trees - lit, burning: lit - burned, burned, burnedType1, burnedType2 };
  }

  /** 0 for no tree; else the tree's type, plus `BURNING` or `BURNED` if it is not live. */
  conditionAt(row: number, col: number): number {
    const index = this.#index(row, col);
    const cell = this.#cells[index];
    if (cell < LIT) return cell;
    const type = cell & TYPE;
    return type + (this.#litAt[index] + this.#burns[type] > this.step ? BURNING : BURNED);
  }

  /** The step in which a tree that is not live caught fire. */
  litAt(row: number, col: number): number {
    return this.#litAt[this.#index(row, col)];
  }

  burningNeighbors(row: number, col: number, step: number): number {
    return this.#burningAround(this.#index(row, col), step);
  }

  /** Lights a live tree in the current step. Returns whether there was one. */
  ignite(row: number, col: number): boolean {
    const index = this.#index(row, col);
    const type = contains(this, row, col) ? this.#cells[index] : 0;
    if (type !== 1 && type !== 2) return false;
    const { step } = this;
    this.#cells[index] |= LIT;
    this.#litAt[index] = step;
    this.#queue[this.#lit[step]++] = index;
    this.#litType2[step] += type >> 1;
    return true;
  }

  /** Takes up to `most` steps, for as long as anything burns. Returns how many it took. */
  advance(most: number): number {
    let steps = 0;
    for (; steps < most && this.isBurning; steps++) this.#spread();
    return steps;
  }

  takeBackIgnition(): void {
    const { step } = this;
    this.#litType2[step] -= this.#unlight(--this.#lit[step]) >> 1;
    this.rewinds++;
  }

  takeBackStep(): void {
    const { step } = this;
    for (let place = this.#lit[step - 1]; place < this.#lit[step]; place++) this.#unlight(place);
    this.#lit.pop();
    this.#litType2.pop();
    this.rewinds++;
  }

  /** How many trees `visitAlightSince` would visit. */
  countAlightSince(step: number): number {
    return this.#litBy(this.step) - this.#firstAlight(step);
  }

  /** Visits, oldest first, every tree that can have been burning in that step or since. */
  visitAlightSince(step: number, visit: (row: number, col: number) => void): void {
    const stride = this.#stride;
    for (let place = this.#firstAlight(step); place < this.#litBy(this.step); place++) {
      const index = this.#queue[place] - 1;
      visit(Math.floor(index / stride) - 1, index % stride);
    }
  }

  #firstAlight(step: number): number {
    return this.#litBy(step - Math.max(...this.#burns));
  }

  #index(row: number, col: number): number {
    return (row + 1) * this.#stride + col + 1;
  }

  #litBy(step: number): number {
    return step < 0 ? 0 : this.#lit[step];
  }

  #burnedBy(step: number, type: 1 | 2): number {
    const litIn = step - this.#burns[type];
    if (litIn < 0) return 0;
    return type === 2 ? this.#litType2[litIn] : this.#lit[litIn] - this.#litType2[litIn];
  }

  #unlight(place: number): number {
    return (this.#cells[this.#queue[place]] &= TYPE);
  }

  #burningAround(index: number, step: number): number {
    const offsets = this.#offsets;
    let count = 0;
    for (let side = 0; side < offsets.length; side++) {
      const neighbor = index + offsets[side];
      const cell = this.#cells[neighbor];
      if (cell < LIT) continue;
      const age = step - this.#litAt[neighbor];
      if (age >= 0 && age < this.#burns[cell & TYPE]) count++;
    }
    return count;
  }

  #spread(): void {
    const { step } = this;
    const cells = this.#cells;
    const litAt = this.#litAt;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const needs = this.#needs;
    const frontEnd = this.#lit[step];
    let end = frontEnd;
    let type2 = this.#litType2[step];
    for (let place = this.#litBy(step - 1); place < frontEnd; place++) {
      const source = queue[place];
      for (let side = 0; side < offsets.length; side++) {
        const index = source + offsets[side];
        const type = cells[index];
        if ((type - 1) >>> 0 > 1) continue;
        if (needs[type] > 1 && this.#burningAround(index, step) < needs[type]) continue;
        cells[index] = type | LIT;
        litAt[index] = step + 1;
        queue[end++] = index;
        type2 += type >> 1;
      }
    }
    this.#lit.push(end);
    this.#litType2.push(type2);
  }
}

/** Counts the bytes that are 1 or 2, four at a time. */
function countTrees(words: Int32Array): number {
  let trees = 0;
  for (let i = 0; i < words.length; i++) {
    trees += Math.imul((words[i] | (words[i] >> 1)) & 0x01010101, 0x01010101) >>> 24;
  }
  return trees;
}
