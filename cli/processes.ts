import { spawn, spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { ProgramRun } from '../models/grading/marks/program-run.js';
import { PROGRAM_ENVIRONMENT } from './environment.js';

/** A program with its arguments, or a line for the shell. Only the caller's own words are ever in it. */
export type Command = readonly string[] | string;

export interface Launch {
  readonly command: Command;
  readonly folder: string;
  readonly input: string;
  /** Takes standard output and standard error. Two pipes would not keep their order. */
  readonly outputFile: string;
  readonly seconds: number;
}

const MOST_OUTPUT = 2 ** 20;
const WATCH_MS = 20;
const IS_WINDOWS = process.platform === 'win32';

const running = new Set<number>();

/** A process's children, theirs and so on, those that have left its process group included. */
function descendantsOf(pid: number): number[] {
  const table =
    spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const pairs = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family)
    for (const [child, parent] of pairs) if (parent === member) family.add(child);
  return [...family];
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function endWithChildren(pid: number): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else [-pid, ...descendantsOf(pid)].forEach(kill);
}

export function endAllPrograms(): void {
  running.forEach(endWithChildren);
}

function readStart(descriptor: number): string {
  const buffer = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, MOST_OUTPUT));
  return buffer.toString('utf8', 0, readSync(descriptor, buffer, 0, buffer.length, 0));
}

/** Runs a program to its end, or to the limit of its time or output. */
export async function runProgram({
  command,
  folder,
  input,
  outputFile,
  seconds,
}: Launch): Promise<ProgramRun> {
  const isForShell = typeof command === 'string';
  const [program, ...words] = isForShell ? [command] : command;
  const descriptor = openSync(outputFile, 'w+');
  const child = spawn(program, words, {
    cwd: folder,
    env: PROGRAM_ENVIRONMENT,
    shell: isForShell,
    // A process group of its own lets all of it be ended at once.
    detached: !IS_WINDOWS,
    windowsHide: true,
    stdio: ['pipe', descriptor, descriptor],
  });
  const { pid } = child;
  if (pid) running.add(pid);
  // A program need not read all its input.
  child.stdin?.on('error', () => {}).end(input);

  const deadline = performance.now() + seconds * 1000;
  const flood = (): ProgramRun['ending'] | undefined =>
    fstatSync(descriptor).size > MOST_OUTPUT ? { kind: 'flood', bytes: MOST_OUTPUT } : undefined;
  let overrun: ProgramRun['ending'] | undefined;
  const watch = setInterval(() => {
    overrun = flood() ?? (performance.now() > deadline ? { kind: 'timeout', seconds } : undefined);
    if (overrun && pid) endWithChildren(pid);
  }, WATCH_MS);

  const ending = await new Promise<ProgramRun['ending']>((resolve) => {
    child.once('exit', (code, signal) =>
      resolve(signal ? { kind: 'signal', name: signal } : { kind: 'exit', code: code ?? 0 }),
    );
    child.once('error', ({ code, message }: NodeJS.ErrnoException) =>
      resolve({
        kind: 'missing',
        program,
        reason: code === 'ENOENT' ? 'it was not found' : message,
      }),
    );
  });
  clearInterval(watch);
  if (pid) running.delete(pid);
  if (pid && !IS_WINDOWS) kill(-pid);
  const run = { output: readStart(descriptor), ending: overrun ?? flood() ?? ending };
  closeSync(descriptor);
  return run;
}
