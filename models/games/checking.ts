import type { Playthrough } from '../core/playthrough.js';
import { problemsFrom } from '../core/problem.js';
import type { GameChecking, Knowledge } from '../judging/knowledge.js';
import { fireChecking } from './forest-fire/checking.js';
import { mazeChecking } from './maze/checking.js';
import { waldoChecking } from './waldo/checking.js';

export const checkingProblems = { notCheckable: 'The output of {game} cannot be checked.' };
const problem = problemsFrom(checkingProblems);

/** The games whose programs can be checked. The games' own scripts leave this list out. */
const CHECKED: readonly GameChecking[] = [mazeChecking, fireChecking, waldoChecking];

export function checkingOf({ definition }: Playthrough): GameChecking {
  const checking = CHECKED.find((each) => each.definition === definition);
  if (!checking) throw problem('notCheckable', { game: definition.tag });
  return checking;
}

export function knowledgeOf(play: Playthrough): Knowledge {
  return checkingOf(play).knowledge(play);
}
