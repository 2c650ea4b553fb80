// Judges and marks one output that somebody else has captured.
import { inEnglish } from '../../core/remark.js';
import type { GameGrading } from '../game-grading.js';
import { remark, type Verdict } from '../judge/findings.js';
import type { Judgement } from '../judge/judgement.js';
import { Output, typedLines } from '../output/output.js';
import {
  type Marks,
  marksInWords,
  type MarksResult,
  markSkills,
  sentences,
  type Wording,
} from './skills.js';

export interface JudgeOptions {
  /** The lines that were typed, if known. */
  input?: string | null;
  /** What is known of the game's set-up properties, such as `maze`, `landscape` or `ignition`. */
  setup?: object | null;
  /** Spacing between cells counts. */
  exact?: boolean;
}

/** A judgement in English. */
export interface JudgeResult extends MarksResult {
  verdict: Verdict;
  /** One or two sentences that a student can act on. */
  message: string;
  /** Of the output, from 1. */
  line: number | null;
  mistake: string | null;
  checks: { name: string; verdict: Verdict; message: string }[];
}

export type MarkedOutput = Judgement & Marks;

/** Throws a `Problem` for text past the limit. */
export function judgeOutput(
  grading: GameGrading,
  output: string,
  { input, setup, exact = false }: JudgeOptions = {},
): MarkedOutput {
  const record = {
    output: new Output(String(output ?? '')),
    typed: input ? typedLines(String(input)) : undefined,
    setup: { ...setup },
    exact,
  };
  const { judgements, signs } = grading.judge([record], () => true);
  const [judgement] = judgements;
  const { verdict, isFinished, remarks } = judgement;
  const isEarly = verdict === 'pass' && !isFinished;
  return {
    ...judgement,
    remarks: isEarly ? [remark('rightSoFar'), ...remarks] : remarks,
    ...markSkills(grading.skills, signs, 'pasted'),
  };
}

export function inWords(marked: MarkedOutput, word: Wording = inEnglish): JudgeResult {
  const { verdict, remarks, line, mistake, checks } = marked;
  return {
    verdict,
    message: sentences(remarks, word),
    line,
    mistake,
    checks: checks.map((check) => ({
      name: check.name,
      verdict: check.verdict,
      message: word(check.remark),
    })),
    ...marksInWords(marked, word),
  };
}
