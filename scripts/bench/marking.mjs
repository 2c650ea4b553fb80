// Benchmarks of the command, which run in Node and not in the browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { ms, race, times } from './timing.mjs';

const COMMAND = resolve('dist/site/gridplay-cli.mjs');
const STUDENTS = 300;
/** Prints the command's own greatest memory, in kilobytes, as its last line. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function marking() {
  const folder = mkdtempSync(join(tmpdir(), 'gridplay-bench-'));
  const gridplay = (...words) =>
    execFileSync(process.execPath, [COMMAND, ...words], { cwd: folder, stdio: 'pipe' });
  // A version manager's shim would add its own start to both sides, and flatter the ratio.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
    encoding: 'utf8',
  }).trim();
  const source = readFileSync('test/programs/python/maze.py');
  const files = Array.from({ length: STUDENTS }, (_, id) => [
    [`student${id}_${id}_1_maze.py`, source],
    [`student${id}_${id}_2_maze.txt`, readFileSync('pages/maze.txt')],
  ]);
  writeFileSync(join(folder, 'class.zip'), zipSync(Object.fromEntries(files.flat())));

  gridplay('cases', 'maze', 'cases');
  const cases = readdirSync(join(folder, 'cases'))
    .map((name) => join(folder, 'cases', name))
    .filter((path) => existsSync(join(path, 'input.txt')));
  for (const path of cases) writeFileSync(join(path, 'maze.py'), source);
  const run = `"${python}" maze.py`;

  async function bareLoop() {
    const waiting = Array(STUDENTS).fill(cases).flat().values();
    async function work() {
      for (const cwd of waiting) {
        const child = spawn(run, { cwd, shell: true });
        child.stdin.end(readFileSync(join(cwd, 'input.txt')));
        child.stdout.resume();
        await once(child, 'close');
      }
    }
    await Promise.all(Array.from({ length: availableParallelism() }, work));
  }

  let megabytes = 0;
  async function ours() {
    const child = spawn(
      process.execPath,
      ['--import', REPORT_MEMORY, COMMAND, 'mark', 'maze', 'class.zip', '--run', run],
      { cwd: folder },
    );
    const [csv, progress] = await Promise.all(
      [child.stdout, child.stderr].map(async (stream) => (await stream.toArray()).join('')),
    );
    if (csv.split('Every case passes').length !== STUDENTS + 1) throw new Error(csv.slice(0, 500));
    megabytes = Math.max(megabytes, Number(progress.trim().split('\n').at(-1)) / 1024);
  }

  const [marked, bare] = await race(1, ours, bareLoop);
  const [started, nodeAlone] = await race(
    5,
    () => gridplay('--help'),
    () => execFileSync(process.execPath, ['-e', '']),
  );
  rmSync(folder, { recursive: true });
  return [
    [
      `Marking ${STUDENTS} Python mazes, against a bare loop`,
      `${times(marked / bare)} (${ms(marked)} against ${ms(bare)})`,
      '≤ 1.3×',
      marked <= 1.3 * bare,
    ],
    [
      'Memory of the command while it does so',
      `${Math.round(megabytes)} MB`,
      '< 300 MB',
      megabytes < 300,
    ],
    [
      'Starting the command',
      `${ms(started)} (Node alone: ${ms(nodeAlone)})`,
      '< 500 ms',
      started < 500,
    ],
  ];
}
