import type { Random } from '../core/random.js';
import { mistakeRemarks } from '../judging/mistakes.js';
import type { Question } from '../teaching/question.js';
import { testingRemarks } from '../teaching/testing.js';
import type { FireRules } from './forest-fire/forest.js';
import { FIRE_QUESTIONS, fireQuestionRemarks } from './forest-fire/teaching/questions.js';
import { MAZE_QUESTIONS, mazeQuestionRemarks } from './maze/teaching/questions.js';
import { WALDO_QUESTIONS, waldoQuestionRemarks } from './waldo/teaching/questions.js';

/** Gives `undefined` for a draw that would teach nothing. `tries` counts those that came before. */
export type Draw = (random: Random, rules: FireRules, tries: number) => Question | undefined;

/** Each game's kinds of question, in the order in which they are asked. */
export const QUESTIONS = {
  'maze-game': MAZE_QUESTIONS,
  'forest-fire': FIRE_QUESTIONS,
  'waldo-game': WALDO_QUESTIONS,
} satisfies Record<string, Record<string, Draw>>;

export type PracticeGame = keyof typeof QUESTIONS;
export type Kind = { [Game in PracticeGame]: keyof (typeof QUESTIONS)[Game] }[PracticeGame];

export const questionRemarks = {
  ...mistakeRemarks,
  ...testingRemarks,
  ...mazeQuestionRemarks,
  ...fireQuestionRemarks,
  ...waldoQuestionRemarks,
};
