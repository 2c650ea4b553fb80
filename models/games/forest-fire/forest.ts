import { contains, type Grid, type Size } from '../../core/grid.js';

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

/** The steps in which a tree burns: from the first, up to but not including the second. */
export type Blaze = readonly [from: number, until: number];

/** A cell holds 0 for no tree, and else the tree's type plus one of these if it is not live. */
export const BURNING = 2;
export const BURNED = 4;
/** Added only while a step is being worked out, so that all cells change at once. */
const CATCHING = 8;
/** Bit n is set if a cell that holds n is live, or burning. */
const IS_LIVE = 0b110;
const IS_BURNING = 0b11000;

const typeOf = (cell: number): number => 2 - (cell & 1);

/**
 * The fire engine. A tree's count of burning neighbours only rises when one of them catches
 * fire, so a step need only look around the trees that were lit in the step before. The queue
 * of lit trees is also the history: it says who burns out when, and taking a step back pops it.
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
    const stride = cols + 1;
    this.#stride = stride;
    this.#cells = new Uint8Array(Math.ceil(((rows + 2) * stride + 1) / 4) * 4);
    for (let row = 0; row < rows; row++) {
      this.#cells.set(cells.subarray(row * cols, (row + 1) * cols), this.#index(row, 0));
    }
    this.trees = countTrees(new Int32Array(this.#cells.buffer));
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

  conditionAt(row: number, col: number): number {
    return this.#cells[this.#index(row, col)];
  }

  /** The blaze of a cell, if it has caught fire, and those of its neighbours that have. */
  blazesAround(row: number, col: number): { own?: Blaze; neighbors: Blaze[] } {
    const blazeOf = (index: number): Blaze[] => {
      const cell = this.#cells[index];
      if (cell <= BURNING) return [];
      const place = this.#queue.lastIndexOf(index, this.#litBy(this.step) - 1);
      const from = this.#lit.findIndex((count) => count > place);
      return [[from, from + this.#burns[typeOf(cell)]]];
    };
    const index = this.#index(row, col);
    return {
      own: blazeOf(index)[0],
      neighbors: [...this.#offsets].flatMap((offset) => blazeOf(index + offset)),
    };
  }

  isLive(row: number, col: number): boolean {
    const cell = contains(this, row, col) && this.conditionAt(row, col);
    return cell === 1 || cell === 2;
  }

  /** Lights a live tree in the current step. Returns whether there was one. */
  ignite(row: number, col: number): boolean {
    if (!this.isLive(row, col)) return false;
    const { step } = this;
    const index = this.#index(row, col);
    this.#litType2[step] += this.#cells[index] >> 1;
    this.#cells[index] += BURNING;
    this.#queue[this.#lit[step]++] = index;
    return true;
  }

  /** Takes up to `most` steps, for as long as anything burns. Returns how many it took. */
  advance(most: number): number {
    let steps = 0;
    for (; steps < most && this.isBurning; steps++) {
      this.#spread();
      this.#turnExpired(BURNING, BURNED);
    }
    return steps;
  }

  takeBackIgnition(): void {
    const { step } = this;
    this.#litType2[step] -= this.#unlight(--this.#lit[step]) >> 1;
    this.rewinds++;
  }

  takeBackStep(): void {
    const { step } = this;
    this.#turnExpired(BURNED, BURNING);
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

  #burnedBy(step: number, type: number): number {
    const litIn = step - this.#burns[type];
    if (litIn < 0) return 0;
    return type === 2 ? this.#litType2[litIn] : this.#lit[litIn] - this.#litType2[litIn];
  }

  #unlight(place: number): number {
    return (this.#cells[this.#queue[place]] -= BURNING);
  }

  #burningAround(index: number): number {
    const offsets = this.#offsets;
    let count = 0;
    for (let side = 0; side < offsets.length; side++)
      count += (IS_BURNING >> this.#cells[index + offsets[side]]) & 1;
    return count;
  }

  /** Changes the condition of the trees whose time to burn ends with the current step. */
  #turnExpired(from: number, to: number): void {
    const { step } = this;
    const cells = this.#cells;
    const queue = this.#queue;
    for (let type = 1; type <= 2; type++) {
      if (this.#burnedBy(step, type) === this.#burnedBy(step - 1, type)) continue;
      const litIn = step - this.#burns[type];
      for (let place = this.#litBy(litIn - 1), end = this.#lit[litIn]; place < end; place++) {
        cells[queue[place]] += Number(cells[queue[place]] === type + from) * (to - from);
      }
    }
  }

  /**
   * Returns 1 if a cell next to the fire catches, and else 0. The cell is written to the queue
   * either way, since a processor cannot predict a branch on a random forest.
   */
  #reach(index: number, end: number, easy: number): number {
    const cells = this.#cells;
    const cell = cells[index];
    const needsMore = ((easy ^ IS_LIVE) >> cell) & 1;
    const catches = needsMore
      ? Number(this.#burningAround(index) >= this.#needs[cell])
      : (easy >> cell) & 1;
    cells[index] = cell + catches * CATCHING;
    this.#queue[end] = index;
    return catches;
  }

  #spread(): void {
    const { step } = this;
    const cells = this.#cells;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const needs = this.#needs;
    // Bit n is set if a cell that holds n is a live tree that one neighbour can light.
    const easy = (Number(needs[1] === 1) << 1) | (Number(needs[2] === 1) << 2);
    const stride = this.#stride;
    const frontEnd = this.#lit[step];
    let end = frontEnd;
    for (let place = this.#litBy(step - 1); place < frontEnd; place++) {
      const source = queue[place];
      end += this.#reach(source - 1, end, easy);
      end += this.#reach(source + 1, end, easy);
      end += this.#reach(source - stride, end, easy);
      end += this.#reach(source + stride, end, easy);
      for (let side = 4; side < offsets.length; side++)
        end += this.#reach(source + offsets[side], end, easy);
    }
    let type2 = this.#litType2[step];
    for (let place = frontEnd; place < end; place++) {
      const type = cells[queue[place]] - CATCHING;
      cells[queue[place]] = type + BURNING;
      type2 += type >> 1;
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
