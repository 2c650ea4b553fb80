// Marks one student's work, and makes their row.
import { randomUUID } from 'node:crypto';
import { inEnglish } from '../../models/core/remark.js';
import { type Row, skillCellsOf } from '../../models/grading/classes/rows.js';
import type { Student } from '../../models/grading/classes/submissions.js';
import {
  nothingToMark,
  someOf,
  SOURCE,
  UNREADABLE,
  type Work,
} from '../../models/grading/classes/work.js';
import { type Report, reportOf } from '../../models/grading/marks/report.js';
import { markProgram, type Results, scoreOf } from '../../models/grading/marks/results.js';
import { sentences } from '../../models/grading/marks/skills.js';
import type { Suite } from '../../models/grading/marks/suite.js';
import { homeOf } from '../program-files.js';
import { harmless } from '../reports.js';
import type { Tested, Tester } from '../tester.js';
import { WrongCall } from '../wrong-call.js';

export interface Marked {
  readonly row: Row;
  readonly report?: Report;
  /** What the machine lacked. Such a result is not kept for the next call. */
  readonly lack?: string;
}

const TIMED_OUT = 'It ran out of time, and again when it was run alone. --timeout gives it longer.';

/** A student who could not be tested has no mark, rather than a zero. */
export function unmarked(
  { student, id, isLate, feedbackPath }: Student,
  suite: Suite,
  notes: readonly string[],
): Row {
  const total = suite.names.length;
  return {
    student: harmless(student),
    id,
    isLate,
    feedbackPath,
    stamp: randomUUID(),
    skills: [],
    isInDoubt: true,
    notes: notes.filter(Boolean).map(harmless),
    cells: { Total: total, Unclear: total },
  };
}

/** Each fault is told once, under its skill. */
function feedbackOf({ failure, advice, skills, cases }: Results): string {
  const faults = skills
    .filter(({ verdict }) => verdict === 'fail' || verdict === 'unclear')
    .map((skill) => ({ ...skill, message: sentences(skill.remarks) }));
  const untried = skills.filter(({ verdict }) => verdict === 'untried').map(({ name }) => name);
  const others = faults.length || failure ? [] : cases.filter(({ verdict }) => verdict !== 'pass');
  const parts = [
    ...(failure ? [sentences(advice)] : []),
    ...[...faults, ...others].map(
      ({ name, verdict, message }) =>
        `${name}: ${verdict === 'unclear' ? 'Unclear. ' : ''}${message}`,
    ),
    ...(untried.length && !failure ? [`Not tried: ${untried.join(', ')}.`] : []),
  ];
  return harmless(parts.join(' ')) || 'Every case passes.';
}

function markedFrom(student: Student, work: Work, tested: Tested, suite: Suite): Marked {
  const results = markProgram(suite, tested);
  const { failure, skills, cases, needsPerson } = results;
  const told = [...work.doubts, ...work.notes];
  if (failure?.isMachines) {
    const lack = inEnglish(failure.remark);
    return { row: unmarked(student, suite, [...told, lack]), lack };
  }
  const report = reportOf(suite, results);
  const hasTimedOut =
    tested.sessions?.some(({ ending }) => ending === 'hang') ||
    skills.some(({ shownBy }) => shownBy?.run.ending.kind === 'timeout');
  const hasUnclearSkill = skills.some(({ verdict }) => verdict === 'unclear');
  const ran = work.notes.length && tested.ran ? `Run: ${tested.ran}.` : '';
  const own = suite.grading.needs.file?.own?.check(tested.ownFile, suite.options.sample);
  const row: Row = {
    ...unmarked(student, suite, [...told, ran, hasTimedOut ? TIMED_OUT : '']),
    skills: skillCellsOf(
      report,
      skills.map(({ mistake }) => mistake),
    ),
    isInDoubt: work.doubts.length > 0 || (needsPerson && !hasUnclearSkill),
    failure: failure && harmless(inEnglish(failure.remark)),
    identity: own?.identity,
    cells: {
      Score: scoreOf(results),
      Total: cases.length,
      Unclear: cases.filter(({ verdict }) => verdict === 'unclear').length,
      Feedback: feedbackOf(results),
    },
  };
  return { row, report };
}

/** `undefined` if the program must be run again, alone. */
export async function markStudent(
  tester: Tester,
  student: Student,
  work: Work,
): Promise<Marked | undefined> {
  const { suite, command } = tester.call;
  const trouble = (words: string): Row =>
    unmarked(student, suite, [...work.doubts, ...work.notes, words]);
  const paths = work.files.map(({ path }) => path);
  // A given command may run a language that we do not know.
  const hasProgram = paths.some(
    (path) => SOURCE.test(path) || (command && !UNREADABLE.test(path) && !path.endsWith('.txt')),
  );
  if (!hasProgram) return { row: trouble(nothingToMark(work, 'program')) };
  try {
    const tested = await tester.test(work.files, homeOf(work.files));
    return tested.mustRunAlone ? undefined : markedFrom(student, work, tested, suite);
  } catch (error) {
    // The file system may refuse a student's names, and one broken submission is one row.
    if (!(error instanceof WrongCall) && !(error as NodeJS.ErrnoException).code) throw error;
    const { message } = error as Error;
    return { row: trouble(`These could not be run: ${someOf(paths)}. ${message}`), lack: message };
  }
}
