import { isBlank } from '../../../core/settings.js';
import type { TypedLine } from '../../output/output.js';
import { type Direction, DIRECTIONS } from '../../../games/maze/maze.js';
import { directionOf } from '../../../games/maze/round.js';

// What a typed line means is up to the student, so an input can be read in several ways.

/** A typed line, with what it usually means. */
export interface Key extends TypedLine {
  readonly direction?: Direction;
  /** How it is spelled. A program that takes `U` takes `R` too, but need not take `r` or `right`. */
  readonly spelling: string;
}

/** Lines that no program could take for a direction, even by their first letter. */
export const JUNK = ['xyzzy', '?', '99'];
/** Other keys that programs use, in the order of `DIRECTIONS`. */
const OTHER_KEYS = ['adws', 'wens', '4682', 'hlkj'];
/** `q`, `quit` or `exit`, which a program may take as the end. */
const QUIT = /^(q|quit|exit)$/i;
const SPACES = /\s+/;

export const isQuit = ({ text }: Key): boolean => QUIT.test(text.trim());

function spellingOf(text: string): string {
  const word = text.trim();
  const letterCase = [word.toLowerCase(), word.toUpperCase()].indexOf(word);
  return [word.length === 1, letterCase, word === text].join();
}

function* keysOf(lines: readonly TypedLine[]): Generator<Key[]> {
  const keys = lines.map((line): Key => ({
    ...line,
    direction: DIRECTIONS[directionOf(line.text)],
    spelling: spellingOf(line.text),
  }));
  yield keys;
  // Among W, A and S, the key D means right.
  const isD = ({ text }: Key): boolean => text.trim().toLowerCase() === 'd';
  if (keys.some(isD) && keys.every((key) => isD(key) || !key.direction)) {
    yield keys.map((key) => ({ ...key, direction: undefined }));
  }
}

/** Whether a line that is none of the usual directions might well stand for this one. */
export function suggests({ text }: Key, direction: Direction): boolean {
  const typed = text.trim().toLowerCase();
  const index = DIRECTIONS.indexOf(direction);
  return (
    typed.includes(direction) ||
    [direction[0], ...OTHER_KEYS.map((keys) => keys[index])].includes(typed[0])
  );
}

/** Each list of moves that a program could make of its input, the likeliest first. */
export function* readingsOf(typed: readonly TypedLine[]): Generator<Key[]> {
  // People leave out the Enter that passes the opening screen.
  const starts = isBlank(typed[0]?.text) ? [typed.slice(1)] : [typed, typed.slice(1)];
  for (const lines of starts) {
    yield* keysOf(lines);
    const filled = lines.filter(({ text }) => !isBlank(text));
    if (filled.length < lines.length) yield* keysOf(filled);
    if (!lines.some(({ text }) => SPACES.test(text.trim()))) continue;
    const inWords = ({ text, number }: TypedLine): TypedLine[] =>
      text
        .trim()
        .split(SPACES)
        .map((word) => ({ text: word, number }));
    yield* keysOf(filled.flatMap(inWords));
    if (filled.length < lines.length) yield* keysOf(lines.flatMap(inWords));
  }
}
