// Turns what the Java recorder wrote into the record of a program, for the one judge.
import { remarksFrom } from '../../core/remark.js';
import { useOf } from '../marks/causes.js';
import type { Patch, Picture, Session, Thing } from '../marks/pictures.js';
import type { ProgramRun, StartFailure } from '../marks/program-run.js';
import type { ProgramRecord } from '../marks/results.js';
import type { Place, Sources } from '../marks/source.js';
import type { Suite } from '../marks/suite.js';
import { Output } from '../output/output.js';

const remark = remarksFrom({
  'no-source': 'There is no Java program here: no file ends in .java.',
  compile: 'The program does not compile: {details}',
  'no-main': 'No class has a main method, so there is nothing to run.',
  'main-missing': 'The assignment runs the class {details}, but no such class has a main method.',
  'several-mains':
    'Each of these classes has a main method: {details}. Which is the program? Take main out of the others, or name the class as "main" in the assignment file.',
  'too-many-files':
    'The program’s folder has more than {details} files. Give it a folder of its own.',
  machine: 'This machine could not run the program. {details}',
  crowded: 'The program ran out of time while others were running.',
  otherJava: 'The program needs another Java than this machine’s: {details}',
  usesConsole:
    'The program reads with System.console(), in {file} on line {line}. That works only in a terminal, and not in an IDE or a test. Use a Scanner on System.in.',
  noDisplay:
    'The program opens a window, and this machine has no display for it. Install Xvfb and a JDK that is not headless, as in: apt-get install xvfb default-jdk',
});

type Failure =
  | 'no-source'
  | 'compile'
  | 'no-main'
  | 'main-missing'
  | 'several-mains'
  | 'too-many-files'
  | 'machine'
  | 'crowded';

type RecordedThing = [
  kind: string,
  x: number,
  y: number,
  width: number,
  height: number,
  paint: string,
  text: string,
];

interface RecordedPicture extends Omit<Picture, 'things' | 'patches' | 'hasChanged' | 'printed'> {
  /** The things that no earlier picture had. They are numbered on from those. */
  readonly added: readonly RecordedThing[];
  readonly things: readonly number[];
  readonly patch?: Patch;
}

interface RecordedSession {
  readonly name: string;
  readonly lastAction: string;
  readonly pictures: readonly { readonly detail: RecordedPicture; readonly printed: string }[];
  readonly ending: {
    readonly kind: Session['ending'] | 'timeout';
    readonly detail: unknown;
    readonly printed: string;
  };
}

/** The content of `record.json`. */
export interface JavaRecord {
  readonly version: 1;
  readonly failure?: { readonly kind: Failure; readonly details: string };
  readonly sources?: Sources;
  readonly ownFiles?: readonly string[];
  readonly places?: readonly Place[];
  readonly main?: string;
  /** The number of the plan's set of keys that the runs were typed in. */
  readonly keys?: number;
  readonly runs?: readonly (Omit<ProgramRun, 'output'> & { case: string; screens: string[] })[];
  readonly sessions?: readonly RecordedSession[];
}

/** The compiler's words for what a later Java, or one with JavaFX, would take. */
const OTHER_JAVA = /not supported in -source|preview feature|package javafx\S* does not exist/;
const NO_DISPLAY = /HeadlessException|Can't connect to X11|libawt_xawt|Fontconfig head is null/;

function failureOf({ kind, details }: NonNullable<JavaRecord['failure']>): StartFailure {
  const values = { details: details.trim().split('\n')[0] };
  const printed = kind === 'compile' || kind === 'machine' ? details : '';
  if (kind === 'compile' && OTHER_JAVA.test(values.details))
    return { verdict: 'unclear', remark: remark('otherJava', values), printed, isMachines: true };
  const verdict = kind === 'compile' ? 'fail' : 'unclear';
  return { verdict, remark: remark(kind, values), printed, isMachines: kind === 'machine' };
}

/** On a terminal, the Enter after a prompt ends its line. */
const withEnter = (screen: string, index: number, { length }: readonly string[]): string =>
  index < length - 1 && screen && !screen.endsWith('\n') ? `${screen}\n` : screen;

function sessionOf({ name, lastAction, pictures, ending }: RecordedSession, suite: Suite): Session {
  const known: Thing[] = [];
  let patches: readonly Patch[] = [];
  const opened = pictures.map(({ detail: { added, things, patch, ...rest }, printed }, index) => {
    for (const [kind, x, y, width, height, paint, text] of added)
      known.push({ kind, box: [x, y, width, height], paint, text });
    if (patch) patches = patch.isWhole ? [patch] : [...patches, patch];
    const hasChanged = !!patch || String(things) !== String(pictures[index - 1]?.detail.things);
    return { ...rest, things: things.map((each) => known[each]), patches, hasChanged, printed };
  });
  return {
    size: suite.grading.window?.sessions[name].size ?? 0,
    pictures: opened,
    lastAction,
    ending: ending.kind === 'timeout' ? 'trouble' : ending.kind,
    trace: ending.printed + (typeof ending.detail === 'string' ? ending.detail : ''),
  };
}

/** Why the runs say nothing about the program, if they do not. */
function obstacleIn(
  { places = [], runs = [] }: JavaRecord,
  sessions: readonly Session[],
): StartFailure | undefined {
  if (sessions.some(({ trace }) => NO_DISPLAY.test(trace)))
    return { verdict: 'unclear', remark: remark('noDisplay'), printed: '', isMachines: true };
  const broken = sessions.find(({ ending, pictures }) => ending === 'trouble' && !pictures.length);
  if (broken) return failureOf({ kind: 'machine', details: broken.trace });
  const console = useOf(places, /^java\.lang\.System\.console$/);
  const hasMissedIt = runs.some(({ screens }) => screens.join().includes('NullPointerException'));
  if (!console || !(hasMissedIt || runs.every(({ screens }) => screens.length < 2)))
    return undefined;
  return sessions[0]?.pictures.length
    ? undefined
    : { verdict: 'unclear', remark: remark('usesConsole', { ...console }), printed: '' };
}

export async function programIn(record: JavaRecord, suite: Suite): Promise<ProgramRecord> {
  const { sources, places, ownFiles = [] } = record;
  const own = suite.grading.needs.file?.own;
  const isGood = (text: string): boolean =>
    own?.check(text, suite.options.sample).verdict === 'pass';
  const sessions = record.sessions?.map((session) => sessionOf(session, suite)) ?? [];
  const known = { sources, places, ownFile: ownFiles.find(isGood) ?? ownFiles[0] };
  const failure = record.failure
    ? failureOf(record.failure)
    : record.runs || record.sessions
      ? obstacleIn(record, sessions)
      : undefined;
  if (failure) {
    const isWindow =
      sessions.length > 0 ||
      Object.values(sources ?? {}).some((text) => /\bjavax\.swing\b/.test(text));
    return {
      ...known,
      failure,
      runs: [],
      sessions: isWindow && suite.grading.window ? [] : undefined,
    };
  }

  const waiting = [...(record.runs ?? [])];
  const runs = await suite.record(
    async ({ name }) => {
      const index = waiting.findIndex((run) => run.case === name);
      if (index < 0) return undefined;
      const [run] = waiting.splice(index, 1);
      const screens = run.screens.map(withEnter);
      return { ...run, screens, output: screens.join('') };
    },
    suite.keySets[record.keys ?? 0],
  );
  // A program that uses Swing and opens no window is a console's only if it plays there.
  const isConsole = runs.some(({ run }) => suite.grading.showsPlay(new Output(run.output)));
  return sessions.length && !isConsole ? { ...known, runs: [], sessions } : { ...known, runs };
}
