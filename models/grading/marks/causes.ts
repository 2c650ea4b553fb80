// Adds to a fault what the program's own source says about it.
import { type Remark, remarksFrom } from '../../core/remark.js';
import { crashIn } from '../output/crash.js';
import { outputOf, type ProgramRun, type StartFailure } from './program-run.js';
import type { Skill, SkillMark, Suspect } from './skills.js';
import { firstLineLike, lineNamedIn, type Place, pointAt, type Sources } from './source.js';

const remark = remarksFrom({
  fullPath:
    'The program opens its file by a path that only one computer has. Open it by its name alone.',
  identity:
    'The program compares strings with ==, which is false for anything that was typed. Use equals.',
  unseenClear:
    'A command that is started this way prints where nobody sees it, and so clears nothing. Print empty lines, or start it with ProcessBuilder and inheritIO.',
  clockSeed:
    'The program reads the clock. If that is its seed, our games may only have come too close together.',
  closedScanner:
    'Closing a Scanner closes the keyboard for good, even for a new Scanner. Make one Scanner, and never close it.',
  packageLine:
    'The program is in a package, so the command must give its class’s full name. Or give no command, and it is found.',
  begin: 'Nothing works yet, which is how every program starts. Begin with its first TODO.',
});

export interface KnownSource {
  readonly sources?: Sources;
  readonly places?: readonly Place[];
}

/** `C:\Users\kim\maze.txt`, `/home/kim/maze.txt` or `~/maze.txt`. */
const FULL_PATH = /^(?:[A-Za-z]:[\\/]|~?[\\/].*[\\/])/;
const PACKAGE_LINE = /^\s*package\s+[\w.]+\s*;/;

export const useOf = (places: readonly Place[], pattern: RegExp): Place | undefined =>
  places.find(({ kind, name }) => kind === 'use' && pattern.test(name));

const FINDERS: Record<Suspect, (places: readonly Place[]) => Place | undefined> = {
  fullPath: (places) => places.find(({ kind, name }) => kind === 'file' && FULL_PATH.test(name)),
  identity: (places) => places.find(({ kind }) => kind === 'identity'),
  unseenClear: (places) =>
    useOf(places, /\.(?:inheritIO|redirectOutput)$/)
      ? useOf(places, /Runtime\.exec$/)
      : useOf(places, /Runtime\.exec$|ProcessBuilder\.start$/),
  clockSeed: (places) => useOf(places, /System\.currentTimeMillis$/),
};

function traceOf(run: ProgramRun): string {
  const output = outputOf(run);
  return (
    ('trace' in run.ending && run.ending.trace) || (crashIn(output, output.whole)?.trace ?? '')
  );
}

/** The line of the student's own that a trace names, as a sentence if there is one. */
export function blamedLine(trace: string, { sources = {} }: KnownSource): Remark[] {
  const line = lineNamedIn(trace, sources);
  return line ? [pointAt(line, sources)] : [];
}

/** `run` is the one that shows the skill's fault. */
export function withCause(
  mark: SkillMark,
  skill: Skill | undefined,
  run: ProgramRun | undefined,
  known: KnownSource,
): SkillMark {
  if (mark.verdict === 'pass' || mark.verdict === 'untried') return mark;
  const { sources = {}, places = [] } = known;
  const ofPlay = mark.isOfPlay ? run : undefined;
  const closed = ofPlay?.isInputClosed ? [remark('closedScanner')] : [];
  const blamed = ofPlay ? blamedLine(traceOf(ofPlay), known) : [];
  const [suspected] = (closed.length ? [] : (skill?.suspects ?? [])).flatMap((suspect) => {
    const place = FINDERS[suspect](places);
    return place ? [{ suspect, place }] : [];
  });
  const causes = suspected
    ? [remark(suspected.suspect), pointAt(suspected.place, sources)]
    : [...closed, ...blamed];
  const verdict = suspected?.suspect === 'clockSeed' ? 'unclear' : mark.verdict;
  return { ...mark, verdict, remarks: [...mark.remarks, ...causes] };
}

/** Why a program did not start, with its own line where there is one to blame. */
export function failureAdvice(
  { remark: said, printed }: StartFailure,
  known: KnownSource,
): Remark[] {
  const { sources = {} } = known;
  const packaged = said.code === 'programMissing' && firstLineLike(PACKAGE_LINE, sources);
  if (packaged) return [said, remark('packageLine'), pointAt(packaged, sources)];
  return [said, ...blamedLine(printed, known)];
}

/** For a template that has earned nothing yet. */
export function beginningAdvice({ sources = {} }: KnownSource): Remark[] {
  const first = firstLineLike(/\bTODO 1\b/, sources) ?? firstLineLike(/\bTODO\b/, sources);
  return first ? [remark('begin'), pointAt(first, sources)] : [];
}
