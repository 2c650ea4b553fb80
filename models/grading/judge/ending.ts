import type { Remark } from '../../core/remark.js';
import { COMPILE_ERROR, type Crash, crashIn, SOURCE_LINE } from '../output/crash.js';
import { gapBefore, type PrintedBoard } from '../output/printed-board.js';
import { failed, type Finding, passed, quote, remark, unclear } from './findings.js';
import type { Reading, RunRecord } from './judgement.js';

/** The name of an error, such as `IndexError` or `NullPointerException`. */
const ERROR_NAME = /\b[A-Z]\w{0,60}(?:Exception|Error)\b|StopIteration/;
/** What reading past the end of the input throws, such as `EOFError`. */
const NO_MORE_INPUT = /NoSuchElementException|EOFError|EOFException|StopIteration/;
/** What follows when a read gives nothing and the program uses it, such as `NullPointerException`. */
const USED_NOTHING =
  /NullPointerException|NullReference|NumberFormat|(?:Index|Value|Type|Attribute|Key)Error/;

/** `FileNotFoundException`, or `No such file or directory`. */
const NO_FILE = /FileNotFound|NoSuchFile|No such file/;
/** Only this much of a text is searched for what it is. */
const SAMPLE_LENGTH = 100_000;

export const errorNameIn = (trace: string): string =>
  ERROR_NAME.exec(trace)?.[0] ?? quote(trace.split('\n', 1)[0]);

/** How a program stood when its output ended. */
export interface Standing {
  readonly isWaiting: boolean;
  /** `undefined` if the input is not known. */
  readonly hasInputLeft?: boolean;
}

/** The crash after the last board, or else the stop that ended the run. */
export function crashAfter(
  { output, stop }: RunRecord,
  boards: readonly PrintedBoard[],
): Crash | undefined {
  const crash = crashIn(output, gapBefore(output, boards, boards.length));
  return crash ?? (stop && { start: output.text.length, trace: '', stop });
}

/** A crash is excused only at a prompt, with all input used. */
export function checkEnding(
  crash: Crash | undefined,
  { isWaiting, hasInputLeft }: Standing,
): Finding {
  if (!crash) return passed(remark('endedWell'));
  const { start, trace, stop } = crash;
  if (stop) return failed(stop, start);
  const ranOut = NO_MORE_INPUT.test(trace) || (hasInputLeft === false && USED_NOTHING.test(trace));
  if (isWaiting && !hasInputLeft && ranOut) return passed(remark('ranOutOfInput'));
  return failed(
    remark('crashed', { found: errorNameIn(trace) }),
    start + Math.max(0, trace.search(ERROR_NAME)),
  );
}

/** Why a text cannot be a program's output, if it cannot. */
export function notAnOutput({ output, isOurs }: RunRecord): Finding | undefined {
  const sample = isOurs ? '' : output.text.slice(0, SAMPLE_LENGTH);
  const compileError = sample.search(COMPILE_ERROR);
  if (compileError >= 0) return unclear(remark('compileError'), compileError);
  return SOURCE_LINE.test(sample) ? unclear(remark('pastedSource')) : undefined;
}

export interface Appearance {
  /** Says what a board looks like. */
  readonly remark: Remark;
  /** Matches the cells of a board without line ends. */
  readonly unbroken?: RegExp;
}

/** Where we ran the program, all of its output is there, so having no board is a fault. */
export function withoutBoards(
  record: RunRecord,
  appearance: Appearance,
): Pick<Reading, 'boards' | 'ending'> {
  const { output, isOurs } = record;
  const sample = output.text.slice(0, SAMPLE_LENGTH);
  const crash = crashAfter(record, []);
  const found = (said: Remark, at?: number): Finding =>
    isOurs ? failed(said, at ?? output.last) : unclear(said, at);

  const noFile = sample.search(NO_FILE);
  if (noFile >= 0) return { boards: (crash ? failed : found)(remark('fileNotFound'), noFile) };
  const unbroken = appearance.unbroken ? sample.search(appearance.unbroken) : -1;
  if (unbroken >= 0) return { boards: found(remark('noLineEnds'), unbroken) };
  const boards = unclear(remark('noBoards', {}, appearance.remark));
  if (!crash)
    return { boards: found(isOurs && !sample.trim() ? remark('printedNothing') : boards.remark) };
  if (NO_MORE_INPUT.test(crash.trace))
    return { boards: found(remark(isOurs ? 'readPastEnd' : 'inputNeeded'), crash.start) };
  return { boards, ending: checkEnding(crash, { isWaiting: false }) };
}
