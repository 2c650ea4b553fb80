import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import classScript from 'inline:class-report.js';
import type { MarkedClass, Row } from '../../models/grading/classes/rows.js';
import { keyOf, type Student } from '../../models/grading/classes/submissions.js';
import type { Work } from '../../models/grading/classes/work.js';
import { Markup, markup, page, script, scriptJson } from '../../models/grading/kits/markup.js';
import { version } from '../../package.json';
import type { Call } from '../call.js';
import type { Marked } from './student.js';

/** A page that is opened from disk can run a script beside it, but cannot read a file. */
const HANDS_OVER = 'document.currentScript.dataset.source = ';
const RESULT_VERSION = 1;

/** The folder of `--out`. Each student's result is kept in it under a name made from all that it depends on. */
export class OutFolder {
  /** It stays the same from call to call, and a marker's changes are kept under it. */
  readonly classId: string;
  readonly #settings: string;

  constructor(
    readonly path: string,
    { suite, assignment, command, build, seconds, extras }: Call,
  ) {
    mkdirSync(join(path, 'students'), { recursive: true });
    const idFile = 'students/class-id.txt';
    if (!existsSync(join(path, idFile))) this.#write(idFile, randomUUID());
    this.classId = readFileSync(join(path, idFile), 'utf8');
    const { seed, keys, rules, marks, exact, methods, imports, sample } = suite.options;
    const drivers = extras.map(({ path: name, bytes }) => [
      name,
      Buffer.from(bytes).toString('base64'),
    ]);
    const ofSuite = [
      suite.grading.name,
      suite.only,
      seed,
      keys,
      rules,
      marks,
      exact,
      methods,
      imports,
      sample,
    ];
    this.#settings = JSON.stringify([
      version,
      ofSuite,
      assignment?.main,
      command,
      build,
      seconds,
      drivers,
    ]);
  }

  /** The name of the file for one student's result. */
  fileFor(student: Student, { files, notes, doubts }: Work): string {
    const names = files.map(({ path, bytes }) => [path, bytes.length]);
    const hash = createHash('sha256').update(this.#settings);
    hash.update(
      JSON.stringify([keyOf(student), student.isLate, student.feedbackPath, names, notes, doubts]),
    );
    for (const { bytes } of files) hash.update(bytes);
    return `students/${hash.digest('hex').slice(0, 24)}.js`;
  }

  /** The row of an earlier call, unless its file is missing or damaged. */
  rowIn(file: string): Row | undefined {
    try {
      const kept = JSON.parse(
        JSON.parse(readFileSync(join(this.path, file), 'utf8').slice(HANDS_OVER.length)),
      );
      return kept.version === RESULT_VERSION && !kept.lack ? kept.row : undefined;
    } catch {
      return undefined;
    }
  }

  keep(file: string, marked: Marked): void {
    this.#write(
      file,
      HANDS_OVER + JSON.stringify(JSON.stringify({ version: RESULT_VERSION, ...marked })),
    );
  }

  /** `files` has each row's own. */
  publish(marked: MarkedClass, files: readonly string[], csv: string): void {
    const data = new Markup(
      `<script type="application/json" id="class">${scriptJson({ marked, files })}</script>`,
    );
    const body = markup`<main><h1>${marked.title}</h1><class-report></class-report></main>${data}${script(classScript)}`;
    this.#write('report.html', page(`Marks: ${marked.title}`, body, 'body{max-width:110rem}'));
    this.#write('marks.csv', csv);
  }

  /** A file is whole or absent, whenever the command is killed. */
  #write(file: string, text: string): void {
    const target = join(this.path, file);
    writeFileSync(`${target}.part`, text);
    renameSync(`${target}.part`, target);
  }
}
