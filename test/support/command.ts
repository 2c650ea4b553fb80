// Runs the command on folders of its own making.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { COMMAND, DOWNLOADS } from '../../scripts/downloads.mjs';

const root = mkdtempSync(join(tmpdir(), 'gridplay-command-'));
process.on('exit', () => rmSync(root, { recursive: true }));

/** The same text as the build writes, so that these tests need not wait for it. */
const script = join(root, COMMAND);
writeFileSync(script, await DOWNLOADS[COMMAND]());

export const programText = (path) => readFileSync(`test/programs/${path}`, 'utf8');

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'folder-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A text with one change, which must find its place. */
export function edited(text, from, to) {
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${from} is not in the program`);
  return changed;
}

export function start(folder, words, { command = [process.execPath, script], env = {} } = {}) {
  const [program, ...first] = command;
  const child = spawn(program, [...first, ...words], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of Object.keys(printed))
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

export const gridplay = (...given) => start(...given).ended;

/** The files in a folder of test/programs. */
export const programFiles = (path) =>
  Object.fromEntries(
    readdirSync(`test/programs/${path}`).map((name) => [name, programText(`${path}/${name}`)]),
  );

/** What `--out` has kept for each student, by their names. */
export function resultsIn(out) {
  const [, json] = /id="class">(.*?)<\/script>/.exec(
    readFileSync(join(out, 'report.html'), 'utf8'),
  );
  const { marked, files } = JSON.parse(json);
  const reportIn = (file) =>
    existsSync(file)
      ? JSON.parse(JSON.parse(readFileSync(file, 'utf8').replace(/^[^"]*/, ''))).report
      : undefined;
  return Object.fromEntries(
    marked.rows.map((row, place) => [
      row.student,
      { ...row, report: reportIn(join(out, files[place])) },
    ]),
  );
}

/** Marks many programs in one call, which starts Java's compiler only once. Each is a set of files, by its name. */
export async function markAll(game, programs, words = [], options?) {
  const files = Object.values(programs).flatMap((own, index) =>
    Object.entries(own).map(([path, content]) => [
      `class/s${index}_${index}_assignsubmission_file/${path}`,
      content,
    ]),
  );
  const folder = folderWith({ ...Object.fromEntries(files), ...options?.files });
  const { code, stderr } = await gridplay(
    folder,
    ['mark', game, 'class', '--out', 'out', ...words],
    options,
  );
  if (code) throw new Error(stderr);
  const results = resultsIn(join(folder, 'out'));
  return Object.fromEntries(
    Object.keys(programs).map((name, index) => [name, { ...results[`s${index}`], stderr }]),
  );
}

/** The rows of a CSV, each by the headings. */
export function rowsOf(csv) {
  const fieldsOf = (line) =>
    Array.from(
      `${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g),
      ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain,
    );
  const [headings, ...rows] = csv.trim().split('\n').map(fieldsOf);
  return rows.map((row) =>
    Object.fromEntries(headings.map((heading, index) => [heading, row[index]])),
  );
}
