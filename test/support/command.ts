// Runs the command on folders of its own making.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
