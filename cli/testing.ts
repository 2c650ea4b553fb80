import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { CaseResult } from '../models/cases/case-verdict.js';
import { type HandedFile, STUDENT_LIMIT } from '../models/submissions/pile.js';
import { type Call, WrongCall } from './call.js';
import { filesIn } from './folders.js';
import { asJson, forGradescope, scoreOf, TextReport } from './reports.js';
import { isNamed, type ProgramFile, Workspace } from './workspace.js';

/** The instructor's own files, such as a driver. */
export function extraFilesOf({ extraFiles }: Call): ProgramFile[] {
  return extraFiles.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new WrongCall(`--with names ${path}, which is not a file.`);
    return { path: basename(path), bytes: readFileSync(path), mode: stats.mode };
  });
}

/** The text of the student's own maze: the one beside the program, or else any. */
export function ownFileIn(
  files: readonly HandedFile[],
  home: string,
  name?: string,
): string | undefined {
  const named = files.filter(({ path }) => isNamed(path, name));
  const own = named.find(({ path }) => path === home + name) ?? named[0];
  return own && new TextDecoder().decode(own.bytes);
}

/** Builds one program and puts it through the cases. The instructor's files win over the student's. */
export async function* testProgram(
  call: Call,
  files: readonly ProgramFile[],
  extras: readonly ProgramFile[],
  home = '',
): AsyncGenerator<CaseResult> {
  const workspace = new Workspace(
    call,
    [...files, ...extras.map((file) => ({ ...file, path: home + file.path }))],
    home,
  );
  try {
    yield* call.suite.results(
      workspace.run,
      ownFileIn(files, home, call.suite.testing.fileName),
      await workspace.build(),
    );
  } finally {
    workspace.close();
  }
}

/** A word such as `.venv/bin/python` or `../Maze.java` names something that the scratch copy lacks. */
function reachingOut(command: readonly string[], copied: readonly ProgramFile[]): string[] {
  const isCopied = (word: string): boolean =>
    resolve(word) === resolve() ||
    copied.some(({ path }) =>
      `${resolve(path)}/`
        .replaceAll('\\', '/')
        .startsWith(`${resolve(word)}/`.replaceAll('\\', '/')),
    );
  return command.map((word) =>
    /[\\/]/.test(word) && existsSync(word) && !isCopied(word) ? resolve(word) : word,
  );
}

/** `gridplay test`. Returns the exit code. */
export async function test(given: Call): Promise<number> {
  const extras = extraFilesOf(given);
  const files = filesIn(resolve(), STUDENT_LIMIT, 'follow links').map(({ path, mode }) => ({
    path,
    mode,
    bytes: readFileSync(path),
  }));
  const call = { ...given, command: reachingOut([given.command].flat(), files) };
  const results: CaseResult[] = [];
  const report = new TextReport(given);
  for await (const result of testProgram(call, files, extras)) {
    results.push(result);
    if (call.format === 'text') console.log(report.line(result));
  }
  if (call.format === 'text') console.log(report.ending(results));
  else
    console.log(
      JSON.stringify(
        call.format === 'json' ? asJson(results) : forGradescope(results, report),
        null,
        2,
      ),
    );
  return scoreOf(results) === results.length ? 0 : 1;
}
