// Judges and marks all the runs that we made of one program.
import { inEnglish, type Remark, remarksFrom } from '../../core/remark.js';
import type { BoardPair, Verdict } from '../judge/findings.js';
import type { Assessment, Sign } from '../judge/judge.js';
import type { Judgement, RunRecord } from '../judge/judgement.js';
import { type CaseRun, failureToStart, recordOf, type StartFailure } from './program-run.js';
import { type Marks, markSkills, sentences, type SkillMark } from './skills.js';
import type { Suite } from './suite.js';
import type { TestCase } from './test-case.js';

const remark = remarksFrom({
  asChecked: '{message}',
  notRun: 'Not tried, because the program did not run.',
  neverReached: 'In {runs} runs, the game always ended before this could be tried: {about}',
});

/** All that is known of one student's program. */
export interface ProgramRecord {
  readonly runs: readonly CaseRun[];
  readonly failure?: StartFailure;
  /** The text of the student's own copy of the game's file. */
  readonly ownFile?: string;
}

export interface CaseResult {
  readonly name: string;
  readonly verdict: Verdict;
  readonly message: string;
  readonly mistake?: string | null;
  readonly boards?: BoardPair;
  /** The run that decided it. */
  readonly shownBy?: CaseRun;
}

export interface Results extends Marks {
  readonly skills: readonly (SkillMark & { readonly shownBy?: CaseRun })[];
  readonly cases: readonly CaseResult[];
  readonly failure?: StartFailure;
}

interface JudgedRun extends CaseRun {
  readonly record: RunRecord;
  readonly judgement: Judgement;
}

/** A run may go wrong before it is stopped, and the student should hear of both. */
function withStop(remarks: readonly Remark[], { stop }: RunRecord): readonly Remark[] {
  return !stop || remarks.some(({ code }) => code === stop.code) ? remarks : [...remarks, stop];
}

/** A case takes the verdict of its worst run. */
function caseResult(
  testCase: TestCase,
  all: readonly JudgedRun[],
  signs: readonly Sign[],
): CaseResult {
  const { name, about, serves } = testCase;
  const own = all.filter((each) => each.testCase === testCase);
  const [worst] = ['fail', 'unclear'].flatMap((verdict) =>
    own.filter(({ judgement }) => judgement.verdict === verdict),
  );
  if (worst) {
    const { verdict, remarks, mistake, boards } = worst.judgement;
    const message = sentences(withStop(remarks, worst.record));
    return { name, verdict, message, mistake, boards, shownBy: worst };
  }
  // Some faults show in no one run, such as a die that always falls the same way.
  const fault = signs.find(
    ({ skill, finding, reading }) => skill === serves && finding.verdict === 'fail' && !reading,
  );
  if (fault) return { name, verdict: 'fail', message: inEnglish(fault.finding.remark) };

  const [ownOutputs, outputs] = [own, all].map((runs) => runs.map(({ record }) => record.output));
  if (testCase.isReached?.(ownOutputs, outputs) !== false)
    return { name, verdict: 'pass', message: about };
  const message = inEnglish(remark('neverReached', { runs: own.length, about }));
  return { name, verdict: 'unclear', message };
}

function ownFileResult(suite: Suite, text?: string): CaseResult[] {
  const own = suite.grading.needs.file?.own;
  if (!own || !suite.names.includes(own.caseName)) return [];
  const { verdict, message } = own.check(text);
  return [{ name: own.caseName, verdict, message }];
}

/** A program that did not run leaves each skill untried. The first of them says why. */
function unstarted(suite: Suite, failure: StartFailure): Sign[] {
  const own = suite.grading.needs.file?.own?.caseName;
  return suite.skills
    .filter(({ name, marks, isOptional }) => name !== own && marks > 0 && !isOptional)
    .map(({ name }, index) => ({
      skill: name,
      finding: { verdict: 'untried', remark: index ? remark('notRun') : failure.remark },
      isCause: true,
    }));
}

export function markProgram(suite: Suite, program: ProgramRecord): Results {
  const { runs, ownFile } = program;
  const failure = program.failure ?? runs.map(({ run }) => failureToStart(run)).find(Boolean);
  const records = failure ? [] : runs.map((run) => recordOf(run, !!suite.options.exact));
  const { judgements, signs }: Assessment = records.length
    ? suite.grading.judge(records, suite.isMarked)
    : { judgements: [], signs: failure ? unstarted(suite, failure) : [] };
  const judged = records.map((record, index) => ({
    ...runs[index],
    record,
    judgement: judgements[index],
  }));

  const ofRuns = failure
    ? suite
        .casesWith()
        .map(({ name }) => ({ name, verdict: failure.verdict, message: inEnglish(failure.remark) }))
    : [...new Set(runs.map(({ testCase }) => testCase))].map((testCase) =>
        caseResult(testCase, judged, signs),
      );
  const ofFile = ownFileResult(suite, ownFile);
  const fileSigns = ofFile.map(({ name, verdict, message }) => ({
    skill: name,
    finding: { verdict, remark: remark('asChecked', { message }) },
  }));

  const cases = [...ofRuns, ...ofFile];
  const marks = markSkills(
    suite.skills,
    [...signs, ...fileSigns],
    suite.only === undefined ? 'all cases' : 'one case',
  );
  const skills = marks.skills.map((skill) => {
    const shownBy = judged.find(
      ({ record }) => record.output === skill.evidence?.reading.record.output,
    );
    const isStopped = shownBy && skill.verdict === 'fail' && skill.isOfPlay;
    return {
      ...skill,
      shownBy,
      remarks: isStopped ? withStop(skill.remarks, shownBy.record) : skill.remarks,
    };
  });
  const needsPerson = marks.needsPerson || cases.some(({ verdict }) => verdict === 'unclear');
  return { ...marks, skills, needsPerson, cases, failure };
}

export const scoreOf = ({ cases }: Results): number =>
  cases.filter(({ verdict }) => verdict === 'pass').length;
