import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  buildFailure,
  inputText,
  type ProgramRun,
  type StartFailure,
} from '../models/grading/marks/program-run.js';
import type { RunProgram } from '../models/grading/marks/suite.js';
import type { HandedFile } from '../models/grading/classes/archive.js';
import type { Call } from './call.js';
import { type Command, runProgram } from './processes.js';

export interface ProgramFile extends HandedFile {
  readonly mode?: number;
}

/** A build gets this many times as long as a case, and at least a minute. */
const BUILD_FACTOR = 6;
const LEAST_BUILD_SECONDS = 60;

let scratch: string | undefined;

/** A program may leave behind what cannot be removed, and that is no reason to stop. */
function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    console.error(`Could not remove ${folder}.`);
  }
}

export function removeScratch(): void {
  if (scratch) remove(scratch);
}

/** A scratch copy of one program. It is built once, and each case runs in a fresh copy of that. */
export class Workspace {
  readonly #root: string;
  readonly #built: string;
  /** Where the program could look for its maze or landscape. */
  readonly #dataPaths: string[];
  #runs = 0;

  /** @param home The folder, among the files, in which commands run. */
  constructor(
    readonly call: Call,
    files: readonly ProgramFile[],
    readonly home = '',
  ) {
    scratch ??= mkdtempSync(join(tmpdir(), 'gridplay-'));
    this.#root = mkdtempSync(join(scratch, 'program-'));
    this.#built = join(this.#root, 'built');
    mkdirSync(join(this.#built, home), { recursive: true });
    for (const { path, bytes, mode = 0o644 } of files) {
      const target = join(this.#built, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, bytes, { mode: mode | 0o600 });
    }
    const fileName = call.suite.grading.needs.file?.name;
    const own = files.map(({ path }) => path).filter((path) => isNamed(path, fileName));
    this.#dataPaths = fileName ? [...new Set([home + fileName, ...own])] : [];
  }

  async build(): Promise<StartFailure | undefined> {
    const { build, seconds } = this.call;
    if (!build) return undefined;
    const limit = Math.max(LEAST_BUILD_SECONDS, seconds * BUILD_FACTOR);
    return buildFailure(await this.#runIn(this.#built, build, '', limit));
  }

  readonly run: RunProgram = async ({ file = '', lines }) => {
    const copy = join(this.#root, `run-${++this.#runs}`);
    cpSync(this.#built, copy, { recursive: true });
    for (const path of this.#dataPaths) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      // A build may have left a link here, which writing would follow.
      rmSync(join(copy, path), { force: true, recursive: true });
      writeFileSync(join(copy, path), file);
    }
    const run = await this.#runIn(copy, this.call.command, inputText(lines), this.call.seconds);
    remove(copy);
    return run;
  };

  close(): void {
    remove(this.#root);
  }

  #runIn(copy: string, command: Command, input: string, seconds: number): Promise<ProgramRun> {
    return runProgram({
      command,
      folder: join(copy, this.home),
      input,
      seconds,
      outputFile: join(this.#root, 'output'),
    });
  }
}

export const isNamed = (path: string, name?: string): boolean =>
  path.split('/').at(-1)?.toLowerCase() === name;
