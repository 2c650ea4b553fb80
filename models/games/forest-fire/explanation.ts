import type { Values } from '../../core/problem.js';
import type { FireRules } from './forest.js';
import type { FireRound } from './round.js';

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
  { forest, clicks }: FireRound,
  rules: FireRules,
  row: number,
  col: number,
): [Reason, Values] {
  const condition = forest.conditionAt(row, col);
  if (!condition) return ['whyNoTree', {}];
  const needs = condition % 2 ? rules.type1Needs : rules.type2Needs;
  const { own, neighbors } = forest.blazesAround(row, col);
  const burningIn = (step: number): number =>
    neighbors.filter(([from, until]) => from <= step && step < until).length;

  if (own) {
    const [step] = own;
    if (clicks.some((click) => click.row === row && click.col === col))
      return ['whyClicked', { step }];
    return step ? ['whyCaught', { step, needs, count: burningIn(step - 1) }] : ['whyPattern', {}];
  }
  const count = burningIn(forest.step);
  if (count) return [count >= needs ? 'whyWillCatch' : 'whyTooFew', { needs, count }];
  const most = Math.max(0, ...neighbors.map(([from]) => burningIn(from)));
  return [most ? 'whyNeverEnough' : 'whyUntouched', { needs, count: most }];
}
