import { readText } from '../../components/controls/files.js';
import { asProblem, Problem } from '../../models/core/problem.js';
import type { JudgeOptions } from '../../models/grading/marks/pasted.js';
import type { GameGrading } from '../../models/grading/game-grading.js';
import { twinsOf } from '../../models/grading/classes/twins.js';
import { tally } from '../../models/grading/output/tally.js';
import {
  markOutputs,
  optionsFromFiles,
  type OutputMark,
  type TextFile,
} from '../../models/grading/classes/saved-outputs.js';
import type { Submission } from '../../models/grading/classes/submissions.js';

type StudentMark = OutputMark & Pick<Submission, 'student' | 'id'>;

/** The page gets a turn this often, so that it keeps responding. */
const SLICE_MS = 30;

/** A file that is past the limit for text is no output, and is left out. */
async function textsOf(submission: Submission): Promise<TextFile[]> {
  const files = await submission.open();
  const texts = await Promise.all(
    files.map(({ bytes }) => readText(new Blob([bytes as Uint8Array<ArrayBuffer>]))),
  );
  return files.flatMap(({ path }, index) => {
    const text = texts[index];
    return typeof text === 'string' ? { path, text } : [];
  });
}

/** One marking of a class, under one set of settings. */
export class ClassMarks {
  readonly done: StudentMark[] = [];
  readonly total: number;
  #isStopped = false;

  constructor(
    readonly grading: GameGrading,
    submissions: readonly Submission[],
    options: JudgeOptions,
    readonly onProgress: () => void,
  ) {
    this.total = submissions.filter(({ student }) => student).length;
    void this.#markAll(submissions, options);
  }

  get isDone(): boolean {
    return this.done.length === this.total;
  }

  get summary(): string {
    const counts = tally(this.done.map(({ verdict }) => verdict));
    const [pass, fail, unclear, none] = (['pass', 'fail', 'unclear', 'none'] as const).map(
      (verdict) => counts.get(verdict) ?? 0,
    );
    return `Marked ${this.done.length} of ${this.total}. Pass: ${pass}, fail: ${fail}, unclear: ${unclear}, no output: ${none}.`;
  }

  /** The headings, and then one row for each student. */
  get table(): (string | number)[][] {
    const check = this.grading.needs.file?.own;
    const twins = twinsOf(this.done);
    const names = tally(this.done.map(({ student }) => student));
    return [
      ['Student', 'Output', 'Details', ...(check ? [...check.headings, check.twinsHeading] : [])],
      ...this.done.map(({ student, id, verdict, details, own }, index) => [
        names.get(student) === 1 ? student : `${student} (${id})`,
        verdict,
        details,
        ...(check ? [...(own ?? check.check(undefined)).cells, twins[index]] : []),
      ]),
    ];
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #markAll(submissions: readonly Submission[], given: JudgeOptions): Promise<void> {
    const loose = submissions.find(({ student }) => !student);
    const forAll = loose ? await textsOf(loose).catch(asProblem) : [];
    const options =
      forAll instanceof Problem ? given : optionsFromFiles(this.grading, forAll, given);
    let sliceStart = performance.now();
    for (const submission of submissions.filter((each) => each !== loose)) {
      const files = await textsOf(submission).catch(asProblem);
      if (this.#isStopped) return;
      const mark =
        files instanceof Problem
          ? { verdict: 'unclear' as const, details: files.message }
          : markOutputs(this.grading, files, options);
      this.done.push({ student: submission.student, id: submission.id, ...mark });
      if (performance.now() - sliceStart < SLICE_MS) continue;
      this.onProgress();
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    this.onProgress();
  }
}
