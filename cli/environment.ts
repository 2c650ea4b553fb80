/** What a program needs in order to be found and to start. A grader's tokens are not among them. */
const NEEDED = new Set(
  `PATH HOME USER LANG LC_ALL LC_CTYPE TMPDIR LD_LIBRARY_PATH
  JAVA_HOME CLASSPATH PYTHONPATH VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION SDKROOT DEVELOPER_DIR
  SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA`.split(
    /\s+/,
  ),
);

export const PROGRAM_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => NEEDED.has(name.toUpperCase())),
  ),
  // Without a terminal's name, `clear` prints a complaint in place of clearing.
  TERM: 'xterm',
  // Python would otherwise hold back its output, and its errors would overtake it.
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8',
};
