// A program's source, and the lines of it that a message can point at.
import { type Remark, remarksFrom } from '../../core/remark.js';

/** The text of each file, by its path. */
export type Sources = Readonly<Record<string, string>>;

export interface Line {
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/**
 * Something that the compiler saw. A `stub` is an empty method, a `use` the first of one of the
 * JDK's classes or methods, a `file` a text that names one, and `identity` is `==` between strings.
 */
export interface Place extends Line {
  readonly kind: 'method' | 'stub' | 'import' | 'use' | 'file' | 'identity';
  readonly name: string;
}

const remark = remarksFrom({ atLine: 'See {file}, line {line}: {text}' });

/** `Maze.java:12` in Java's traces and errors, or `"maze.py", line 12` in Python's. */
const MENTION = /([^\s("/\\:][^("/\\:\n]{0,200}\.(?:java|py))(?::|", line )(\d+)/g;
const LINE_END = /\r\n?|\n/;
const LONGEST_QUOTE = 160;

export const nameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? '';

/** The student's line at which a trace or a compiler's error begins. */
export function lineNamedIn(text: string, sources: Sources): Line | undefined {
  const paths = Object.keys(sources);
  const lines = [...text.matchAll(MENTION)].flatMap(([, name, line]) => {
    const file = paths.find((path) => nameOf(path) === name);
    return file ? [{ file, line: Number(line) }] : [];
  });
  // Python lists the innermost call last.
  return lines[0]?.file.endsWith('.py') ? lines.at(-1) : lines[0];
}

export function firstLineLike(pattern: RegExp, sources: Sources): Line | undefined {
  for (const [file, text] of Object.entries(sources)) {
    const line = text.split(LINE_END).findIndex((each) => pattern.test(each)) + 1;
    if (line) return { file, line };
  }
  return undefined;
}

/** Names a line, and quotes it. */
export function pointAt({ file, line }: Line, sources: Sources): Remark {
  const text = sources[file]?.split(LINE_END)[line - 1]?.trim().slice(0, LONGEST_QUOTE) ?? '';
  return remark('atLine', { file, line, text });
}
