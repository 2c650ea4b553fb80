import { inEnglish, type Remark } from '../../core/remark.js';
import type { GameGrading } from '../game-grading.js';
import type { Verdict } from './findings.js';
import type { Judgement } from './judgement.js';
import { Output, typedLines } from '../output/output.js';

export interface JudgeOptions {
  /** The lines that were typed, if known. */
  input?: string | null;
  /** What is known of the game's set-up properties, such as `maze`, `landscape` or `ignition`. */
  setup?: object | null;
  /** Spacing between cells counts. */
  exact?: boolean;
}

/** A judgement in English. */
export interface JudgeResult {
  verdict: Verdict;
  /** One or two sentences that a student can act on. */
  message: string;
  /** Of the output, from 1. */
  line: number | null;
  mistake: string | null;
  checks: { name: string; verdict: Verdict; message: string }[];
}

/** Throws a `Problem` for text past the limit. */
export function judgeOutput(
  grading: GameGrading,
  output: string,
  { input, setup, exact = false }: JudgeOptions = {},
): Judgement {
  return grading.judge({
    output: new Output(String(output ?? '')),
    typed: input ? typedLines(String(input)) : undefined,
    setup: { ...setup },
    exact,
  });
}

export function inWords(
  { verdict, remarks, line, mistake, checks }: Judgement,
  word: (remark: Remark) => string = inEnglish,
): JudgeResult {
  return {
    verdict,
    message: remarks.map((each) => word(each)).join(' '),
    line,
    mistake,
    checks: checks.map((check) => ({
      name: check.name,
      verdict: check.verdict,
      message: word(check.remark),
    })),
  };
}
