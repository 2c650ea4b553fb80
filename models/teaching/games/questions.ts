import { mistakeRemarks } from '../../grading/judge/mistakes.js';
import type { Draw } from '../question.js';
import { testingRemarks } from '../hidden-mistake.js';
import { RULE_OPTIONS } from '../../games/forest-fire/options.js';
import { FIRE_QUESTIONS, fireQuestionRemarks } from './forest-fire/questions.js';
import { MAZE_QUESTIONS, mazeQuestionRemarks } from './maze/questions.js';
import { WALDO_QUESTIONS, waldoQuestionRemarks } from './waldo/questions.js';

/** Each game's kinds of question, in the order in which they are asked. */
export const QUESTIONS = {
  'maze-game': MAZE_QUESTIONS,
  'forest-fire': FIRE_QUESTIONS,
  'waldo-game': WALDO_QUESTIONS,
} satisfies Record<string, Record<string, Draw>>;

/** The options that some game's questions depend on, in the order that a practice code holds them. */
export const QUESTION_OPTIONS = { ...RULE_OPTIONS };

export type PracticeGame = keyof typeof QUESTIONS;
export type Kind = { [Game in PracticeGame]: keyof (typeof QUESTIONS)[Game] }[PracticeGame];

export const questionRemarks = {
  ...mistakeRemarks,
  ...testingRemarks,
  ...mazeQuestionRemarks,
  ...fireQuestionRemarks,
  ...waldoQuestionRemarks,
};
