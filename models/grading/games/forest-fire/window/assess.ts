// Decides each skill of a fire's window, but only where that is safe. All else is a question.
import type { OptionValues } from '../../../../core/options.js';
import { inEnglish, type Remark, remarksFrom } from '../../../../core/remark.js';
import type { Sign } from '../../../judge/judge.js';
import { blamedLine, type KnownSource, useOf } from '../../../marks/causes.js';
import type { Session, WindowAssessment } from '../../../marks/pictures.js';
import { FORM } from '../../../marks/skills.js';
import type { CaseOptions } from '../../../marks/test-case.js';
import { FIRE_SKILLS } from '../skills.js';
import { checkClick } from './clicks.js';
import {
  checkButtons,
  checkNewRuns,
  checkRepainting,
  checkRunning,
  deadActions,
  traceIn,
} from './controls.js';
import { checkWindowCounts, withFreshCounts } from './counts.js';
import { forestsOf, type Frame, isBurning, type LookedAt, readForest, shotsOf } from './forests.js';
import { learnMeanings } from './meanings.js';
import { doubted, type Note, questionFor, seenIn, windowRemark } from './notes.js';
import { sightsFor } from './sights.js';
import { checkSpread } from './spread.js';

const remark = remarksFrom({ pointed: '{cause} {line}' });

const SKILLS = FIRE_SKILLS.filter((skill) => skill !== FORM).map(({ name }) => name);
/** These draw past `repaint`, and may draw past our pictures too. */
const PAINTS_DIRECTLY =
  /\.(?:paintImmediately|getBufferStrategy)$|(?:Component|JFrame|Window)\.getGraphics$/;

function checkDisplay(starts: readonly Frame[], vanished?: string): Note[] {
  const doubt = (said: Remark, shot = starts[0]): Note[] => [
    { skill: 'display', verdict: 'unclear', remark: said, shot },
  ];
  const odd = starts.find(({ lattice, session }) => lattice.xs.length !== session.size);
  if (!starts.some(({ picture }) => picture.isSizeAsked))
    return doubt(windowRemark('sizeNotAsked'));
  if (odd)
    return doubt(
      windowRemark('otherSize', { size: odd.session.size, found: odd.lattice.xs.length }),
      odd,
    );
  if (vanished !== undefined)
    return [{ skill: 'display', verdict: 'unclear', remark: windowRemark('ashesVanish') }];
  const lit = starts.find(isBurning);
  return lit ? [seenIn('display', lit)] : doubt(windowRemark('noIgnition'));
}

/** All that the grids show, under one way to read their looks. */
function checkGrids(
  sessions: readonly Session[],
  forests: readonly Frame[][],
  rules: OptionValues,
): Note[] {
  const frames = forests.flat();
  const dead = deadActions(frames);
  const played = forests.map((forest) => forest.filter(({ action }) => !dead.includes(action)));
  const clicks = frames.flatMap((frame) => checkClick(frame) ?? []);
  const unpainted = checkRepainting(frames);
  const unspread = (dead.length > 1 ? ['type-1', 'type-2'] : []).map((skill): Note => ({
    skill,
    verdict: 'untried',
    remark: windowRemark('noStep'),
  }));
  return [
    ...checkButtons(sessions, frames),
    ...unspread,
    ...unpainted,
    ...clicks,
    ...checkSpread(played, rules),
    ...checkWindowCounts(withFreshCounts(forests, unpainted)),
    ...checkNewRuns(sessions, forests),
  ];
}

/** What a crash leaves half done says nothing about the rules. */
function beforeCrash(forest: readonly LookedAt[]): LookedAt[] {
  const isHarmful = ({ picture }: LookedAt, index: number): boolean =>
    index > 0 && !!traceIn(picture.printed);
  const end = forest.findIndex(isHarmful);
  return forest.slice(0, end < 0 ? undefined : end);
}

/** The notes that need a grid, or else why there is none. */
function readGrids(
  sessions: readonly Session[],
  rules: OptionValues,
): { notes: Note[]; why: 'gridUnseen' | 'fireUnseen' | 'typesUnseen' | 'unsure' } {
  const seen = sessions.flatMap(forestsOf);
  const withoutGrid = (): Note[] => checkButtons(sessions, []);
  if (!seen.length) return { notes: withoutGrid(), why: 'gridUnseen' };
  const { ways, vanished, doubt } = learnMeanings(seen);
  if (doubt) return { notes: withoutGrid(), why: doubt };

  const faultsIn = (notes: readonly Note[]): number =>
    notes.filter(({ verdict }) => verdict !== 'pass').length;
  const passesIn = (notes: readonly Note[]): number =>
    new Set(notes.map(({ skill }) => skill)).size;
  const [notes] = ways
    .map((meanings) => {
      const forests = seen.map((forest) => readForest(beforeCrash(forest), meanings, vanished));
      const starts = forests.map(([first]) => first);
      return [...checkDisplay(starts, vanished), ...checkGrids(sessions, forests, rules)];
    })
    .sort((a, b) => faultsIn(a) - faultsIn(b) || passesIn(b) - passesIn(a));
  const isOfTypes = ({ skill }: Note): boolean =>
    skill.startsWith('type-') || skill === 'complete-run';
  if (ways.length === 1 || !faultsIn(notes.filter(isOfTypes))) return { notes, why: 'unsure' };
  // Under a fault, which colour is which type is a guess.
  const guessed = notes.flatMap((note) => {
    if (note.verdict === 'pass') return isOfTypes(note) ? [] : note;
    return doubted(note, 'the types were guessed from their colours');
  });
  return { notes: guessed, why: 'unsure' };
}

/** A failure outweighs a doubt, and that a pass. A named mistake says most. */
function decisive(notes: readonly Note[]): Note | undefined {
  return ['fail', 'unclear', 'pass', 'untried'].flatMap((verdict) => {
    const own = notes.filter((note) => note.verdict === verdict);
    return own.find(({ trace }) => trace) ?? own.find(({ mistake }) => mistake) ?? own.slice(0, 1);
  })[0];
}

function signOf(
  { skill, verdict, remark: said, mistake, trace = '' }: Note,
  known: KnownSource,
): Sign {
  const [line] = blamedLine(trace, known);
  const told = line ? remark('pointed', { line: inEnglish(line) }, said) : said;
  return {
    skill,
    finding: { verdict, remark: told },
    mistake: verdict === 'fail' ? mistake : undefined,
    isCause: verdict === 'untried',
  };
}

export function assessWindow(
  sessions: readonly Session[],
  { rules = {} }: CaseOptions,
  known: KnownSource,
): WindowAssessment {
  const shots = sessions.flatMap(shotsOf);
  const grids = shots.length ? readGrids(sessions, rules) : undefined;
  const paintsDirectly =
    useOf(known.places ?? [], PAINTS_DIRECTLY) && 'the program paints by itself, past repaint()';
  const notes = [
    ...checkRunning(sessions),
    ...(grids?.notes ?? []).map((note) => doubted(note, paintsDirectly)),
  ];
  const decided = SKILLS.map((skill): Note => {
    const open: Note = grids
      ? { skill, verdict: 'unclear', remark: windowRemark(grids.why, {}, questionFor(skill)) }
      : { skill, verdict: 'untried', remark: windowRemark('notShown') };
    return decisive(notes.filter((note) => note.skill === skill)) ?? open;
  });
  return {
    signs: decided.map((note) => signOf(note, known)),
    shown: new Map(decided.map((note) => [note.skill, sightsFor(note, shots)])),
  };
}
