import type { Playthrough } from '../../core/playthrough.js';
import { problemsFrom } from '../../core/problem.js';
import { fireComparison } from './forest-fire.js';
import { mazeComparison } from './maze.js';
import type { GameComparison, Reference } from './reference.js';
import { waldoComparison } from './waldo.js';

export const comparisonProblems = { notCheckable: 'The output of {game} cannot be checked.' };
const problem = problemsFrom(comparisonProblems);

const COMPARED: readonly GameComparison[] = [mazeComparison, fireComparison, waldoComparison];

export function comparisonWithTag(tag?: string): GameComparison | undefined {
  return COMPARED.find(({ definition }) => definition.tag === tag);
}

export function comparisonOf({ definition: { tag } }: Playthrough): GameComparison {
  const comparison = comparisonWithTag(tag);
  if (!comparison) throw problem('notCheckable', { game: tag });
  return comparison;
}

export function referenceOf(play: Playthrough): Reference {
  return comparisonOf(play).reference(play);
}
