// A marked class as plain data: what its table, its CSV and its report are made from.
import type { Report } from '../marks/report.js';
import type { SkillVerdict } from '../judge/findings.js';
import type { GameGrading } from '../game-grading.js';
import { tally } from '../output/tally.js';
import type { ClassReading, Student } from './submissions.js';
import { twinsOf } from './twins.js';

export type Cell = string | number;

export interface SkillCell {
  readonly name: string;
  readonly verdict: SkillVerdict;
  readonly marks: number;
  readonly outOf: number;
  readonly mistake?: string;
}

/** One student's line in a class. */
export interface Row extends Student {
  /** It differs for each run, so that a marker's changes can be told from those for another. */
  readonly stamp: string;
  /** Empty until the student has been marked, and where nothing could be run. */
  readonly skills: readonly SkillCell[];
  /** Whether a person must look, for a reason besides an unclear skill. */
  readonly isInDoubt: boolean;
  /** Which files were marked, and what was wrong with them. */
  readonly notes: readonly string[];
  /** Why their program did not start, such as that it does not compile. */
  readonly failure?: string;
  /** The values of the CSV's own first columns, by their headings. */
  readonly cells: Readonly<Record<string, Cell | undefined>>;
  /** Equal for two students who handed in the same maze. */
  readonly identity?: string;
}

export interface MarkedClass {
  readonly version: 1;
  /** A marker's changes are kept under it. */
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly reading: ClassReading;
  /** The CSV's first columns. */
  readonly headings: readonly string[];
  /** Those that have marks, for a student who has none of their own yet. */
  readonly skills: readonly {
    readonly name: string;
    readonly about: string;
    readonly outOf: number;
  }[];
  readonly rows: readonly Row[];
}

/** What a row holds of a report. `mistakes` has the name of each skill's, in order. */
export function skillCellsOf(
  { skills }: Report,
  mistakes: readonly (string | undefined)[],
): SkillCell[] {
  return skills.map(({ name, verdict, marks, outOf }, index) => ({
    name,
    verdict,
    marks,
    outOf,
    mistake: mistakes[index],
  }));
}

export function withTwins(rows: readonly Row[], { needs }: GameGrading): Row[] {
  const heading = needs.file?.own?.twinsHeading;
  const twins = twinsOf(rows);
  return rows.map((row, index) =>
    heading ? { ...row, cells: { ...row.cells, [heading]: twins[index] } } : row,
  );
}

/** How many students fail each skill, the commonest first, and by which mistakes. */
export function faultsIn(
  rows: readonly Pick<Row, 'skills'>[],
): { skill: string; count: number; mistakes: [string, number][] }[] {
  const failed = rows.flatMap(({ skills }) => skills.filter(({ verdict }) => verdict === 'fail'));
  const byCount = (names: string[]): [string, number][] =>
    [...tally(names)].sort((a, b) => b[1] - a[1]);
  return byCount(failed.map(({ name }) => name)).map(([skill, count]) => ({
    skill,
    count,
    mistakes: byCount(failed.flatMap(({ name, mistake }) => (name === skill && mistake) || [])),
  }));
}
