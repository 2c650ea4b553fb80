import { availableParallelism } from 'node:os';
import { markProgram, type Results, scoreOf } from '../../models/grading/marks/results.js';
import { marksInWords, type MarksResult } from '../../models/grading/marks/skills.js';
import { spreadsheet } from '../../models/core/csv.js';
import { range } from '../../models/core/grid.js';
import { Problem } from '../../models/core/problem.js';
import { inEnglish } from '../../models/core/remark.js';
import { twinsOf } from '../../models/grading/classes/twins.js';
import type { OwnFileMark } from '../../models/grading/game-grading.js';
import { type Submission, submissionsIn } from '../../models/grading/classes/submissions.js';
import type { Call } from '../call.js';
import { openArchive } from '../folders.js';
import { harmless } from '../reports.js';
import { homeOf, workIn } from '../program-files.js';
import { Tester } from '../tester.js';
import { WrongCall } from '../wrong-call.js';

/** What is kept of a student's results, without their outputs. */
interface Summary extends MarksResult {
  readonly score: number;
  readonly unclearCases: number;
  readonly feedback: string;
}

interface StudentResults extends Pick<Submission, 'student' | 'id'> {
  readonly summary?: Summary;
  /** Why their submission could not be tested at all. */
  readonly trouble?: string;
  readonly own?: OwnFileMark;
}

/** Each fault is told once, under its skill. */
function feedbackOf(results: Results): string {
  const { failure, cases } = results;
  const { skills } = marksInWords(results);
  const faults = skills.filter(({ verdict }) => verdict === 'fail' || verdict === 'unclear');
  const untried = skills.filter(({ verdict }) => verdict === 'untried').map(({ name }) => name);
  const others = faults.length || failure ? [] : cases.filter(({ verdict }) => verdict !== 'pass');
  const parts = [
    ...(failure ? [inEnglish(failure.remark)] : []),
    ...[...faults, ...others].map(
      ({ name, verdict, message }) =>
        `${name}: ${verdict === 'unclear' ? 'Unclear. ' : ''}${message}`,
    ),
    ...(untried.length && !failure ? [`Not tried: ${untried.join(', ')}.`] : []),
  ];
  return parts.join(' ') || 'Every case passes.';
}

function summaryOf(results: Results): Summary {
  return {
    ...marksInWords(results),
    score: scoreOf(results),
    unclearCases: results.cases.filter(({ verdict }) => verdict === 'unclear').length,
    feedback: feedbackOf(results),
  };
}

async function markStudent(tester: Tester, submission: Submission): Promise<StudentResults> {
  const { student, id } = submission;
  const { call } = tester;
  const { file } = call.suite.grading.needs;
  try {
    const files = workIn(await submission.open());
    if (!files.length) return { student, id, trouble: 'No files were handed in.' };
    const record = await tester.test(files, homeOf(files));
    return {
      student,
      id,
      summary: summaryOf(markProgram(call.suite, record)),
      own: file?.own?.check(record.ownFile),
    };
  } catch (error) {
    // The file system may refuse a student's names, and one broken submission is one row.
    if (!(error instanceof Problem) && !(error as NodeJS.ErrnoException).code) throw error;
    return { student, id, trouble: (error as Error).message };
  }
}

/** A submission that could not be tested has no score, rather than a zero. */
function tableOf({ suite }: Call, marked: readonly StudentResults[]): (string | number)[][] {
  const total = suite.names.length;
  const check = suite.grading.needs.file?.own;
  const twins = check && twinsOf(marked);
  const skills = suite.skills.map(({ name }) => name).filter(suite.isMarked);
  const rows = marked.map(({ student, id, summary, trouble = '' }, index) => [
    harmless(student),
    id,
    summary?.score ?? '',
    total,
    summary?.unclearCases ?? total,
    (summary?.needsPerson ?? true) ? 'yes' : '',
    harmless(summary?.feedback ?? trouble),
    ...(twins ? [harmless(twins[index])] : []),
    summary?.mark ?? '',
    summary?.outOf ?? '',
    ...skills.map((skill) => summary?.skills.find(({ name }) => name === skill)?.marks ?? ''),
  ]);
  const headings = ['Student', 'ID', 'Score', 'Total', 'Unclear', 'Needs a person', 'Feedback'];
  return [
    [...headings, ...(check ? [check.twinsHeading] : []), 'Mark', 'Out of', ...skills],
    ...rows,
  ];
}

/** `gridplay mark`. Returns the exit code. */
export async function mark(call: Call): Promise<number> {
  const submissions = submissionsIn(openArchive(call.path)).filter(({ student }) => student);
  if (!submissions.length) throw new WrongCall(`There are no submissions in ${call.path}.`);

  const marked: StudentResults[] = [];
  const waiting = submissions.entries();
  let done = 0;
  async function work(): Promise<void> {
    const tester = new Tester(call);
    for (const [index, submission] of waiting) {
      marked[index] = await markStudent(tester, submission);
      const { summary } = marked[index];
      const outcome = summary ? `${summary.mark} of ${summary.outOf}` : 'not tested';
      console.error(
        harmless(`[${++done}/${submissions.length}] ${submission.student}: ${outcome}`),
      );
    }
    tester.close();
  }
  await Promise.all(range(availableParallelism(), work));
  process.stdout.write(spreadsheet(tableOf(call, marked)));
  return 0;
}
