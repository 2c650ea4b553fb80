// The files that carry a class's marks to a spreadsheet, and to each learning system's gradebook.
import { csv, readCsv, spreadsheet } from '../../core/csv.js';
import { problemsFrom } from '../../core/problem.js';
import { markup } from '../kits/markup.js';
import type { Standing } from './changes.js';
import type { Cell, MarkedClass } from './rows.js';

const problem = problemsFrom({
  notWorksheet:
    'That is not a grading worksheet with points. In Moodle, open the assignment’s submissions, and choose Download grading worksheet.',
  overMaximum: 'The worksheet’s maximum is {maximum}, so Moodle would skip marks out of {points}.',
  noTitle: 'Give the assignment’s title exactly as Canvas has it, or Canvas makes a new one.',
});

/** A file for a learning system, with the students who are not in it, and why. */
export interface Export<Content = string> {
  readonly content: Content;
  readonly count: number;
  readonly leftOut: ReadonlyMap<Standing, string>;
}

/** Moodle's maximum grade, such as `100.00` or `20,00`. */
const MAXIMUM = /^\d+[.,]\d\d$/;
const DIGITS = /^\d+$/;

export function marksCsv(
  { headings, skills }: Omit<MarkedClass, 'rows'>,
  standings: readonly Standing[],
): string {
  const names = skills.map(({ name }) => name);
  const rows = standings.map((standing): Cell[] => {
    const {
      student,
      id,
      cells,
      notes,
      comment,
      needsPerson,
      mark = '',
      outOf = '',
      isLate,
    } = standing;
    const told = (heading: string): string =>
      [...notes, cells[heading], comment].filter(Boolean).join(' ');
    const all: Record<string, Cell | undefined> = {
      Student: student,
      ID: id,
      ...cells,
      'Needs a person': needsPerson ? 'yes' : '',
      Feedback: told('Feedback'),
      Details: told('Details'),
    };
    return [
      ...headings.map((heading) => all[heading] ?? ''),
      mark,
      outOf,
      isLate ? 'yes' : '',
      ...names.map((name) => standing.skills.find((skill) => skill.name === name)?.marks ?? ''),
    ];
  });
  return spreadsheet([[...headings, 'Mark', 'Out of', 'Late', ...names], ...rows]);
}

const scaled = ({ mark = 0, outOf = 0 }: Standing, points: number): number =>
  outOf ? Math.round((100 * points * mark) / outOf) / 100 : 0;

/** A blank or a provisional mark would overwrite a grade, so such a student is left out. */
export function sortOut(
  standings: readonly Standing[],
  obstacleFor: (standing: Standing) => string | false,
): { ready: Standing[]; leftOut: Map<Standing, string> } {
  const reasons = standings.map(
    (each) => [each, each.needsPerson ? 'they still need a person' : obstacleFor(each)] as const,
  );
  return {
    ready: reasons.filter(([, reason]) => !reason).map(([each]) => each),
    leftOut: new Map(reasons.flatMap(([each, reason]) => (reason ? [[each, reason]] : []))),
  };
}

/** Canvas matches students by ID, and takes any further column for a new assignment. */
export function canvasGrades(
  standings: readonly Standing[],
  title: string,
  points: number,
): Export {
  if (!title.trim()) throw problem('noTitle');
  const { ready, leftOut } = sortOut(
    standings,
    ({ id }) => !DIGITS.test(id) && 'the download has no Canvas ID for them',
  );
  const rows = ready.map((each) => [each.student, each.id, '', scaled(each, points)]);
  return {
    content: csv([['Student', 'ID', 'Section', title.trim()], ...rows]),
    count: rows.length,
    leftOut,
  };
}

/** Moodle takes signs out of a name before it puts it into a folder's. */
const lettersOf = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '')
    .toLowerCase();

/** The headings are in the teacher's language, so columns are found by what they hold. */
function columnsOf([headings, ...rows]: readonly string[][]): {
  grade: number;
  maximum: string;
  comment?: number;
} {
  const isMaximum = (_: string, column: number): boolean =>
    rows.every((row) => MAXIMUM.test(row[column] ?? '') && row[column] === rows[0][column]);
  const grade = rows.length ? headings.findLastIndex(isMaximum) - 1 : -1;
  if (grade < 1 || !rows.every(([identifier]) => /\d$/.test(identifier)))
    throw problem('notWorksheet');
  // Without a column for comments, the last is when each was graded: a date, or a dash.
  const last = headings.length - 1;
  const isDate = (text = ''): boolean => text === '-' || /\d{4}\D.*\d[:.]\d\d/.test(text);
  return {
    grade,
    maximum: rows[0][grade + 1],
    comment: rows.every((row) => isDate(row[last])) ? undefined : last,
  };
}

/** Fills in the teacher's own worksheet. Without `points`, marks are scaled to its maximum. */
export function moodleGrades(
  standings: readonly Standing[],
  worksheet: string,
  points?: number,
): Export {
  const [headings = [], ...rows] = readCsv(worksheet);
  const { grade, maximum, comment } = columnsOf([headings, ...rows]);
  const most = Number(maximum.replace(',', '.'));
  if (points && points > most) throw problem('overMaximum', { maximum, points });

  // A group's download has the group's number, which may be some other student's. Blind marking has no names.
  const byKey = new Map(
    rows.flatMap((row) => {
      const [, word = '', id] = /^(.*?)(\d+)$/.exec(row[0]) ?? [];
      return [word, row[1]].map((name) => [`${id} ${lettersOf(name)}`, row] as const);
    }),
  );
  const rowOf = ({ id, student }: Standing): string[] | undefined =>
    byKey.get(`${id} ${lettersOf(student)}`);
  const { ready, leftOut } = sortOut(
    standings,
    (each) => !rowOf(each) && 'the worksheet has no row with their number and name',
  );
  const filled = ready.map((each) => {
    const row = [...(rowOf(each) ?? [])];
    row[grade] = scaled(each, points ?? most)
      .toFixed(2)
      .replace('.', maximum.at(-3) ?? '.');
    // Moodle shows a comment as HTML.
    if (comment && each.comment) row[comment] = markup`${each.comment}`.text;
    return row;
  });
  return { content: spreadsheet([headings, ...filled]), count: filled.length, leftOut };
}

/** Where each ready student's page goes in a zip of feedback. Canvas and Moodle hand it back by that name. */
export function feedbackPaths(
  standings: readonly Standing[],
  { system }: MarkedClass['reading'],
): Export<Map<Standing, string>> {
  const isNamed = system === 'Canvas' || system === 'Moodle';
  const { ready, leftOut } = sortOut(
    standings,
    ({ feedbackPath }) =>
      isNamed && !feedbackPath && `${system} has no upload of theirs to attach it to`,
  );
  const pathOf = ({ feedbackPath, student, id }: Standing): string =>
    feedbackPath ?? `${[student, id].filter(Boolean).join(' ')}/feedback.html`;
  return {
    content: new Map(ready.map((each) => [each, pathOf(each)])),
    count: ready.length,
    leftOut,
  };
}
