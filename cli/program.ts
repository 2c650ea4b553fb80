import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { HandedFile } from '../models/grading/classes/archive.js';
import { markProgram, type Results } from '../models/grading/marks/results.js';
import { type Call, WrongCall } from './call.js';
import { isNamed, type ProgramFile, Workspace } from './workspace.js';

/** The instructor's own files, such as a driver. */
export function extraFilesOf({ extraFiles }: Call): ProgramFile[] {
  return extraFiles.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new WrongCall(`--with names ${path}, which is not a file.`);
    return { path: basename(path), bytes: readFileSync(path), mode: stats.mode };
  });
}

/** The text of the student's own copy of the game's file: the one beside the program, or else any. */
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
export async function testProgram(
  call: Call,
  files: readonly ProgramFile[],
  extras: readonly ProgramFile[],
  home = '',
): Promise<Results> {
  const workspace = new Workspace(
    call,
    [...files, ...extras.map((file) => ({ ...file, path: home + file.path }))],
    home,
  );
  try {
    const failure = await workspace.build();
    const runs = failure ? [] : await call.suite.record(workspace.run);
    const ownFile = ownFileIn(files, home, call.suite.grading.needs.file?.name);
    return markProgram(call.suite, { runs, failure, ownFile });
  } finally {
    workspace.close();
  }
}
