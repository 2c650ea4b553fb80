import type { Playthrough } from '../core/playthrough.js';
import { problemsFrom } from '../core/problem.js';
import { choice, isBlank } from '../core/settings.js';
import { judgingRemarks } from '../judging/findings.js';
import type { GameChecking, Knowledge } from '../judging/knowledge.js';
import { mistakeRemarks } from '../judging/mistakes.js';
import { fireChecking } from './forest-fire/checking.js';
import { fireRemarks } from './forest-fire/judging/remarks.js';
import { mazeChecking } from './maze/checking.js';
import { mazeRemarks } from './maze/judging/remarks.js';
import { waldoChecking } from './waldo/checking.js';
import { waldoRemarks } from './waldo/judging/remarks.js';

export const checkingProblems = { notCheckable: 'The output of {game} cannot be checked.' };
const problem = problemsFrom(checkingProblems);

/** The games whose programs can be checked. The games' own scripts leave this list out. */
export const CHECKED: readonly GameChecking[] = [mazeChecking, fireChecking, waldoChecking];

export function checkingOf({ definition }: Playthrough): GameChecking {
  const checking = CHECKED.find((each) => each.definition === definition);
  if (!checking) throw problem('notCheckable', { game: definition.tag });
  return checking;
}

/** Throws a `Problem` for a game that there is not. */
export function checkingFor(game: string): GameChecking {
  const tags = CHECKED.map(({ definition }) => definition.tag);
  return CHECKED[tags.indexOf(choice('game', isBlank(game) ? '?' : game, tags))];
}

export function knowledgeOf(play: Playthrough): Knowledge {
  return checkingOf(play).knowledge(play);
}

/** Every sentence that a judgement can hold, by its key. */
export const judgementRemarks = {
  ...judgingRemarks,
  ...mistakeRemarks,
  ...mazeRemarks,
  ...fireRemarks,
  ...waldoRemarks,
};
