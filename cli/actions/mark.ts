import { availableParallelism } from 'node:os';
import type { CaseResult } from '../../models/grading/marks/case-verdict.js';
import { spreadsheet } from '../../models/core/csv.js';
import { range } from '../../models/core/grid.js';
import { Problem } from '../../models/core/problem.js';
import { twinsOf } from '../../models/grading/classes/twins.js';
import type { OwnFileMark } from '../../models/grading/game-grading.js';
import type { HandedFile } from '../../models/grading/classes/archive.js';
import { type Submission, submissionsIn } from '../../models/grading/classes/submissions.js';
import { type Call, WrongCall } from '../call.js';
import { openArchive } from '../folders.js';
import { harmless, scoreOf } from '../reports.js';
import { extraFilesOf, ownFileIn, testProgram } from '../program.js';
import type { ProgramFile } from '../workspace.js';

interface StudentResults extends Pick<Submission, 'student' | 'id'> {
  readonly results?: readonly CaseResult[];
  /** Why their submission could not be tested at all. */
  readonly trouble?: string;
  readonly own?: OwnFileMark;
}

/** A file of source code, such as `Maze.java`. */
const SOURCE = /\.(?:java|py|c|cc|cpp|cs|js|mjs|kt|go|rs|rb)$/i;
/** This many different faults are spelled out in a student's feedback. */
const MOST_FAULTS = 5;

/** The uppermost folder that has source code in it, such as the `src/` of a project. */
function homeOf(files: readonly HandedFile[]): string {
  const folders = files
    .filter(({ path }) => SOURCE.test(path))
    .map(({ path }) => path.slice(0, path.lastIndexOf('/') + 1));
  return folders.sort((a, b) => a.split('/').length - b.split('/').length)[0] ?? '';
}

async function markStudent(
  call: Call,
  extras: readonly ProgramFile[],
  submission: Submission,
): Promise<StudentResults> {
  const { student, id } = submission;
  const { file } = call.suite.grading.needs;
  try {
    const files = await submission.open();
    if (!files.length) return { student, id, trouble: 'No files were handed in.' };
    const home = homeOf(files);
    const results: CaseResult[] = [];
    for await (const { name, verdict, message } of testProgram(call, files, extras, home))
      results.push({ name, verdict, message });
    return { student, id, results, own: file?.own?.check(ownFileIn(files, home, file.name)) };
  } catch (error) {
    // The file system may refuse a student's names, and one broken submission is one row.
    if (!(error instanceof Problem) && !(error as NodeJS.ErrnoException).code) throw error;
    return { student, id, trouble: (error as Error).message };
  }
}

/** Cases that went the same way are named together. */
function feedbackOf(results: readonly CaseResult[]): string {
  const faults = new Map<string, string[]>();
  for (const { name, verdict, message } of results.filter((result) => result.verdict !== 'pass')) {
    const words = verdict === 'unclear' ? `Unclear. ${message}` : message;
    faults.set(words, [...(faults.get(words) ?? []), name]);
  }
  const spelled = [...faults]
    .slice(0, MOST_FAULTS)
    .map(([words, names]) => `${names.join(', ')}: ${words}`);
  const others = [...faults.values()].slice(MOST_FAULTS).flat();
  return (
    [...spelled, ...(others.length ? [`Also not passed: ${others.join(', ')}.`] : [])].join(' ') ||
    'Every case passes.'
  );
}

/** A submission that could not be tested has no score, rather than a zero. */
function tableOf(call: Call, marked: readonly StudentResults[]): (string | number)[][] {
  const total = call.suite.names.length;
  const check = call.suite.grading.needs.file?.own;
  const twins = check && twinsOf(marked);
  const rows = marked.map(({ student, id, results, trouble = '' }, index) => {
    const doubts = results?.filter(({ verdict }) => verdict === 'unclear').length ?? total;
    const feedback = results ? feedbackOf(results) : trouble;
    return [
      harmless(student),
      id,
      results ? scoreOf(results) : '',
      total,
      doubts,
      doubts ? 'yes' : '',
      harmless(feedback),
      ...(twins ? [harmless(twins[index])] : []),
    ];
  });
  return [
    [
      'Student',
      'ID',
      'Score',
      'Total',
      'Unclear',
      'Needs a person',
      'Feedback',
      ...(check ? [check.twinsHeading] : []),
    ],
    ...rows,
  ];
}

/** `gridplay mark`. Returns the exit code. */
export async function mark(call: Call): Promise<number> {
  const extras = extraFilesOf(call);
  const submissions = submissionsIn(openArchive(call.path)).filter(({ student }) => student);
  if (!submissions.length) throw new WrongCall(`There are no submissions in ${call.path}.`);

  const marked: StudentResults[] = [];
  const waiting = submissions.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, submission] of waiting) {
      marked[index] = await markStudent(call, extras, submission);
      const { results } = marked[index];
      const outcome = results ? `${scoreOf(results)} of ${results.length}` : 'not tested';
      console.error(
        harmless(`[${++done}/${submissions.length}] ${submission.student}: ${outcome}`),
      );
    }
  }
  await Promise.all(range(availableParallelism(), work));
  process.stdout.write(spreadsheet(tableOf(call, marked)));
  return 0;
}
