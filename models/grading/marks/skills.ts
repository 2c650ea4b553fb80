// Turns what the judge has seen into a verdict and a mark for each skill.
import { inEnglish, type Remark, remarksFrom } from '../../core/remark.js';
import type { BoardPair, SkillVerdict } from '../judge/findings.js';
import { ANY_BOARD, type Sign } from '../judge/judge.js';
import { located, type Reading } from '../judge/judgement.js';
import { explainMistake, type MistakeName } from '../judge/mistakes.js';

/** One thing that a program must be able to do. */
export interface Skill {
  readonly name: string;
  readonly marks: number;
  /** What it is, in a few words. */
  readonly about: Remark;
  /** What to type in order to try it. */
  readonly hint?: Remark;
  /** While this skill has a fault that no model explains, a like fault here may only follow from it. */
  readonly after?: string;
  /** Boards that cannot be followed at all are charged to it. */
  readonly isOfBoards?: boolean;
  /** It is left out of the total for a program that shows nothing of it. */
  readonly isOptional?: boolean;
  /** Its faults are on the first screen, before anything is typed. */
  readonly isOfStart?: boolean;
  /** What in a program's source may be why it fails. */
  readonly suspects?: readonly Suspect[];
}

/** `causes.ts` knows each of these. */
export type Suspect = 'fullPath' | 'identity' | 'unseenClear' | 'clockSeed';

/** Where a run shows a fault. */
export interface Evidence {
  readonly reading: Reading;
  /** An offset into its output. */
  readonly at?: number;
  readonly boards?: BoardPair;
  /** The lines that had been typed by then, if the input is known. */
  readonly typed?: readonly string[];
}

export interface SkillMark {
  readonly name: string;
  readonly about: Remark;
  readonly verdict: SkillVerdict;
  readonly marks: number;
  readonly outOf: number;
  /** The message, sentence by sentence. */
  readonly remarks: readonly Remark[];
  readonly mistake?: MistakeName;
  readonly evidence?: Evidence;
  /** Its fault is in the boards or the ending, and not in a message. */
  readonly isOfPlay?: boolean;
}

export interface Marks {
  /** In the order in which a student builds the program. */
  readonly skills: readonly SkillMark[];
  readonly mark: number;
  readonly outOf: number;
  readonly needsPerson: boolean;
}

export const skillRemarks = {
  skillBlocked: 'Not tried, because {skill} does not work yet.',
  skillNotReached: 'No run came as far as this.',
  mayFollow: 'This may only follow from the fault in {skill}.',
  formAbout: 'It has the methods, and only the imports, that the assignment names.',
  formHint: 'This needs the program’s source, so an output cannot show it.',
};
const remark = remarksFrom(skillRemarks);

/** Every game has it, at no marks until an assignment gives it some. */
export const FORM: Skill = {
  name: 'form',
  marks: 0,
  about: remark('formAbout'),
  hint: remark('formHint'),
};

type SkillRow = Omit<Skill, 'name' | 'about' | 'hint'> & { about: string; hint?: string };

/** A game's skills. Their sentences get keys such as `maze-walls` and `maze-walls-hint`. */
export function skillsOf(game: string, rows: Record<string, SkillRow>): Skill[] {
  const skills = Object.entries(rows).map(([name, { about, hint, ...rest }]) => ({
    ...rest,
    name,
    about: { code: `${game}-${name}`, sentence: about, values: {} },
    hint: hint ? { code: `${game}-${name}-hint`, sentence: hint, values: {} } : undefined,
  }));
  return [...skills, FORM];
}

function evidenceOf({ reading, finding: { at, boards } }: Sign): Evidence | undefined {
  if (!reading) return undefined;
  const { record, printed, answers } = reading;
  const next = printed.findIndex(({ end }) => end >= (at ?? Infinity));
  const lastLine = answers?.[next < 0 ? printed.length : next] ?? Infinity;
  const typed = record.typed?.filter(({ number }) => number <= lastLine).map(({ text }) => text);
  return { reading, at, boards, typed };
}

/** A named mistake says most, and a short input is the easiest to repeat. */
function plainest(signs: readonly Sign[]): Sign {
  const named = signs.filter(({ mistake }) => mistake);
  const lengthOf = (sign: Sign): number => evidenceOf(sign)?.typed?.length ?? 0;
  return [...(named.length ? named : signs)].sort((a, b) => lengthOf(a) - lengthOf(b))[0];
}

type Outcome = Pick<SkillMark, 'verdict' | 'remarks' | 'mistake' | 'evidence' | 'isOfPlay'>;

function outcomeOf(sign: Sign): Outcome {
  const { finding, reading, isOfPlay } = sign;
  const mistake = sign.mistake ?? finding.telltale;
  const said = reading ? located(reading.record.output, finding) : finding.remark;
  const cause = mistake ? explainMistake(mistake) : finding.aside;
  const remarks = cause ? [said, cause] : [said];
  return { verdict: finding.verdict, remarks, mistake, isOfPlay, evidence: evidenceOf(sign) };
}

const isUnexplained = ({ isOfPlay, isModelled, finding }: Sign): boolean =>
  !!isOfPlay && !isModelled && finding.verdict === 'fail';

/** `undefined` if nothing speaks for the skill or against it. */
function decide(skill: Skill, signsOf: (name?: string) => readonly Sign[]): Outcome | undefined {
  const [faults, doubts, passes] = ['fail', 'unclear', 'pass'].map((verdict) =>
    signsOf(skill.name).filter(({ finding }) => finding.verdict === verdict),
  );
  if (faults.length) {
    const outcome = outcomeOf(plainest(faults));
    const mayFollow = faults.every(isUnexplained) && signsOf(skill.after).some(isUnexplained);
    if (!mayFollow) return outcome;
    const caveat = remark('mayFollow', { skill: skill.after ?? '' });
    return { ...outcome, verdict: 'unclear', remarks: [...outcome.remarks, caveat] };
  }
  // A run in which nothing happened raises no doubt about what other runs have shown.
  const open = doubts.filter(({ finding }) => !finding.isIdle || !passes.length);
  if (open.length) return outcomeOf(plainest(open));
  return passes.length ? { verdict: 'pass', remarks: [skill.about] } : undefined;
}

/** Halves and tenths of a mark add up without a trail of nines. */
export const totalOf = (marks: readonly number[]): number =>
  Number(marks.reduce((sum, each) => sum + each, 0).toFixed(6));

/** All the cases try every skill, so after those an untried one wants a reason, or else a person. */
export function markSkills(
  skills: readonly Skill[],
  signs: readonly Sign[],
  source: 'all cases' | 'one case' | 'pasted',
): Marks {
  const ofBoards = skills.find(({ isOfBoards }) => isOfBoards)?.name;
  const signsOf = (name?: string): Sign[] =>
    signs.filter(({ skill }) => (skill === ANY_BOARD ? ofBoards : skill) === name);
  const counted = skills.filter(({ marks }) => marks > 0);
  const blocker = counted.find(({ name }) => signsOf(name).some(({ isOfPlay }) => isOfPlay));

  let isUnexplainedGap = false;
  const marked = counted.flatMap((skill): SkillMark[] => {
    const { name, about, marks, hint, isOptional } = skill;
    const decided = decide(skill, signsOf);
    const cause = signsOf(name).find(({ isCause }) => isCause)?.finding.remark;
    if (!decided && !cause && isOptional) return [];
    const blocked = blocker && remark('skillBlocked', { skill: blocker.name });
    const unreached = (source === 'pasted' && hint) || remark('skillNotReached');
    isUnexplainedGap ||= !decided && !cause && !blocked && source === 'all cases';
    const outcome = decided ?? { verdict: 'untried', remarks: [cause ?? blocked ?? unreached] };
    return [
      { name, about, ...outcome, marks: outcome.verdict === 'pass' ? marks : 0, outOf: marks },
    ];
  });
  return {
    skills: marked,
    mark: totalOf(marked.map(({ marks }) => marks)),
    outOf: totalOf(marked.map(({ outOf }) => outOf)),
    needsPerson: isUnexplainedGap || marked.some(({ verdict }) => verdict === 'unclear'),
  };
}

/** The skill to work on: the first that is wrong or in doubt, or else the first that is untried. */
export function nextSkill<Each extends { verdict: SkillVerdict }>(
  skills: readonly Each[],
): Each | undefined {
  const open = skills.filter(({ verdict }) => verdict !== 'pass');
  return open.find(({ verdict }) => verdict !== 'untried') ?? open[0];
}

/** The marks as `judge` and the command's JSON give them. */
export interface MarksResult {
  skills: {
    name: string;
    verdict: SkillVerdict;
    marks: number;
    outOf: number;
    /** What a first-year student can act on. */
    message: string;
  }[];
  /** The sum of the skills' marks. */
  mark: number;
  outOf: number;
  /** A skill is unclear, or the run could not be trusted. */
  needsPerson: boolean;
}

export type Wording = (remark: Remark) => string;

export const sentences = (remarks: readonly Remark[], word: Wording = inEnglish): string =>
  remarks.map((each) => word(each)).join(' ');

export function marksInWords(
  { skills, mark, outOf, needsPerson }: Marks,
  word?: Wording,
): MarksResult {
  return {
    skills: skills.map(({ name, verdict, marks, outOf: most, remarks }) => ({
      name,
      verdict,
      marks,
      outOf: most,
      message: sentences(remarks, word),
    })),
    mark,
    outOf,
    needsPerson,
  };
}
