// Writes the plan that the Java recorder follows, as a file for `java.util.Properties`.
import { MOST_OUTPUT } from '../marks/program-run.js';
import { nameOf } from '../marks/source.js';
import type { Suite } from '../marks/suite.js';
import type { TestCase } from '../marks/test-case.js';

export interface PlanOptions {
  /** For one step. */
  readonly seconds: number;
  readonly main?: string;
  /** Other programs run beside this one, so the recorder gives up at the first time-out. */
  readonly isCrowded?: boolean;
  /** Only the compiler's view of the source is wanted. */
  readonly onlyCompiles?: boolean;
}

/** A folder of copies, such as `backup`, `old version` or `src - Copy`. */
export const BACKUP = /(?:.*[ _-])?(?:back-?ups?|bak|old|copy)(?:[ _(\d-].*)?/;
/** What comes with a kit and is no part of the work, even as `TestMyProgram-1.java`. */
export const OF_KIT = /TestMyProgram\b.*\.java|[a-z]+-tester|(?:handout|report)\.html/;
/** What tools make, such as `.git` or `Maze.class`. */
const OF_TOOLS =
  /\..*|__MACOSX|node_modules|venv|.*\.(?:class|jar|zip)|(?:module|package)-info\.java/;

/** Stands in for `cmd /c cls`, `cls` and `clear`, on a machine that may have none of them. */
export const STAND_IN = `#!/bin/sh
case "\${0##*/} $*" in *cls*|*CLS*|*clear*) printf '\\033[H\\033[2J' ;; esac
`;
export const STAND_IN_NAMES = ['cmd', 'cmd.exe', 'cls', 'clear'];

/** A short run is over before a better compiler or collector would pay. */
export const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const STUDENT_JVM = [
  ...QUICK_JVM,
  '-Xmx256m',
  '-Dfile.encoding=UTF-8',
  // Java 22 to 24 would otherwise offer a console that reads past the recorder.
  '-Djdk.console=java.base',
];

/** The button with which a person agrees to a dialog, or sends a field. */
const CONFIRM = /^\W*(?:yes|ok|okay|set|go|start|create|apply|submit|s[ií]|sim|ja|oui|quit|exit)\b/;
const WINDOW_CLASS = /^javax\.swing\.|^java\.awt\.(?:Frame|Window)/;

const MOST_FILES = 5000;
const MOST_FILE_BYTES = 2 ** 20;
/** For each session, so that a student's two come to about 300 KB. */
const PICTURE_BYTES = 190_000;

type Entries = Record<string, string | number | readonly string[] | undefined>;

/** Java's `matches` wants the whole text to match. */
const within = ({ source }: RegExp): string => `(?isu).*(?:${source}).*`;

function entriesOf(prefix: string, spellings: readonly TestCase[]): Entries {
  const [{ file, repeat }] = spellings;
  return {
    [`${prefix}.file`]: file,
    [`${prefix}.runs`]: repeat?.runs ?? 1,
    [`${prefix}.sign`]: repeat?.early?.sign.source,
    [`${prefix}.within`]: repeat?.early?.within,
    ...Object.fromEntries(spellings.map(({ lines }, keys) => [`${prefix}.lines.${keys}`, lines])),
  };
}

function caseEntries(suite: Suite): Entries {
  const { keySets } = suite;
  const byKeys = keySets.map((keys) => suite.casesWith(keys));
  const ofCases = byKeys[0].map(({ name }, index) =>
    entriesOf(
      `case.${name}`,
      byKeys.map((cases) => cases[index]),
    ),
  );
  return {
    cases: byKeys[0].map(({ name }) => name),
    keySets: keySets.length,
    'probe.ignored': suite.grading.keys?.notOfBoards.source,
    ...entriesOf(
      'probe',
      keySets.map((keys) => suite.probeWith(keys)),
    ),
    ...Object.assign({}, ...ofCases),
  };
}

function windowEntries({ grading: { window } }: Suite): Entries {
  if (!window) return {};
  const sessions = Object.entries(window.sessions);
  return {
    windowClass: WINDOW_CLASS.source,
    confirm: within(CONFIRM),
    pictureBytes: PICTURE_BYTES,
    buttons: Object.keys(window.buttons),
    sessions: Object.keys(window.sessions),
    'probe.size': sessions[0][1].size,
    ...Object.fromEntries([
      ...Object.entries(window.buttons).map(([name, labels]) => [
        `button.${name}`,
        labels.map(within),
      ]),
      ...sessions.flatMap(([name, { size, actions }]) => [
        [`session.${name}.size`, size],
        [`session.${name}.actions`, actions],
      ]),
    ]),
  };
}

function asProperty([name, value]: [string, Entries[string]]): string {
  if (value === undefined) return '';
  const text = typeof value === 'object' ? value.map((item) => `${item}\n`).join('') : `${value}`;
  return `${name}=${text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}\n`;
}

export function planFor(suite: Suite, options: PlanOptions): string {
  const drivers = suite.options.with?.map((path) => nameOf(path).replace(/\.java$/, '')) ?? [];
  const entries: Entries = {
    milliseconds: Math.ceil(options.seconds * 1000),
    stopsAtTimeout: options.isCrowded ? 'yes' : undefined,
    mostOutput: MOST_OUTPUT,
    mostFiles: MOST_FILES,
    mostBytes: MOST_FILE_BYTES,
    skipped: `(?i)${[OF_TOOLS, OF_KIT].map(({ source }) => source).join('|')}`,
    backup: `(?i)${BACKUP.source}`,
    file: suite.grading.needs.file?.name,
    main: options.main,
    mains: [...drivers, ...suite.grading.kit.mains],
    jvmOptions: STUDENT_JVM,
    standIn: STAND_IN,
    standIns: STAND_IN_NAMES,
    ...(options.onlyCompiles ? {} : { ...caseEntries(suite), ...windowEntries(suite) }),
  };
  return Object.entries(entries).map(asProperty).join('');
}
