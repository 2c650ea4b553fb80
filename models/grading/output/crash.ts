import type { Remark } from '../../core/remark.js';
import type { Output, Span } from './output.js';

/** The first line of a crash, such as `Exception in thread "main"` or `Traceback (most recent call last)`. */
const CRASH =
  /Exception in thread|Traceback \(most recent|Segmentation fault|core dumped|terminate called|panicked at|Unhandled [Ee]xception|\b(?:[a-z]{1,20}\.){0,8}[A-Z]\w{0,60}(?:Exception|Error)\b[^\n]{0,300}\n\s{1,12}at /;
/** `ArrayIndexOutOfBoundsException` or `IndexError`. */
const OUT_OF_BOUNDS = /OutOfBounds|IndexError|OutOfRange/;
/** A stack trace is never longer than this before it names its error. */
const TRACE_LENGTH = 20_000;

export interface Crash {
  readonly start: number;
  readonly trace: string;
  /** Why the program was stopped, if it did not crash by itself. */
  readonly stop?: Remark;
}

/** The crash that ends a stretch of the output, if one does. */
export function crashIn(output: Output, span: Span): Crash | undefined {
  const index = output.slice(span).search(CRASH);
  if (index < 0) return undefined;
  const start = span.start + index;
  return { start, trace: output.text.slice(start, start + TRACE_LENGTH) };
}

export const isOutOfBounds = ({ trace }: Crash): boolean => OUT_OF_BOUNDS.test(trace);

/** A compiler's complaint, such as `Maze.java:3: error: ';' expected` or `SyntaxError: invalid syntax`. */
export const COMPILE_ERROR =
  /^[^\n]{0,200}(?:\w:\d+(?::\d+)?: error|error: compilation failed|Unresolved compilation|(?:Syntax|Indentation|Tab)Error)[^\n]{0,200}/m;
/** A line that only a program's source has, such as `import java.util.*;` or `def main():`. */
export const SOURCE_LINE =
  /^(?:import [\w.*]+;?\s*$|from [\w.]+ import |(?:public |final )*class \w+|def \w+\(|#include ?[<"]|package [\w.]+;)/m;
