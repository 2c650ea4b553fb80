// Finds the machine's JDK, and compiles the recorder with it, once for each call of the command.
import { execFile } from 'node:child_process';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { QUICK_JVM } from '../../models/grading/java/plan.js';
import { javaIn } from '../../models/grading/kits/kit.js';
import { WrongCall } from '../wrong-call.js';
import { PROGRAM_ENVIRONMENT } from '../environment.js';
import { KIT_PARTS } from '../kit-parts.js';
import { filesOf, scratchFolder, writeFiles } from '../scratch.js';

export interface Jdk {
  readonly java: string;
  readonly classPath: string;
}

const JAVA_HOME = /^\s*java\.home = (.*?)\s*$/m;

const run = (program: string, words: string[], cwd?: string): Promise<{ stderr: string }> =>
  promisify(execFile)(program, words, { env: PROGRAM_ENVIRONMENT, cwd, windowsHide: true });

/** It asks `javac`, since the `java` on the path may be a JRE, or macOS's stub. */
async function findHome(): Promise<string> {
  const { JAVA_HOME: given } = process.env;
  for (const javac of ['javac', ...(given ? [join(given, 'bin', 'javac')] : [])]) {
    const answer = await run(javac, ['-J-XshowSettings:properties', '-version']).catch(
      () => undefined,
    );
    const home = JAVA_HOME.exec(answer?.stderr ?? '')?.[1];
    if (home) return basename(home) === 'jre' ? dirname(home) : home;
  }
  throw new WrongCall(
    'A Java program needs a JDK, and there is no javac that works. A JRE has no compiler: install a JDK, and put it on the path.',
  );
}

async function compileRecorder(): Promise<Jdk> {
  const home = await findHome();
  const [sources, classes] = [scratchFolder(), scratchFolder()];
  const files = javaIn(KIT_PARTS.java, 'gridplay');
  writeFiles(sources, filesOf(files));
  // Java 8 keeps its compiler in a file of its own.
  const classPath = classes + delimiter + join(home, 'lib', 'tools.jar');
  const words = [
    ...QUICK_JVM.map((option) => `-J${option}`),
    '-proc:none',
    '-cp',
    classPath,
    '-d',
    classes,
  ];
  await run(join(home, 'bin', 'javac'), [...words, ...Object.keys(files)], sources).catch(
    (error: Error) => {
      throw new WrongCall(`The JDK in ${home} does not work. ${error.message}`);
    },
  );
  return { java: join(home, 'bin', 'java'), classPath };
}

let jdk: Promise<Jdk> | undefined;

/** Rejects with a `WrongCall` if there is none. */
export const readyJdk = (): Promise<Jdk> => (jdk ??= compileRecorder());
