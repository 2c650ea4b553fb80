import { delimiter } from 'node:path';
import { STAND_IN, STAND_IN_NAMES } from '../models/grading/java/plan.js';
import { filesOf, scratchFolder, writeFiles } from './scratch.js';

/** What a program needs in order to be found and to start. A grader's tokens are not among them. */
const NEEDED = new Set(
  `PATH HOME USER LANG LC_ALL LC_CTYPE TMPDIR LD_LIBRARY_PATH
  JAVA_HOME CLASSPATH PYTHONPATH VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION SDKROOT DEVELOPER_DIR
  SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA`.split(
    /\s+/,
  ),
);

const { LC_ALL, LC_CTYPE, LANG } = process.env;
const hasUnicode = /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || '');

export const PROGRAM_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => NEEDED.has(name.toUpperCase())),
  ),
  // Without this, javac refuses a curly quote in a comment, and Java a file called José.
  ...(!hasUnicode && { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' }),
  // Without a terminal's name, `clear` prints a complaint in place of clearing.
  TERM: 'xterm',
  // Python would otherwise hold back its output, and its errors would overtake it.
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8',
};

let standIns: string | undefined;

/** The same, with `cmd /c cls`, `cls` and `clear` on its path. Windows has the first two already. */
export function environmentThatClears(): NodeJS.ProcessEnv {
  if (!standIns) {
    standIns = scratchFolder();
    const scripts = STAND_IN_NAMES.map((name) => [name, STAND_IN]);
    const forSystem = process.platform === 'win32' ? [['clear.cmd', '@cls\r\n']] : scripts;
    writeFiles(standIns, filesOf(Object.fromEntries(forSystem), 0o755));
  }
  const name =
    Object.keys(PROGRAM_ENVIRONMENT).find((each) => each.toUpperCase() === 'PATH') ?? 'PATH';
  return { ...PROGRAM_ENVIRONMENT, [name]: standIns + delimiter + PROGRAM_ENVIRONMENT[name] };
}
