import type { Remark } from '../../core/remark.js';
import { type Crash, crashIn } from '../output/crash.js';
import type { Output } from '../output/output.js';
import { failed, type Finding, passed, quote, remark, unclear } from './findings.js';
import type { Findings } from './judgement.js';

/** The name of an error, such as `IndexError` or `NullPointerException`. */
const ERROR_NAME = /\b[A-Z]\w{0,60}(?:Exception|Error)\b|StopIteration/;
/** What reading past the end of the input throws, such as `EOFError`. */
const NO_MORE_INPUT = /NoSuchElementException|EOFError|EOFException|StopIteration/;
/** What follows when a read gives nothing and the program uses it, such as `NullPointerException`. */
const USED_NOTHING =
  /NullPointerException|NullReference|NumberFormat|(?:Index|Value|Type|Attribute|Key)Error/;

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
