// What a marker has decided, over what the tests found.
import { problemsFrom } from '../../core/problem.js';
import { totalOf } from '../marks/skills.js';
import type { MarkedClass, Row, SkillCell } from './rows.js';

const problem = problemsFrom({
  notChanges: 'That is not a file of changes that this page has saved.',
  laterChanges: 'Those changes were saved by a later Gridplay.',
  otherGame: 'Those changes are for the {found}, not the {game}.',
});

/** One student's. */
export interface Change {
  /** That of the run for which it was made. */
  readonly stamp: string;
  /** When, in milliseconds. */
  readonly at: number;
  /** By skill. */
  readonly marks: Readonly<Record<string, number>>;
  readonly comment: string;
  /** The marker has looked at whatever else was in doubt. */
  readonly isChecked: boolean;
}

/** By each student's key. */
export type Changes = ReadonlyMap<string, Change>;

const VERSION = 1;

/** A row with its change applied. */
export interface Standing extends Row {
  /** `undefined` for a student who has no mark. */
  readonly mark?: number;
  readonly outOf?: number;
  readonly needsPerson: boolean;
  readonly comment: string;
  readonly change?: Change;
  /** A change that was made for an earlier run. It counts only once the marker keeps it. */
  readonly staleChange?: Change;
}

export const isEmpty = ({ marks, comment, isChecked }: Change): boolean =>
  !Object.keys(marks).length && !comment && !isChecked;

export function changedSkill<Skill extends SkillCell>(skill: Skill, change?: Change): Skill {
  if (!change || !Object.hasOwn(change.marks, skill.name)) return skill;
  const marks = Math.min(change.marks[skill.name], skill.outOf);
  return { ...skill, marks, verdict: marks === skill.outOf ? 'pass' : 'fail' };
}

export function standingOf(
  row: Row,
  { skills: usual }: Pick<MarkedClass, 'skills'>,
  made?: Change,
): Standing {
  const given = made && !isEmpty(made) ? made : undefined;
  const [change, staleChange] = given?.stamp === row.stamp ? [given] : [undefined, given];
  const isMarkedByHand =
    !row.skills.length && !!change && (change.isChecked || Object.keys(change.marks).length > 0);
  const blank = usual.map(({ name, outOf }): SkillCell => ({
    name,
    outOf,
    marks: 0,
    verdict: 'untried',
  }));
  const skills = (isMarkedByHand ? blank : row.skills).map((skill) => changedSkill(skill, change));
  const isOpen = row.isInDoubt || !row.skills.length;
  return {
    ...row,
    skills,
    mark: skills.length ? totalOf(skills.map(({ marks }) => marks)) : undefined,
    outOf: skills.length ? totalOf(skills.map(({ outOf }) => outOf)) : undefined,
    needsPerson:
      !!staleChange ||
      (isOpen && !change?.isChecked) ||
      skills.some(({ verdict }) => verdict === 'unclear'),
    comment: change?.comment ?? '',
    change,
    staleChange,
  };
}

export const changesText = (game: string, changes: Changes): string =>
  JSON.stringify({ version: VERSION, game, students: [...changes] });

function isChange(entry: unknown): entry is [string, Change] {
  const [key, { stamp, at, marks, comment, isChecked }] = [
    Object(entry)[0],
    Object(Object(entry)[1]),
  ];
  const areMarks =
    marks &&
    typeof marks === 'object' &&
    Object.values(marks).every((each) => typeof each === 'number' && each >= 0);
  return (
    !!areMarks &&
    [key, stamp, comment].every((each) => typeof each === 'string') &&
    typeof at === 'number' &&
    typeof isChecked === 'boolean'
  );
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw problem('notChanges');
  }
}

/** Throws a `Problem`. */
export function readChanges(text: string, game: string): Changes {
  const { version, game: found, students } = parse(text);
  if (typeof version === 'number' && version > VERSION) throw problem('laterChanges');
  if (version !== VERSION || !Array.isArray(students) || !students.every(isChange))
    throw problem('notChanges');
  if (found !== game) throw problem('otherGame', { found: String(found), game });
  return new Map(students);
}

/** Of two changes for one student, the later stands. */
export function merged(one: Changes, other: Changes): Changes {
  return new Map([...one, ...[...other].filter(([key, { at }]) => at >= (one.get(key)?.at ?? 0))]);
}
