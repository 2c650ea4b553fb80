import type { BoardPair, Verdict } from '../judge/findings.js';
import { inWords, judgeOutput } from '../judge/judge.js';
import { conclude } from '../judge/judgement.js';
import { Output } from '../output/output.js';
import type { GameGrading } from '../game-grading.js';
import type { TestCase } from './test-case.js';

/** How one run of a program went. */
export interface ProgramRun {
  /** Standard output and standard error together. */
  readonly output: string;
  readonly ending:
    | { readonly kind: 'exit'; readonly code: number }
    | { readonly kind: 'signal'; readonly name: string }
    | { readonly kind: 'timeout'; readonly seconds: number }
    | { readonly kind: 'flood'; readonly bytes: number }
    | { readonly kind: 'missing'; readonly program: string; readonly reason: string };
}

export interface CaseResult {
  readonly name: string;
  readonly verdict: Verdict;
  readonly message: string;
  readonly mistake?: string | null;
  readonly boards?: BoardPair;
  /** The case, for showing its input. */
  readonly testCase?: TestCase;
  /** What the program printed, where that says more than the message. */
  readonly printed?: string;
  /** No other case could go differently, such as when the program does not compile. */
  readonly isFinal?: boolean;
}

/** A compiler's complaint, such as `Maze.java:3: error: ';' expected` or `SyntaxError: invalid syntax`. */
const COMPILE_ERROR =
  /^[^\n]{0,200}(?:\w:\d+(?::\d+)?: error|error: compilation failed|(?:Syntax|Indentation|Tab)Error)[^\n]{0,200}/m;
/** A launcher's complaint that there is no program, such as `can't open file 'maze.py'`. */
const NO_PROGRAM =
  /^[^\n]{0,200}(?:Could not find or load main class|can't open file|Cannot find module|file not found: |Main method not found)[^\n]{0,200}/m;
/** The exit codes with which a shell says that a command is not there. */
const NOT_FOUND_CODES = [126, 127, 9009];
/** A shell reports a program that a signal ended as this plus the signal's number. */
const SIGNAL_CODES = 128;
/** A Windows program that crashes ends with a code of at least this. */
const WINDOWS_CRASH_CODES = 0xc0000000;

export const inputText = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join('');

export const firstLine = (output: string): string =>
  new Output(output.slice(0, 10_000)).text.trim().split('\n', 1)[0].slice(0, 200);

/** Why a program never got going, if it did not. */
function failureToStart({
  output,
  ending,
}: ProgramRun): Pick<CaseResult, 'verdict' | 'message'> | undefined {
  // Whether the student or the machine lacks it is for a person to say.
  if (ending.kind === 'missing')
    return {
      verdict: 'unclear',
      message: `The command ${ending.program} cannot be run: ${ending.reason}.`,
    };
  if (ending.kind !== 'exit' || !ending.code) return undefined;
  const start = output.slice(0, 10_000);
  const compileError = COMPILE_ERROR.exec(start)?.[0];
  if (compileError)
    return { verdict: 'fail', message: `The program does not compile: ${compileError.trim()}` };
  const absence =
    NO_PROGRAM.exec(start)?.[0] ??
    (NOT_FOUND_CODES.includes(ending.code) ? firstLine(output) : undefined);
  return absence === undefined
    ? undefined
    : { verdict: 'unclear', message: `The command did not find the program: ${absence.trim()}` };
}

export function buildFailure(run: ProgramRun): Omit<CaseResult, 'name'> | undefined {
  const { ending, output } = run;
  if (ending.kind === 'exit' && !ending.code) return undefined;
  const message =
    ending.kind === 'timeout'
      ? `The build was stopped after ${ending.seconds} seconds.`
      : `The build failed. ${firstLine(output)}`.trim();
  return { verdict: 'fail', message, ...failureToStart(run), printed: output, isFinal: true };
}

function overrun({ ending }: ProgramRun): string | undefined {
  if (ending.kind === 'timeout') {
    return `The program had not ended after ${ending.seconds} seconds, and was stopped. It may be looping for ever, or waiting for something.`;
  }
  if (ending.kind !== 'flood') return undefined;
  return `The program printed more than ${ending.bytes / 2 ** 20} MB, and was stopped. A loop may be printing without end, perhaps after the input has run out.`;
}

function silentCrash({ ending }: ProgramRun): string | undefined {
  if (ending.kind === 'signal') return `The program crashed, with the signal ${ending.name}.`;
  if (ending.kind !== 'exit') return undefined;
  const isCrash =
    (ending.code > SIGNAL_CODES && ending.code < SIGNAL_CODES + 32) ||
    ending.code >= WINDOWS_CRASH_CODES;
  return isCrash ? `The program crashed, with the exit code ${ending.code}.` : undefined;
}

/** The verdict on one run of one case. */
export function judgeRun(grading: GameGrading, testCase: TestCase, run: ProgramRun): CaseResult {
  const { name } = testCase;
  const unstarted = failureToStart(run);
  if (unstarted) return { name, ...unstarted, printed: run.output, isFinal: true };

  const output = new Output(run.output);
  const fail = (message: string): CaseResult => ({ name, verdict: 'fail', message, testCase });
  const stopped = overrun(run);
  if (stopped && !testCase.isOver?.(output)) return fail(stopped);
  const crash = silentCrash(run);
  if (crash) return fail(crash);

  const judgement = judgeOutput(grading, run.output, {
    input: inputText(testCase.meant ?? testCase.lines),
    setup: testCase.setup,
  });
  if (stopped && judgement.verdict !== 'pass') return fail(stopped);
  // The program had its input, so what ran out was something else, such as the file.
  if (judgement.remarks[0].code === 'inputNeeded')
    return {
      ...fail(
        'The program crashed before its first board: it read past the end of its file or input.',
      ),
      printed: run.output,
    };
  const hasCrashed = judgement.checks.some(
    (check) => check.name === 'ending' && check.verdict === 'fail',
  );
  const isExplained = judgement.verdict === 'fail' && (hasCrashed || judgement.isModelled);
  const fault = isExplained ? undefined : testCase.demand?.(output);
  const decisive = fault ? conclude(output, { boards: fault }) : judgement;
  const { verdict, message, mistake } = inWords(decisive);
  if (verdict === 'pass') return { name, verdict, message: testCase.about };
  const showsOutput = hasCrashed || verdict === 'unclear';
  return {
    name,
    verdict,
    message,
    mistake,
    boards: decisive.boards,
    testCase,
    printed: showsOutput ? run.output : undefined,
  };
}
