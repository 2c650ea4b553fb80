import { agreement } from './compare.js';
import {
  type Board,
  boardsOf,
  type Reference,
  type Mismatch,
  type KnownMistake,
} from './reference.js';
import { LAYOUT_MISTAKES, RIGHT_LAYOUT } from '../judge/mistakes.js';

export const MISSING: KnownMistake = { name: 'missing-board' };
export const EXTRA: KnownMistake = { name: 'extra-board' };

function layoutMistakes(reference: Reference): KnownMistake[] {
  return LAYOUT_MISTAKES.map(({ name, rules: { layout = RIGHT_LAYOUT } }) => ({
    name,
    *boards() {
      for (const board of boardsOf(reference.printed())) {
        yield layout(board.map(reference.cellsOf)).map((cells) => cells.join(''));
      }
    },
  }));
}

function* without<Item>(items: Iterable<Item>, skipped: number): Generator<Item> {
  let index = 0;
  for (const item of items) if (index++ !== skipped) yield item;
}

/** How much of an output a mistake accounts for. */
interface Explanation {
  readonly mistake: KnownMistake;
  /** How many boards, from the start, agree with it. */
  readonly boards: number;
  readonly kind: keyof typeof TRUST;
}

/**
 * Of two explanations that cover as many boards, the higher wins. A faulty game that prints those
 * very boards is the surest. A telltale looks at one board only. Leaving out a board is the
 * weakest, since a fire that runs ahead also matches a later board.
 */
const TRUST = { faultyGame: 3, telltale: 2, slippedBoard: 1 };

const isBetter = (one: Explanation, other: Explanation): boolean =>
  one.boards === other.boards ? TRUST[one.kind] > TRUST[other.kind] : one.boards > other.boards;

/**
 * The mistake that accounts for most of the output, so long as it gets past the first difference.
 * `judged` picks, from all of a game's boards, those that the output is judged on.
 */
export function diagnose(
  reference: Reference,
  found: readonly Board[],
  mismatch: Mismatch,
  judged?: (boards: Iterable<Board>) => Iterable<Board>,
): KnownMistake | undefined {
  const { index } = mismatch;
  const agreeing = (boards: Iterable<Board>, output = found): number =>
    agreement(reference, judged?.(boards) ?? boards, output);
  const explanations = [...reference.mistakes, ...layoutMistakes(reference)].map(
    (mistake): Explanation =>
      mistake.boards
        ? { mistake, kind: 'faultyGame', boards: agreeing(mistake.boards()) }
        : { mistake, kind: 'telltale', boards: mistake.explains?.(mismatch) ? index + 1 : 0 },
  );
  if (!judged) {
    const expected = (): Iterable<Board> => boardsOf(reference.printed());
    const kind = 'slippedBoard';
    explanations.push(
      { mistake: MISSING, kind, boards: agreeing(without(expected(), index)) },
      { mistake: EXTRA, kind, boards: agreeing(expected(), [...without(found, index)]) },
    );
  }
  const best = explanations.reduce((most, next) => (isBetter(next, most) ? next : most));
  return best.boards > index ? best.mistake : undefined;
}
