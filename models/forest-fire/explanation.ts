import { range } from '../shared/grid.js';
import type { Values } from '../shared/problem.js';
import { BURNED, BURNING, type FireRules } from './forest.js';
import type { FireGame } from './game.js';

export type Reason =
  | 'whyNoTree'
  | 'whyPattern'
  | 'whyClicked'
  | 'whyCaught'
  | 'whyWillCatch'
  | 'whyTooFew'
  | 'whyNeverEnough'
  | 'whyUntouched';

/** Why a tree has or has not caught fire, as a reason code and its figures. */
export function explainTree(
  { forest, clicks }: FireGame,
  rules: FireRules,
  row: number,
  col: number,
): [Reason, Values] {
  const condition = forest.conditionAt(row, col);
  if (!condition) return ['whyNoTree', {}];
  const needs = condition % 2 ? rules.type1Needs : rules.type2Needs;
  const burningIn = (step: number): number => forest.burningNeighbors(row, col, step);

  if (condition > BURNING) {
    const step = forest.litAt(row, col);
    if (clicks.some((click) => click.row === row && click.col === col))
      return ['whyClicked', { step }];
    return step ? ['whyCaught', { step, needs, count: burningIn(step - 1) }] : ['whyPattern', {}];
  }

  const count = burningIn(forest.step);
  if (count) return [count >= needs ? 'whyWillCatch' : 'whyTooFew', { needs, count }];
  // The count was at its highest in some step in which a neighbour was lit.
  const peaks = range(9, (place) => {
    const point = [row + Math.floor(place / 3) - 1, col + (place % 3) - 1] as const;
    return forest.conditionAt(...point) > BURNED ? burningIn(forest.litAt(...point)) : 0;
  });
  const most = Math.max(...peaks);
  return [most ? 'whyNeverEnough' : 'whyUntouched', { needs, count: most }];
}
