// Checks once, before any student, that the machine has what their programs need.
import { spawnSync } from 'node:child_process';
import type { Call } from '../call.js';
import { environmentThatClears } from '../environment.js';
import { readyJdk } from '../java/jdk.js';
import { findPython } from '../python.js';
import { WrongCall } from '../wrong-call.js';

/** A command's first word, if it is a name to be looked for on the path. */
const FIRST_WORD = /^\s*([\w+-][\w.+-]*)(?:\s|$)/;
/** macOS has these as stubs that only say that Java is missing. */
const JAVA_TOOLS = ['java', 'javac'];

function checkCommand(line: string): void {
  const word = FIRST_WORD.exec(line)?.[1];
  // Windows has no way to ask for a command that may be built in.
  const lookUp = process.platform === 'win32' ? undefined : `command -v ${word}`;
  const question = word && (JAVA_TOOLS.includes(word) ? `${word} -version` : lookUp);
  if (question && spawnSync(question, { shell: true, env: environmentThatClears() }).status !== 0)
    throw new WrongCall(
      `The command ${word} does not work on this machine, so nobody has been marked.`,
    );
}

/** Throws a `WrongCall`. A language that only a few have used is left to those students' rows. */
export async function checkTools(
  { command, build }: Call,
  languages: readonly ('java' | 'python' | undefined)[],
): Promise<void> {
  if (command) return [build ?? '', String(command)].forEach(checkCommand);
  const [java, python] = ['java', 'python'].map(
    (name) => languages.filter((each) => each === name).length,
  );
  if (python > java) findPython();
  else if (java) await readyJdk();
}
