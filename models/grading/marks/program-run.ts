// What became of one run of a program, apart from what its output says about the game.
import { type Remark, remarksFrom } from '../../core/remark.js';
import type { RunRecord } from '../judge/judgement.js';
import { COMPILE_ERROR } from '../output/crash.js';
import { Output, typedLines } from '../output/output.js';
import type { TestCase } from './test-case.js';

const remark = remarksFrom({
  commandMissing: 'The command {program} cannot be run: {reason}.',
  programMissing: 'The command did not find the program: {found}',
  doesNotCompile: 'The program does not compile: {found}',
  buildStopped: 'The build was stopped after {seconds} seconds.',
  buildFailed: 'The build failed. {found}',
  timedOut:
    'The program had not ended after {seconds} seconds, and was stopped. It may be looping for ever, or waiting for something.',
  stepTimedOut:
    'The program had neither asked for input nor ended after {seconds} seconds, and was stopped. It may be looping for ever.',
  javaDidNotStart: 'Java could not start on this machine: {found}',
  flooded:
    'The program printed more than {megabytes} MB, and was stopped. A loop may be printing without end, perhaps after the input has run out.',
  signalled: 'The program crashed, with the signal {name}.',
  crashCode: 'The program crashed, with the exit code {code}.',
});

/** How one run of a program went. */
export interface ProgramRun {
  /** Standard output and standard error together. */
  readonly output: string;
  /** The same, cut at each line of input, where the program was typed to line by line. */
  readonly screens?: readonly string[];
  /** It read from the keyboard after it had closed it. */
  readonly isInputClosed?: boolean;
  readonly ending:
    | { readonly kind: 'exit'; readonly code: number }
    | { readonly kind: 'waiting' }
    | { readonly kind: 'signal'; readonly name: string }
    | { readonly kind: 'timeout'; readonly seconds: number; readonly trace?: string }
    | { readonly kind: 'flood'; readonly bytes: number; readonly trace?: string }
    | { readonly kind: 'missing'; readonly program: string; readonly reason: string };
}

export interface CaseRun {
  readonly testCase: TestCase;
  readonly run: ProgramRun;
}

/** Why no case can be run. It is `unclear` if the fault may be the machine's. */
export interface StartFailure {
  readonly verdict: 'fail' | 'unclear';
  readonly remark: Remark;
  readonly printed: string;
  /** The machine lacks something, so the program gets no mark at all. */
  readonly isMachines?: boolean;
}

/** A launcher's complaint that there is no program, such as `can't open file 'maze.py'`. */
const NO_PROGRAM =
  /^[^\n]{0,200}(?:Could not find or load main class|can't open file|Cannot find module|file not found: |Main method not found)[^\n]{0,200}/m;
/** Java's complaint that it has no room to start, or macOS's that there is no Java. */
const NO_JAVA =
  /Error occurred during initialization of VM|Could not create the Java Virtual Machine|insufficient memory for the Java Runtime|Unable to locate a Java Runtime/;
/** The Windows Command Prompt exits with a plain 1 for a command that is not there. */
const NOT_RECOGNIZED = /is not recognized as an internal or external command/;
/** The exit codes with which a shell says that a command is not there. */
const NOT_FOUND_CODES = [126, 127, 9009];
/** A shell reports a program that a signal ended as this plus the signal's number. */
const SIGNAL_CODES = 128;
/** A Windows program that crashes ends with a code of at least this. */
const WINDOWS_CRASH_CODES = 0xc0000000;

/** A program that prints more than this in one run is stopped. */
export const MOST_OUTPUT = 2 ** 20;
/** Of a program that prints without end, this much is judged. */
const FLOOD_JUDGED = 200_000;

export const inputText = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join('');

const firstLine = (output: string): string =>
  new Output(output.slice(0, 10_000)).text.trim().split('\n', 1)[0].slice(0, 200);

/** Why a program never got going, if it did not. */
export function failureToStart({ output: printed, ending }: ProgramRun): StartFailure | undefined {
  // Whether the student or the machine lacks it is for a person to say.
  if (ending.kind === 'missing')
    return { verdict: 'unclear', remark: remark('commandMissing', ending), printed };
  if (ending.kind !== 'exit' || !ending.code) return undefined;
  const start = printed.slice(0, 10_000);
  const noJava = NO_JAVA.exec(start)?.[0];
  if (noJava)
    return {
      verdict: 'unclear',
      remark: remark('javaDidNotStart', { found: noJava }),
      printed,
      isMachines: true,
    };
  const compileError = COMPILE_ERROR.exec(start)?.[0].trim();
  if (compileError)
    return { verdict: 'fail', remark: remark('doesNotCompile', { found: compileError }), printed };
  const found =
    NO_PROGRAM.exec(start)?.[0].trim() ??
    (NOT_FOUND_CODES.includes(ending.code) || NOT_RECOGNIZED.test(start)
      ? firstLine(printed)
      : undefined);
  if (found === undefined) return undefined;
  return { verdict: 'unclear', remark: remark('programMissing', { found }), printed };
}

export function buildFailure(run: ProgramRun): StartFailure | undefined {
  const { ending, output: printed } = run;
  if (ending.kind === 'exit' && !ending.code) return undefined;
  const said =
    ending.kind === 'timeout'
      ? remark('buildStopped', { seconds: ending.seconds })
      : remark('buildFailed', { found: firstLine(printed) });
  return failureToStart(run) ?? { verdict: 'fail', remark: said, printed };
}

function overrun({ ending, screens }: ProgramRun): Remark | undefined {
  if (ending.kind === 'timeout')
    return remark(screens ? 'stepTimedOut' : 'timedOut', { seconds: ending.seconds });
  if (ending.kind !== 'flood') return undefined;
  return remark('flooded', { megabytes: ending.bytes / 2 ** 20 });
}

function silentCrash({ ending }: ProgramRun): Remark | undefined {
  if (ending.kind === 'signal') return remark('signalled', ending);
  if (ending.kind !== 'exit') return undefined;
  const isCrash =
    (ending.code > SIGNAL_CODES && ending.code < SIGNAL_CODES + 32) ||
    ending.code >= WINDOWS_CRASH_CODES;
  return isCrash ? remark('crashCode', ending) : undefined;
}

export function outputOf({ output, ending }: ProgramRun): Output {
  return new Output(ending.kind === 'flood' ? output.slice(0, FLOOD_JUDGED) : output);
}

/** A run as the judge takes it. */
export function recordOf({ testCase, run }: CaseRun, exact: boolean): RunRecord {
  const output = outputOf(run);
  const stopped = overrun(run);
  return {
    output,
    typed: typedLines(inputText(testCase.meant ?? testCase.lines)),
    setup: { ...testCase.setup },
    exact,
    isOurs: true,
    stop: stopped && !testCase.isOver?.(output) ? stopped : silentCrash(run),
  };
}
