// Judges and marks all the runs that we made of one program.
import { inEnglish, type Remark, remarksFrom } from '../../core/remark.js';
import type { BoardPair, Verdict } from '../judge/findings.js';
import type { Sign } from '../judge/judge.js';
import type { Judgement, RunRecord } from '../judge/judgement.js';
import { beginningAdvice, failureAdvice, type KnownSource, withCause } from './causes.js';
import { formSign } from './form.js';
import type { Session, Sights } from './pictures.js';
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
export interface ProgramRecord extends KnownSource {
  readonly runs: readonly CaseRun[];
  /** Present, in place of runs, if the program is a window. */
  readonly sessions?: readonly Session[];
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
  readonly skills: readonly (SkillMark & { readonly shownBy?: CaseRun; readonly seen?: Sights })[];
  readonly cases: readonly CaseResult[];
  readonly failure?: StartFailure;
  /** What comes before any skill: why the program did not run, or where to begin. */
  readonly advice: readonly Remark[];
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
  const { verdict, message } = own.check(text, suite.options.sample);
  return [{ name: own.caseName, verdict, message }];
}

/** A program that did not run leaves each skill untried. The first of them says why. */
function unstarted(suite: Suite, advice: readonly Remark[], isWindow: boolean): Sign[] {
  const own = suite.grading.needs.file?.own?.caseName;
  const why = remark('asChecked', { message: sentences(advice) });
  return suite.skills
    .filter(({ name, marks, isOptional }) => name !== own && marks > 0 && (isWindow || !isOptional))
    .map(({ name }, index) => ({
      skill: name,
      finding: { verdict: 'untried', remark: index ? remark('notRun') : why },
      isCause: true,
    }));
}

/** What a program's runs or windows show, before its own file and its source are looked at. */
interface Play {
  readonly signs: readonly Sign[];
  readonly judged?: readonly JudgedRun[];
  readonly shown?: ReadonlyMap<string, Sights>;
  /** A window has none: each of its skills counts as a case. */
  readonly cases?: readonly CaseResult[];
}

function playOnConsole(suite: Suite, runs: readonly CaseRun[]): Play {
  if (!runs.length) return { signs: [], cases: [] };
  const records = runs.map((run) => recordOf(run, !!suite.options.exact));
  const { judgements, signs } = suite.grading.judge(records, suite.isMarked);
  const judged = runs.map((run, index) => ({
    ...run,
    record: records[index],
    judgement: judgements[index],
  }));
  const testCases = [...new Set(runs.map(({ testCase }) => testCase))];
  return { signs, judged, cases: testCases.map((each) => caseResult(each, judged, signs)) };
}

function playOf(suite: Suite, program: ProgramRecord, failure?: StartFailure): Play {
  const { runs, sessions } = program;
  if (failure) {
    const { verdict, remark: said } = failure;
    return {
      signs: unstarted(suite, failureAdvice(failure, program), !!sessions),
      cases: suite.casesWith().map(({ name }) => ({ name, verdict, message: inEnglish(said) })),
    };
  }
  const { window } = suite.grading;
  return sessions && window
    ? window.assess(sessions, suite.options, program)
    : playOnConsole(suite, runs);
}

const asCase = ({ name, verdict, remarks }: SkillMark): CaseResult => ({
  name,
  verdict: verdict === 'untried' ? 'fail' : verdict,
  message: sentences(remarks),
});

export function markProgram(suite: Suite, program: ProgramRecord): Results {
  const { runs, ownFile, places } = program;
  const failure = program.failure ?? runs.map(({ run }) => failureToStart(run)).find(Boolean);
  const play = playOf(suite, program, failure);
  const ofFile = ownFileResult(suite, ownFile);
  const fileSigns = ofFile.map(({ name, verdict, message }) => ({
    skill: name,
    finding: { verdict, remark: remark('asChecked', { message }) },
  }));
  const markWith = (more: readonly Sign[]): Marks =>
    markSkills(suite.skills, [...play.signs, ...more], suite.only ? 'one case' : 'all cases');
  const works = markWith([]).mark > 0;
  const ofForm = places && !failure ? [formSign(places, suite.options, works)] : [];
  const marks = markWith([...fileSigns, ...ofForm]);

  const skills = marks.skills.map((mark) => {
    const shownBy = play.judged?.find(
      ({ record }) => record.output === mark.evidence?.reading.record.output,
    );
    const isStopped = shownBy && mark.verdict === 'fail' && mark.isOfPlay;
    const remarks = isStopped ? withStop(mark.remarks, shownBy.record) : mark.remarks;
    const skill = suite.skills.find(({ name }) => name === mark.name);
    const told = withCause({ ...mark, remarks }, skill, shownBy?.run, program);
    return { ...told, shownBy, seen: play.shown?.get(mark.name) };
  });
  const cases = [...(play.cases ?? skills.map(asCase)), ...ofFile];
  const needsPerson =
    marks.needsPerson || [...skills, ...cases].some(({ verdict }) => verdict === 'unclear');
  const beginning = works ? [] : beginningAdvice(program);
  const advice = failure ? failureAdvice(failure, program) : beginning;
  return { ...marks, skills, needsPerson, cases, failure, advice };
}

export const scoreOf = ({ cases }: Results): number =>
  cases.filter(({ verdict }) => verdict === 'pass').length;
