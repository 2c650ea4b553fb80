// A program's results in plain data and in English, which is all that a report needs to show them.
import { inEnglish } from '../../core/remark.js';
import type { BoardPair, SkillVerdict } from '../judge/findings.js';
import { Output } from '../output/output.js';
import type { Patch, Sights } from './pictures.js';
import type { CaseRun } from './program-run.js';
import type { Results } from './results.js';
import { type Evidence, type Marks, sentences, type SkillMark, type Wording } from './skills.js';
import type { Suite } from './suite.js';

/** Some lines of an output, with their numbers. */
export interface Excerpt {
  readonly lines: readonly (readonly [number: number, text: string])[];
  /** The one that the message names. */
  readonly marked?: number;
}

/** How a student can see a fault for themselves. */
export interface Shown {
  readonly about?: string;
  readonly file?: { readonly name: string; readonly text: string };
  readonly typed?: readonly string[];
  readonly screen: Excerpt;
  readonly rightScreen?: string;
  readonly boards?: BoardPair;
}

export interface Figure {
  readonly caption: string;
  readonly width: number;
  readonly height: number;
  /** Numbers of the report's patches. */
  readonly layers: readonly number[];
  readonly ring?: readonly [x: number, y: number];
}

export interface WordedSkill {
  readonly name: string;
  readonly about: string;
  readonly verdict: SkillVerdict;
  readonly marks: number;
  readonly outOf: number;
  readonly message: string;
}

export interface SkillReport extends WordedSkill {
  readonly shown?: Shown;
  readonly figures?: readonly Figure[];
  readonly board?: Sights['board'];
}

export interface Report {
  readonly mark: number;
  readonly outOf: number;
  readonly needsPerson: boolean;
  /** What comes before any skill, such as why the program did not run. */
  readonly advice?: string;
  /** What the compiler said. */
  readonly printed?: string;
  readonly skills: readonly SkillReport[];
  readonly patches?: readonly Patch[];
}

/** Without screens, this many lines are shown on each side of the one that a message names. */
const CONTEXT = 3;
const MOST_LINES = 40;
const LONGEST_LINE = 400;
const LONGEST_PRINTED = 4000;

export function worded(skill: SkillMark, word: Wording = inEnglish): WordedSkill {
  const { name, about, verdict, marks, outOf, remarks } = skill;
  return { name, about: word(about), verdict, marks, outOf, message: sentences(remarks, word) };
}

function excerptOf({ text }: Output, [first, last]: readonly number[], marked?: number): Excerpt {
  const lines = text
    .split('\n', last)
    .map((line, index) => [index + 1, line.replaceAll('\f', '').slice(-LONGEST_LINE)] as const)
    .slice(Math.max(0, first - 1));
  return { lines, marked };
}

export const linesAround = (output: Output, line: number): Excerpt =>
  excerptOf(output, [line - CONTEXT, line + CONTEXT], line);

/** One screen, without the empty lines that cleared it. Of an endless one, the start. */
function screenOf(
  output: Output,
  screens: readonly string[],
  index: number,
  marked?: number,
): Excerpt {
  const [first, last] = [index, index + 1].map(
    (count) => new Output(screens.slice(0, count).join('')).text.split('\n').length,
  );
  const { lines } = excerptOf(output, [first, index < screens.length - 1 ? last - 1 : last]);
  const isFilled = ([, text]: Excerpt['lines'][number]): boolean => !!text.trim();
  const kept = lines.filter((line, at) => isFilled(line) || (at > 0 && isFilled(lines[at - 1])));
  return { lines: kept.slice(0, kept.findLastIndex(isFilled) + 1).slice(0, MOST_LINES), marked };
}

function shownInOutput({ reading, at, boards, typed }: Evidence): Shown | undefined {
  const { output } = reading.record;
  return at === undefined
    ? undefined
    : { typed, screen: linesAround(output, output.lineNumber(at)), boards };
}

function shownInCase(suite: Suite, mark: SkillMark, { testCase, run }: CaseRun): Shown | undefined {
  if (!mark.evidence) return undefined;
  const { reading, at, boards, typed = [] } = mark.evidence;
  const { output } = reading.record;
  const line = output.lineNumber(at ?? output.last);
  const { isOfStart } = suite.skills.find(({ name }) => name === mark.name) ?? {};
  // A program that ends early never reads the line whose board is missing.
  const unread = mark.mistake === 'missing-board' ? 1 : 0;
  const count = isOfStart
    ? 0
    : Math.min(typed.length, (run.screens?.length ?? Infinity) - 1 + unread);
  const name = suite.grading.needs.file?.name;
  const replayed = at === undefined ? undefined : reading.replay?.(at);
  return {
    about: testCase.about,
    file: name && testCase.file ? { name, text: testCase.file } : undefined,
    typed: testCase.lines.slice(0, count),
    screen: run.screens ? screenOf(output, run.screens, count, line) : linesAround(output, line),
    rightScreen: testCase.rightScreen?.(count) ?? replayed?.board,
    boards,
  };
}

/** The report on one output that somebody else has captured. */
export function reportOfOutput({ skills, mark, outOf, needsPerson }: Marks): Report {
  const reported = skills.map((skill) => ({
    ...worded(skill),
    shown: skill.evidence && shownInOutput(skill.evidence),
  }));
  return { mark, outOf, needsPerson, skills: reported };
}

export function reportOf(suite: Suite, results: Results): Report {
  const { mark, outOf, needsPerson, advice, failure } = results;
  const patches: Patch[] = [];
  const numberOf = (patch: Patch): number =>
    patches.includes(patch) ? patches.indexOf(patch) : patches.push(patch) - 1;
  const skills = results.skills.map((skill): SkillReport => ({
    ...worded(skill),
    // The advice says it once.
    ...(failure && skill.verdict === 'untried' && { message: '' }),
    shown: skill.shownBy && shownInCase(suite, skill, skill.shownBy),
    board: skill.seen?.board,
    figures: skill.seen?.sights.map(
      ({ caption, picture: { width, height, patches: own }, ring }) => ({
        caption,
        width,
        height,
        ring,
        layers: own.map(numberOf),
      }),
    ),
  }));
  const printed = failure && new Output(failure.printed.slice(0, LONGEST_PRINTED)).text.trim();
  return { mark, outOf, needsPerson, advice: sentences(advice), printed, skills, patches };
}
