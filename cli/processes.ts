import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MOST_OUTPUT, type ProgramRun } from '../models/grading/marks/program-run.js';
import { environmentThatClears } from './environment.js';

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

export function endWithChildren(pid: number): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else [-pid, ...descendantsOf(pid)].forEach(kill);
}

export function endAllPrograms(): void {
  running.forEach(endWithChildren);
}

/** Starts a process that is ended with the command, and whose children are ended with it. */
export function startProcess(
  program: string,
  words: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  // A process group of its own lets all of it be ended at once.
  const child = spawn(program, words, { ...options, detached: !IS_WINDOWS, windowsHide: true });
  const { pid } = child;
  // A program need not read all its input.
  child.stdin?.on('error', () => {});
  if (!pid) return child;
  running.add(pid);
  return child.once('exit', () => {
    running.delete(pid);
    if (!IS_WINDOWS) kill(-pid);
  });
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
  const child = startProcess(program, words, {
    cwd: folder,
    env: environmentThatClears(),
    shell: isForShell,
    stdio: ['pipe', descriptor, descriptor],
  });
  const { pid } = child;
  child.stdin?.end(input);

  // Time is counted in ticks, so none passes while the command is paused or busy with something else.
  let ticks = (seconds * 1000) / WATCH_MS;
  const flood = (): ProgramRun['ending'] | undefined =>
    fstatSync(descriptor).size > MOST_OUTPUT ? { kind: 'flood', bytes: MOST_OUTPUT } : undefined;
  let overrun: ProgramRun['ending'] | undefined;
  const watch = setInterval(() => {
    overrun = flood() ?? (--ticks < 0 ? { kind: 'timeout', seconds } : undefined);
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
  const run = { output: readStart(descriptor), ending: overrun ?? flood() ?? ending };
  closeSync(descriptor);
  return run;
}
