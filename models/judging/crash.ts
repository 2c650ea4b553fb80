import type { Remark } from '../core/remark.js';
import { failed, type Finding, passed, quote, remark, unclear } from './findings.js';
import type { Findings } from './judgement.js';
import type { Output, Span } from './output.js';

/** The first line of a crash, such as `Exception in thread "main"` or `Traceback (most recent call last)`. */
const CRASH =
  /Exception in thread|Traceback \(most recent|Segmentation fault|core dumped|terminate called|panicked at|Unhandled [Ee]xception|\b(?:[a-z]{1,20}\.){0,8}[A-Z]\w{0,60}(?:Exception|Error)\b[^\n]{0,300}\n\s{1,12}at /;
/** The name of an error, such as `IndexError` or `NullPointerException`. */
const ERROR_NAME = /\b[A-Z]\w{0,60}(?:Exception|Error)\b|StopIteration/;
/** What reading past the end of the input throws, such as `EOFError`. */
const NO_MORE_INPUT = /NoSuchElementException|EOFError|EOFException|StopIteration/;
/** What follows when a read gives nothing and the program uses it, such as `NullPointerException`. */
const USED_NOTHING =
  /NullPointerException|NullReference|NumberFormat|(?:Index|Value|Type|Attribute|Key)Error/;
/** `ArrayIndexOutOfBoundsException` or `IndexError`. */
const OUT_OF_BOUNDS = /OutOfBounds|IndexError|OutOfRange/;
/** A stack trace is never longer than this before it names its error. */
const TRACE_LENGTH = 20_000;

export interface Crash {
  readonly start: number;
  readonly trace: string;
}

/** The crash that ends a stretch of the output, if one does. */
export function crashIn(output: Output, span: Span): Crash | undefined {
  const index = output.slice(span).search(CRASH);
  if (index < 0) return undefined;
  const start = span.start + index;
  return { start, trace: output.text.slice(start, start + TRACE_LENGTH) };
}

export const isOutOfBounds = ({ trace }: Crash): boolean => OUT_OF_BOUNDS.test(trace);

/** How a program stood when its output ended. */
export interface Standing {
  readonly isWaiting: boolean;
  /** `undefined` if the input is not known. */
  readonly hasInputLeft?: boolean;
}

/** A crash is excused only at a prompt, with all input used. */
export function checkEnding(
  crash: Crash | undefined,
  { isWaiting, hasInputLeft }: Standing,
): Finding {
  if (!crash) return passed(remark('endedWell'));
  const { start, trace } = crash;
  const ranOut = NO_MORE_INPUT.test(trace) || (hasInputLeft === false && USED_NOTHING.test(trace));
  if (isWaiting && !hasInputLeft && ranOut) return passed(remark('ranOutOfInput'));
  const name = ERROR_NAME.exec(trace);
  const found = name?.[0] ?? quote(trace.split('\n', 1)[0]);
  return failed(remark('crashed', { found }), start + (name?.index ?? 0));
}

/** `appearance` says what a board looks like. */
export function withoutBoards(output: Output, appearance: Remark): Findings {
  const crash = crashIn(output, output.whole);
  const boards = unclear(remark('noBoards', {}, appearance));
  if (!crash) return { boards };
  if (NO_MORE_INPUT.test(crash.trace))
    return { boards: unclear(remark('inputNeeded'), crash.start) };
  return { boards, ending: checkEnding(crash, { isWaiting: false }) };
}
