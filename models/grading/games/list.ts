import { choice, isBlank } from '../../core/settings.js';
import type { GameGrading } from '../game-grading.js';
import { judgingRemarks } from '../judge/findings.js';
import { mistakeRemarks } from '../judge/mistakes.js';
import { skillRemarks } from '../marks/skills.js';
import { fireGrading } from './forest-fire/grading.js';
import { mazeGrading } from './maze/grading.js';
import { waldoGrading } from './waldo/grading.js';

/** The games whose programs can be graded. The games' own scripts leave this list out. */
export const GRADED: readonly GameGrading[] = [mazeGrading, fireGrading, waldoGrading];

/** Throws a `Problem` for a game that there is not. */
export function gradingFor(game: string): GameGrading {
  const tags = GRADED.map(({ definition }) => definition.tag);
  return GRADED[tags.indexOf(choice('game', isBlank(game) ? '?' : game, tags))];
}

const skillSentences: Record<string, string> = Object.fromEntries(
  GRADED.flatMap(({ skills }) => skills)
    .flatMap(({ about, hint }) => (hint ? [about, hint] : [about]))
    .map(({ code, sentence }) => [code, sentence]),
);

/** Every sentence that a judgement can hold, by its key. */
export const judgementRemarks = {
  ...judgingRemarks,
  ...mistakeRemarks,
  ...skillRemarks,
  ...skillSentences,
  ...mazeGrading.remarks,
  ...fireGrading.remarks,
  ...waldoGrading.remarks,
};
