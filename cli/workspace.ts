import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  buildFailure,
  inputText,
  type ProgramRun,
  type StartFailure,
} from '../models/grading/marks/program-run.js';
import type { TestCase } from '../models/grading/marks/test-case.js';
import type { Call } from './call.js';
import { type Command, runProgram } from './processes.js';
import { type ProgramFile, remove, scratchFolder, writeFiles } from './scratch.js';

/** A build gets this many times as long as a case, and at least a minute. */
const BUILD_FACTOR = 6;
const LEAST_BUILD_SECONDS = 60;

/** Once a program has run out of time, its further cases get this fraction of it. */
const IMPATIENCE = 5;
/** But they always get this many times as long as its slowest good case. */
const MARGIN = 3;

/** A scratch copy of one program. It is built once, and each case runs in a fresh copy of that. */
export class Workspace {
  readonly #root: string;
  readonly #built: string;
  /** Where the program could look for its maze or landscape. */
  readonly #dataPaths: string[];
  #runs = 0;
  #slowest = 0;
  #hasTimedOut = false;

  /** @param home The folder, among the files, in which commands run. */
  constructor(
    readonly call: Call,
    files: readonly ProgramFile[],
    readonly home = '',
  ) {
    this.#root = scratchFolder();
    this.#built = join(this.#root, 'built');
    mkdirSync(join(this.#built, home), { recursive: true });
    writeFiles(this.#built, files);
    const fileName = call.suite.grading.needs.file?.name;
    const own = files.map(({ path }) => path).filter((path) => isNamed(path, fileName));
    this.#dataPaths = fileName ? [...new Set([home + fileName, ...own])] : [];
  }

  get hasTimedOut(): boolean {
    return this.#hasTimedOut;
  }

  async build(): Promise<StartFailure | undefined> {
    const { build, seconds } = this.call;
    if (!build) return undefined;
    const limit = Math.max(LEAST_BUILD_SECONDS, seconds * BUILD_FACTOR);
    return buildFailure(await this.#runIn(this.#built, build, '', limit));
  }

  async run(command: Command, { file = '', lines }: TestCase): Promise<ProgramRun> {
    const copy = join(this.#root, `run-${++this.#runs}`);
    cpSync(this.#built, copy, { recursive: true });
    for (const path of this.#dataPaths) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      // A build may have left a link here, which writing would follow.
      rmSync(join(copy, path), { force: true, recursive: true });
      writeFileSync(join(copy, path), file);
    }
    const { seconds } = this.call;
    const short = Math.min(
      seconds,
      Math.ceil(Math.max(seconds / IMPATIENCE, this.#slowest * MARGIN)),
    );
    const start = performance.now();
    const run = await this.#runIn(
      copy,
      command,
      inputText(lines),
      this.#hasTimedOut ? short : seconds,
    );
    if (run.ending.kind !== 'timeout')
      this.#slowest = Math.max(this.#slowest, (performance.now() - start) / 1000);
    remove(copy);
    return run;
  }

  close(): void {
    remove(this.#root);
  }

  async #runIn(
    copy: string,
    command: Command,
    input: string,
    seconds: number,
  ): Promise<ProgramRun> {
    const outputFile = join(this.#root, 'output');
    const run = await runProgram({
      command,
      folder: join(copy, this.home),
      input,
      seconds,
      outputFile,
    });
    this.#hasTimedOut ||= run.ending.kind === 'timeout';
    return run;
  }
}

export const isNamed = (path: string, name?: string): boolean =>
  path.split('/').at(-1)?.toLowerCase() === name;
