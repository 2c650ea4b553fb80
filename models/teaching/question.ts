// A practice question. It is plain data and a way to mark it, and knows nothing of how it is drawn.
import { type Point, range, type Size } from '../core/grid.js';
import type { OptionValues } from '../core/options.js';
import type { Random } from '../core/random.js';
import type { Remark } from '../core/remark.js';

/** What a figure's cell shows. */
export type Content =
  | 'wall'
  | 'corridor'
  | 'player'
  | 'slot'
  | 'seat'
  | 'waldo'
  | 'ground'
  | 'tree1'
  | 'tree2'
  | 'burning1'
  | 'burning2';

export interface Figure extends Size {
  contentAt(cell: Point): Content;
  /** What its rows and columns are called, and their indices or names. */
  readonly heads: {
    readonly names: readonly [row: string, col: string];
    row(row: number): string | number;
    col(col: number): string | number;
    /** They would give the answer away, so they show only once it is marked. */
    readonly areSecret?: boolean;
  };
  readonly hasStage?: boolean;
}

/** How a question is answered. An answer is one line of text, such as `3,1` for a cell. */
export type Form =
  | { readonly type: 'cell' }
  /** `0,1 2,2`, in reading order. */
  | { readonly type: 'cells' }
  /** The chosen names in their order, as in `left up`. */
  | { readonly type: 'flags'; readonly names: readonly string[] }
  /** `9 3 2`. */
  | { readonly type: 'numbers'; readonly names: readonly ('live' | 'burning' | 'burned')[] }
  /** Input lines, with `;` between. */
  | {
      readonly type: 'lines';
      readonly most: number;
      /** What each kind of line does, and what one input would try. */
      readonly commands: readonly (readonly [line: string, meaning: Remark])[];
      readonly example: Remark;
      /** Lines that a button offers, and the one that a click on a cell stands for. */
      readonly offered: readonly string[];
      lineAt?(cell: Point): string;
      /** The lines that a typed text means. It throws a `Problem` if it means none. */
      linesIn(text: string): string[];
    };

export interface Marking {
  readonly isRight: boolean;
  readonly remarks: readonly Remark[];
  /** Where the output of a faulty program parts from the right one. */
  readonly outputs?: {
    readonly right: readonly string[];
    readonly faulty: readonly string[];
    /** The first of these lines that differs. */
    readonly partsAt: number;
  };
}

export interface Question {
  readonly prompt: readonly Remark[];
  /** Possibilities that the prompt introduces. */
  readonly list?: readonly Remark[];
  readonly figure: Figure;
  readonly form: Form;
  /** The right answer or, to a testing question, one of them. */
  readonly solution: string;
  mark(answer: string): Marking;
}

/**
 * Draws one question, or `undefined` if it would teach nothing. `tries` counts the draws that came
 * before, and `settings` are the options of the round of practice.
 */
export type Draw = (random: Random, tries: number, settings: OptionValues) => Question | undefined;

/** The answer that a usual mistake gives, and that mistake as a guess: others may give it too. */
export type Slip = readonly [answer: string, mistake: Remark];

/** Marks a question with one right answer. A wrong one is explained by the first slip that gives it. */
export function markedBy(
  solution: string,
  working: Remark,
  slips: readonly Slip[],
): Pick<Question, 'solution' | 'mark'> {
  return {
    solution,
    mark(answer) {
      const isRight = answer === solution;
      const mistake = isRight ? undefined : slips.find(([slip]) => slip === answer)?.[1];
      return { isRight, remarks: mistake ? [mistake, working] : [working] };
    },
  };
}

/** Whether none of the slips would be marked right. */
export const areAllWrong = (solution: string, slips: readonly Slip[]): boolean =>
  slips.every(([answer]) => answer !== solution);

export const pickFrom = <Item>(random: Random, items: readonly Item[]): Item =>
  items[random.below(items.length)];

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return range(items.length, () => left.splice(random.below(left.length), 1)[0]);
}

/** Never square, so that swapped sizes show too. */
export function unequalSides(random: Random, least: number): Size {
  const [rows, cols] = shuffled(random, [least, least + 1, least + 2]);
  return { rows, cols };
}
