import type { OptionValues } from '../../core/options.js';
import { LAYOUT_MISTAKES, type MistakeName, type Models } from '../judge/mistakes.js';
import type { Output } from '../output/output.js';

/** One run that a program is put through. */
export interface TestCase {
  /** The same under every seed, such as `left-edge`. */
  readonly name: string;
  /** What it tries, in one sentence. */
  readonly about: string;
  /** The text of the maze or landscape that the program finds in its folder. */
  readonly file?: string;
  readonly lines: readonly string[];
  /** What a program with the right rules could print. */
  readonly example: string;
  /** How the output is judged, besides its input. */
  readonly setup: object;
  /** The same lines in the assignment's own words, if the program is given others. */
  readonly meant?: readonly string[];
  /** The one skill that it is there for, if it has just one. */
  readonly serves?: string;
  /** It runs only when it is asked for by name. */
  readonly isExtra?: boolean;
  /** What a right program prints in answer to that many lines, where chance has no say. */
  rightScreen?(linesTyped: number): string;
  /** How often the recorder, which judges nothing, is to run a case that has `isReached`. */
  readonly repeat?: Repeat;
  /** For a case that chance may cut short: whether all of a program's outputs, with this case's `own`, get to its point. */
  isReached?(own: readonly Output[], all: readonly Output[]): boolean;
  /** Whether what the program does after this output is its own affair, even if it never ends. */
  isOver?(output: Output): boolean;
}

export interface Repeat {
  readonly runs: number;
  /** Without it, all the runs are made. With it, one more only if it shows within so many lines. */
  readonly early?: { readonly sign: RegExp; readonly within: number };
}

/** A case that ends before it reaches its point is run this many times at most. */
export const MOST_RUNS = 20;

/** A `rightScreen`, from all that a right program prints for some lines. */
export function screensOf(
  lines: readonly string[],
  print: (lines: readonly string[]) => string,
): (linesTyped: number) => string {
  return (count) =>
    print(lines.slice(0, count)).slice(count && print(lines.slice(0, count - 1)).length);
}

export interface CaseOptions {
  readonly seed: string;
  /** The maze's words for left, right, up and down. */
  readonly keys?: readonly string[];
  /** The fire's rules, by the names of their properties. */
  readonly rules?: OptionValues;
}

/** After this many tries, the rules in force are taken to hide a mistake for good. */
const MOST_TRIES = 300;

/** The first thing drawn that is good enough, or else the last. */
export function drawUntil<Drawn>(draw: () => Drawn, isGood: (drawn: Drawn) => boolean): Drawn {
  let drawn = draw();
  for (let tries = 1; tries < MOST_TRIES && !isGood(drawn); tries++) drawn = draw();
  return drawn;
}

/** Whether every model of each named mistake prints something else than the right one. */
export function reveals<Rules>(
  { right, mistakes }: Models<Rules>,
  names: readonly MistakeName[],
  run: (rules: Rules) => string,
): boolean {
  const expected = run(right);
  return mistakes.every(
    ({ name, rules }) => !names.includes(name) || run({ ...right, ...rules }) !== expected,
  );
}

export const LAYOUT_NAMES = LAYOUT_MISTAKES.map(({ name }) => name);
