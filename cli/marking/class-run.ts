import { inEnglish } from '../../models/core/remark.js';
import { standingOf } from '../../models/grading/classes/changes.js';
import { marksCsv } from '../../models/grading/classes/gradebooks.js';
import { type MarkedClass, type Row, withTwins } from '../../models/grading/classes/rows.js';
import type { SortedClass } from '../../models/grading/classes/submissions.js';
import { titleOf } from '../../models/grading/kits/handout.js';
import type { Call } from '../call.js';
import { harmless } from '../reports.js';
import { Tester } from '../tester.js';
import { OutFolder } from './out-folder.js';
import { type Marked, markStudent, unmarked } from './student.js';

const HEADINGS = ['Student', 'ID', 'Score', 'Total', 'Unclear', 'Needs a person', 'Feedback'];
const NOT_YET = 'Not marked yet.';
/** The results are written out this often, or less, so that a large class spends a twentieth of its time on it. */
const PUBLISH_MS = 3000;
const PUBLISH_SHARE = 20;

/** One call's marking of a class. Students are known by their places in it. */
export class ClassRun {
  readonly #out?: OutFolder;
  readonly #rows: Row[];
  readonly #files: string[] = [];
  readonly #lacks = new Set<string>();
  #due = 0;
  #done = 0;
  #nextPublishing = performance.now() + PUBLISH_MS;

  constructor(
    readonly call: Call,
    readonly sorted: SortedClass,
  ) {
    this.#out = call.out === undefined ? undefined : new OutFolder(call.out, call);
    this.#rows = sorted.submissions.map((each) => ({
      ...unmarked(each, call.suite, [NOT_YET]),
      stamp: '',
    }));
  }

  /** Takes what an earlier call has kept. Gives the students who are to be run, each with their language. */
  async resume(
    isAskedFor?: (place: number) => boolean,
  ): Promise<Map<number, 'java' | 'python' | undefined>> {
    const due = new Map<number, 'java' | 'python' | undefined>();
    for (const [place, submission] of this.sorted.submissions.entries()) {
      const work = await submission.open();
      this.#files[place] = this.#out?.fileFor(submission, work) ?? '';
      const kept = this.#out?.rowIn(this.#files[place]);
      if (kept) this.#rows[place] = kept;
      const has = (ending: string): boolean => work.files.some(({ path }) => path.endsWith(ending));
      if (isAskedFor ? isAskedFor(place) : !kept)
        due.set(place, has('.java') ? 'java' : has('.py') ? 'python' : undefined);
    }
    this.#due = due.size;
    return due;
  }

  /** Gives those who ran out of time, which counts only in a run that `isAlone`. */
  async mark(places: readonly number[], jobs: number, isAlone: boolean): Promise<number[]> {
    const waiting = places.values();
    const again: number[] = [];
    const work = async (): Promise<void> => {
      const tester = new Tester(this.call, !isAlone);
      try {
        for (const place of waiting) {
          const submission = this.sorted.submissions[place];
          const marked = await markStudent(tester, submission, await submission.open());
          if (marked) this.#take(place, marked);
          else again.push(place);
        }
      } finally {
        tester.close();
      }
    };
    await Promise.all(Array.from({ length: jobs }, work));
    return again;
  }

  /** Writes the results as they stand: into the folder, or else as CSV on standard output. */
  publish(): void {
    const { suite, assignment } = this.call;
    const twins = suite.grading.needs.file?.own?.twinsHeading;
    const marked: MarkedClass = {
      version: 1,
      id: this.#out?.classId ?? '',
      game: suite.grading.name,
      title: titleOf(assignment ?? { grading: suite.grading, rules: {} }),
      reading: this.sorted.reading,
      headings: twins ? [...HEADINGS, twins] : HEADINGS,
      skills: suite.skills
        .filter(({ marks }) => marks > 0)
        .map(({ name, about, marks }) => ({ name, about: inEnglish(about), outOf: marks })),
      rows: withTwins(this.#rows, suite.grading),
    };
    const csv = marksCsv(
      marked,
      marked.rows.map((row) => standingOf(row, marked)),
    );
    if (this.#out) this.#out.publish(marked, this.#files, csv);
    else process.stdout.write(csv);
  }

  get needingPerson(): number {
    return this.#rows.filter((row) => standingOf(row, { skills: [] }).needsPerson).length;
  }

  #take(place: number, marked: Marked): void {
    const { row, report, lack } = marked;
    this.#rows[place] = row;
    this.#out?.keep(this.#files[place], marked);
    const outcome = report ? `${report.mark} of ${report.outOf}` : 'no mark';
    console.error(
      `[${++this.#done}/${this.#due}] ${row.student}: ${outcome}${row.failure ? `. ${row.failure}` : ''}`,
    );
    if (lack && !this.#lacks.has(lack)) console.error(harmless(lack));
    if (lack) this.#lacks.add(lack);

    const start = performance.now();
    if (!this.#out || start < this.#nextPublishing) return;
    this.publish();
    this.#nextPublishing =
      start + Math.max(PUBLISH_MS, (performance.now() - start) * PUBLISH_SHARE);
  }
}
