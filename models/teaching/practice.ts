import {
  checkOptions,
  choiceOption,
  type OptionValues,
  textOption,
  wholeNumberOption,
} from '../core/options.js';
import { MAX_LINE } from '../core/limits.js';
import { attempt, Problem } from '../core/problem.js';
import { Random } from '../core/random.js';
import { type CodeKind, readCode, saveProblem, writeCode } from '../core/save-code.js';
import { choice } from '../core/settings.js';
import { type Kind, type PracticeGame, QUESTION_OPTIONS, QUESTIONS } from './games/questions.js';
import type { Draw, Marking, Question } from './question.js';

export const PRACTICE_CODE: CodeKind = { tag: 'grid-practice', letter: 'p' };

export const PRACTICE_OPTIONS = {
  /** Whose arrays to practise: `maze-game`, `forest-fire` or `waldo-game`. */
  game: choiceOption({
    attribute: 'game',
    label: 'Game',
    choices: Object.keys(QUESTIONS) as PracticeGame[],
    default: 'maze-game',
    builder: 'hidden',
  }),
  /** How many questions to ask, from 1 to 100. */
  questions: wholeNumberOption({
    attribute: 'questions',
    label: 'Questions',
    range: { min: 1, max: 100 },
    default: 8,
  }),
  /** The kinds to ask in turn. Maze: `index booleans moves testing`. Fire: `catches counts testing`. Waldo: `indices printout testing`. Default: all of the game's. */
  kinds: textOption({ attribute: 'kinds', label: 'Kinds of question', hint: 'all' }),
  /** Any text. It decides the questions. Default: a fresh one, so that each student gets their own. */
  seed: textOption({
    attribute: 'seed',
    label: 'Seed (the same questions for everyone)',
    hint: 'their own for each student',
  }),
  ...QUESTION_OPTIONS,
};

/** In the order that a save code holds them. */
const SAVED = ['seed', 'game', 'questions', 'kinds', ...Object.keys(QUESTION_OPTIONS)];

export interface PracticeState {
  answered: number;
  correct: number;
  total: number;
}

/** Whether a text is an answer of the question's form. One from a save code may be anything. */
function fitsForm({ form, figure }: Question, answer: string): boolean {
  const isCell = (cell: string): boolean => {
    const [, row, col] = (/^(\d+),(\d+)$/.exec(cell) ?? []).map(Number);
    return row < figure.rows && col < figure.cols;
  };
  if (answer.length > MAX_LINE) return false;
  if (form.type === 'cell') return isCell(answer);
  if (form.type === 'lines') return answer.split(';').length <= form.most;
  const cells = answer.match(/\S+/g) ?? [];
  const inOrder = [...new Set(cells)].sort().join(' ');
  return form.type !== 'cells' || (cells.every(isCell) && inOrder === answer);
}

/** One round of questions, and the answers so far. An answer cannot be taken back. */
export class Practice {
  readonly answers: string[] = [];
  readonly markings: Marking[] = [];
  readonly game: PracticeGame;
  readonly total: number;
  readonly #values: OptionValues;
  readonly #kinds: Kind[];
  readonly #questions: Question[] = [];

  /** Throws a `Problem` for a bad set-up. */
  constructor(
    values: OptionValues,
    readonly round = 0,
  ) {
    const checked = checkOptions(PRACTICE_OPTIONS, values);
    const all = Object.keys(QUESTIONS[checked.game]) as Kind[];
    const named = checked.kinds.toLowerCase().match(/[^\s,]+/g) ?? ['all'];
    this.#kinds = named.flatMap((name) => (name === 'all' ? all : choice('kinds', name, all)));
    this.#values = { ...checked, kinds: this.#kinds.join(' ') };
    this.game = checked.game;
    this.total = checked.questions;
  }

  /** Throws a `Problem` for a bad code. */
  static fromCode(code: string): Practice {
    const { fields, round, moves } = readCode(code, PRACTICE_CODE);
    const values = Object.fromEntries(SAVED.map((name, index) => [name, fields[index]]));
    const practice = attempt(() => new Practice(values, round));
    if (practice instanceof Problem || !moves.every(({ line }) => practice.answer(line)))
      throw saveProblem('codeAltered');
    return practice;
  }

  get state(): PracticeState {
    const correct = this.markings.filter(({ isRight }) => isRight).length;
    return { answered: this.answers.length, correct, total: this.total };
  }

  get isFinished(): boolean {
    return this.answers.length === this.total;
  }

  /** The kinds of question that were answered wrongly, the most often first. */
  get toReview(): { kind: Kind; wrong: number; asked: number }[] {
    return [...new Set(this.#kinds)]
      .map((kind) => {
        const asked = this.markings.filter((_, index) => this.kindAt(index) === kind);
        return { kind, asked: asked.length, wrong: asked.filter(({ isRight }) => !isRight).length };
      })
      .filter(({ wrong }) => wrong)
      .sort((one, other) => other.wrong - one.wrong);
  }

  kindAt(index: number): Kind {
    return this.#kinds[index % this.#kinds.length];
  }

  questionAt(index: number): Question {
    const draws: Partial<Record<Kind, Draw>> = QUESTIONS[this.game];
    const draw = draws[this.kindAt(index)] as Draw;
    const random = new Random(String(this.#values.seed), this.round, index);
    let question: Question | undefined = this.#questions[index];
    for (let tries = 0; !question; tries++) question = draw(random, tries, this.#values);
    this.#questions[index] = question;
    return question;
  }

  /** Answers the next question. Returns whether that was an answer, right or wrong. */
  answer(answer: string): boolean {
    const question = !this.isFinished && this.questionAt(this.answers.length);
    if (!question || !fitsForm(question, answer)) return false;
    this.answers.push(answer);
    this.markings.push(question.mark(answer));
    return true;
  }

  /** As many questions again, but other ones. */
  nextRound(): Practice {
    return new Practice(this.#values, this.round + 1);
  }

  /** Whether this has got further than another: to a later round, or to more answers. */
  isAheadOf(other: Practice): boolean {
    return (this.round - other.round || this.answers.length - other.answers.length) > 0;
  }

  save(): string {
    return writeCode(PRACTICE_CODE, {
      fields: SAVED.map((name) => this.#values[name]),
      round: this.round,
      moves: this.answers.map((line) => ({ line, ticks: 1 })),
      position: [this.answers.length, 0],
    });
  }
}
