import type { ChildProcess } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { QUICK_JVM } from '../../models/grading/java/plan.js';
import type { JavaRecord } from '../../models/grading/java/record.js';
import { PROGRAM_ENVIRONMENT } from '../environment.js';
import { endWithChildren, startProcess } from '../processes.js';
import { filesOf, type ProgramFile, remove, scratchFolder, writeFiles } from '../scratch.js';
import { type Display, openDisplay } from './display.js';
import { readyJdk } from './jdk.js';

interface Running {
  readonly child: ChildProcess;
  readonly lines: AsyncIterator<string>;
}

/** The Java recorder, kept running from one program to the next. It takes one at a time. */
export class Recorder {
  #running?: Running;
  #display?: Display;

  constructor(
    readonly plan: string,
    readonly needsDisplay: boolean,
  ) {}

  async record(files: readonly ProgramFile[]): Promise<JavaRecord> {
    const { child, lines } = (this.#running ??= await this.#start());
    const [given, scratch] = [scratchFolder(), scratchFolder()];
    try {
      writeFiles(given, files);
      child.stdin?.write(`${given}\t${scratch}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (line.value === 'done')
          return JSON.parse(await readFile(join(scratch, 'record.json'), 'utf8'));
      this.#running = undefined;
      return {
        version: 1,
        failure: { kind: 'machine', details: 'Java stopped before its work was done.' },
      };
    } finally {
      [given, scratch].forEach(remove);
    }
  }

  close(): void {
    const pid = this.#running?.child.pid;
    if (pid) endWithChildren(pid);
    // Asked this way, Xvfb removes its socket.
    this.#display?.server?.kill('SIGTERM');
    this.#running = this.#display = undefined;
  }

  async #start(): Promise<Running> {
    const { java, classPath } = await readyJdk();
    if (this.needsDisplay) this.#display ??= await openDisplay();
    const folder = scratchFolder();
    writeFiles(folder, filesOf({ plan: this.plan }));
    const child = startProcess(
      java,
      [...QUICK_JVM, '-cp', classPath, 'gridplay.Recorder', 'plan'],
      {
        cwd: folder,
        env: { ...PROGRAM_ENVIRONMENT, ...this.#display?.environment },
        stdio: ['pipe', 'pipe', 'ignore'],
      },
    );
    child.once('error', () => child.stdout?.destroy());
    return { child, lines: createInterface(child.stdout as Readable)[Symbol.asyncIterator]() };
  }
}
