import { readText } from '../../components/controls/files.js';
import { asProblem } from '../../models/core/problem.js';
import { inEnglish } from '../../models/core/remark.js';
import { checksum, crc32 } from '../../models/core/save-code.js';
import type { Archive, HandedFile } from '../../models/grading/classes/archive.js';
import { type Row, skillCellsOf, withTwins } from '../../models/grading/classes/rows.js';
import {
  markOutputs,
  optionsFromFiles,
  type TextFile,
} from '../../models/grading/classes/saved-outputs.js';
import {
  sortClass,
  type SortedClass,
  type Submission,
} from '../../models/grading/classes/submissions.js';
import { nothingToMark, SOURCE, UNREADABLE } from '../../models/grading/classes/work.js';
import type { GameGrading } from '../../models/grading/game-grading.js';
import type { JudgeOptions } from '../../models/grading/marks/pasted.js';
import { type Report, reportOfOutput } from '../../models/grading/marks/report.js';
import { tally } from '../../models/grading/output/tally.js';
import type { ClassSource } from '../class-report/marker.js';

export interface HandedClass {
  readonly name: string;
  readonly archive: Archive;
}

/** The page gets a turn this often, so that it keeps responding. */
const SLICE_MS = 30;
const IS_PROGRAM = 'This is a program, and no output. The command runs programs.';

/** A file that is past the limit for text is no output, and is left out. */
async function textsOf(files: readonly HandedFile[]): Promise<TextFile[]> {
  const texts = await Promise.all(
    files.map(({ bytes }) => readText(new Blob([bytes as Uint8Array<ArrayBuffer>]))),
  );
  return files.flatMap(({ path }, index) => {
    const text = texts[index];
    return typeof text === 'string' ? { path, text } : [];
  });
}

/** One marking of a class's saved outputs, under one set of settings. */
export class ClassMarks {
  readonly rows: Row[] = [];
  readonly sorted: SortedClass;
  /** There once every student is marked. */
  source?: ClassSource;
  readonly #reports: (Report | undefined)[] = [];
  #isStopped = false;

  constructor(
    readonly grading: GameGrading,
    readonly handed: HandedClass,
    options: JudgeOptions,
    readonly onProgress: () => void,
  ) {
    this.sorted = sortClass(handed.archive, handed.name);
    void this.#markAll(options);
  }

  get summary(): string {
    const counts = tally(this.rows.map(({ cells }) => cells.Output));
    const [pass, fail, unclear, none] = ['pass', 'fail', 'unclear', 'none'].map(
      (verdict) => counts.get(verdict) ?? 0,
    );
    return `Marked ${this.rows.length} of ${this.sorted.submissions.length}. Pass: ${pass}, fail: ${fail}, unclear: ${unclear}, no output: ${none}.`;
  }

  get isOfPrograms(): boolean {
    return (
      this.rows.filter(({ notes }) => notes.includes(IS_PROGRAM)).length * 2 > this.rows.length
    );
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** A `maze.txt` or `input.txt` that lies beside the students is for all of them. */
  async #optionsForAll(given: JudgeOptions): Promise<JudgeOptions> {
    const paths = this.sorted.reading.unowned.filter((path) => /\.txt$/i.test(path));
    const read = async (path: string): Promise<HandedFile[]> => {
      const bytes = await this.handed.archive.read(path).catch(asProblem);
      return bytes instanceof Uint8Array ? [{ path, bytes }] : [];
    };
    return optionsFromFiles(
      this.grading,
      await textsOf((await Promise.all(paths.map(read))).flat()),
      given,
    );
  }

  async #markOne({ open, ...student }: Submission, options: JudgeOptions): Promise<void> {
    const work = await open();
    const { verdict, details, own, marks } = markOutputs(
      this.grading,
      await textsOf(work.files),
      options,
    );
    const report = marks && reportOfOutput(marks);
    const why = work.files.some(({ path }) => SOURCE.test(path))
      ? IS_PROGRAM
      : nothingToMark(work, 'output');
    const check = this.grading.needs.file?.own;
    const ofOwn = check?.headings.map((heading, index) => [heading, own?.cells[index]]) ?? [];
    const isUnread =
      work.doubts.length > 0 ||
      work.files.some(({ path }) => UNREADABLE.test(path) && why !== IS_PROGRAM);
    this.#reports.push(report);
    this.rows.push({
      ...student,
      stamp: checksum(
        JSON.stringify([options, work.files.map(({ path, bytes }) => [path, crc32(bytes)])]),
      ),
      skills: report
        ? skillCellsOf(
            report,
            marks.skills.map(({ mistake }) => mistake),
          )
        : [],
      isInDoubt: work.doubts.length > 0,
      notes: [...work.doubts, ...work.notes, ...(report || !why ? [] : [why])],
      identity: own?.identity,
      cells: {
        Output: !report && isUnread ? 'unclear' : verdict,
        Details: report ? details : '',
        ...Object.fromEntries(ofOwn),
      },
    });
  }

  async #markAll(given: JudgeOptions): Promise<void> {
    const options = await this.#optionsForAll(given);
    let sliceStart = performance.now();
    for (const submission of this.sorted.submissions) {
      await this.#markOne(submission, options);
      if (this.#isStopped) return;
      if (performance.now() - sliceStart < SLICE_MS) continue;
      this.onProgress();
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    this.source = this.#asSource();
    this.onProgress();
  }

  #asSource(): ClassSource {
    const { name, definition, skills, needs } = this.grading;
    const check = needs.file?.own;
    const names = tally(this.rows.map(({ student }) => student));
    // This CSV has no column for the ID, so two students of one name have it in theirs.
    const rows = this.rows.map((row) =>
      names.get(row.student) === 1
        ? row
        : { ...row, cells: { ...row.cells, Student: `${row.student} (${row.id})` } },
    );
    const isShown = (skill: string): boolean =>
      rows.some((row) => row.skills.some((each) => each.name === skill));
    return {
      marked: {
        version: 1,
        id: `${name}:${this.handed.name}`,
        game: name,
        title: definition.title,
        reading: this.sorted.reading,
        headings: [
          'Student',
          'Output',
          'Details',
          ...(check ? [...check.headings, check.twinsHeading] : []),
        ],
        skills: skills
          .filter((skill) => skill.marks > 0 && (!skill.isOptional || isShown(skill.name)))
          .map((skill) => ({
            name: skill.name,
            about: inEnglish(skill.about),
            outOf: skill.marks,
          })),
        rows: withTwins(rows, this.grading),
      },
      reportAt: async (place) => this.#reports[place],
    };
  }
}
