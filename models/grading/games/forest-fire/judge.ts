import { clamp } from '../../../core/grid.js';
import { checkOptions, type OptionValues } from '../../../core/options.js';
import type { Playthrough } from '../../../core/playthrough.js';
import { attempt, Problem } from '../../../core/problem.js';
import { isBlank } from '../../../core/settings.js';
import { BURNED, BURNING } from '../../../games/forest-fire/forest.js';
import type { Reader } from '../../judge/diagnosis.js';
import { checkEnding, crashAfter, notAnOutput, withoutBoards } from '../../judge/ending.js';
import {
  extraBoard,
  type Finding,
  missingBoard,
  passed,
  remark,
  unclear,
} from '../../judge/findings.js';
import type { GameJudge } from '../../judge/judge.js';
import {
  doubtAboutInput,
  furthest,
  type Reading,
  type RunRecord,
  spacingCheck,
} from '../../judge/judgement.js';
import { MOST_SCREENS, type Passage } from '../../judge/wording.js';
import { underLayout } from '../../judge/mistakes.js';
import { gapBefore, type PrintedBoard } from '../../output/printed-board.js';
import { readCommand } from '../../../games/forest-fire/commands.js';
import { FIRE } from '../../../games/forest-fire/definition.js';
import { FIRE_OPTIONS, RULE_OPTIONS } from '../../../games/forest-fire/options.js';
import { fireSetup, landscapeOf } from '../../../games/forest-fire/setup.js';
import { findFireBoards, strangeForestIn } from './boards.js';
import { type CountedBoard, checkCounts } from './counts.js';
import { followForest, type ForestResult, type KnownFire } from './follow-forest.js';
import { commandsIn, echoedMoves, forestsIn } from './forests.js';
import { type Legend, legendsFor, markOf } from './legend.js';
import { FIRE_MODELS, type FireProgramRules } from './program.js';
import { fireRemark } from './remarks.js';
import type { FireMove, Moment, TypedCommand } from './run.js';
import { ShownForest } from './shown-forest.js';

/** A faulty model is held against only the likeliest legends. */
const FEW_LEGENDS = 2;

/** A run's record, with what has been found in it before any rules are tried. */
interface FireOutput extends RunRecord {
  readonly boards: readonly PrintedBoard[];
  readonly legends: readonly Legend[];
  readonly known: KnownFire;
}

interface FireReading extends Reading {
  counted?(): CountedBoard[];
}

/** The cells of a board in one line, such as `0 1 1 2 0 1 …`. */
const UNBROKEN = /(?:[012*x] ?){25}/;
const SKILL_OF_COMMAND: Record<string, string | undefined> = {
  ignite: 'click',
  completerun: 'complete-run',
  nextstep: 'type-1',
};

interface ForestsRead {
  readonly boards: Finding;
  /** Of each forest, up to the first that does not pass. */
  readonly results: readonly ForestResult[];
  readonly forests: readonly (readonly ShownForest[])[];
}

function knownFire(setup: OptionValues): KnownFire {
  const { landscape, ignition, maxSteps = Infinity } = checkOptions(FIRE_OPTIONS, setup);
  const isGiven = !isBlank(landscape) || !isBlank(setup.seed);
  return {
    landscape: isGiven ? landscapeOf(fireSetup(setup)) : undefined,
    ignition: isBlank(setup.ignition) ? undefined : ignition,
    inForce: checkOptions(RULE_OPTIONS, setup),
    maxSteps,
  };
}

function readForests(
  { output, typed, boards, known, isOurs }: FireOutput,
  legend: Legend,
  rules: FireProgramRules,
): ForestsRead {
  const shown = boards.map((board) => new ShownForest(underLayout(board, rules.layout), legend));
  const runs = typed && commandsIn(typed);
  const forests = runs?.length === 1 ? [shown] : forestsIn(shown);
  const places = new Map(shown.map((each, index) => [each, index]));
  const echoAbove = (each: ShownForest): FireMove[] =>
    echoedMoves(output.slice(gapBefore(output, boards, places.get(each) ?? 0)));

  const results: ForestResult[] = [];
  for (const [index, forest] of forests.entries()) {
    const commands = runs?.[index];
    if (runs && !commands) return { boards: extraBoard(forest[0].board), results, forests };
    // A later forest has a landscape of its own.
    const own = index ? { ...known, landscape: undefined } : known;
    // One of several that was only drawn, and never played, has nothing to be held against.
    const isOnlyDrawn =
      forest.length === 1 && !forest[0].burned && forests.length > 1 && !runs && !own.landscape;
    const result = isOnlyDrawn
      ? { boards: passed(remark('boardsGood')) }
      : followForest({ output, forest, known: own, rules, commands, isOurs, echoAbove });
    results.push(result);
    if (result.boards.verdict !== 'pass') return { boards: result.boards, results, forests };
  }
  const [unplayed] = runs?.[forests.length] ?? [];
  if (unplayed) return { boards: missingBoard(output, unplayed), results, forests };
  const burns = results.some(({ moments }) =>
    moments?.some(({ moves }) => moves > moments[0].moves || (moments.length === 1 && moves > 0)),
  );
  const isJudged = burns || (runs && known.landscape);
  return {
    boards: isJudged
      ? passed(remark('boardsGood', { count: boards.length }))
      : unclear(fireRemark('nothingBurns')),
    results,
    forests,
  };
}

/** The moment that each board shows, as far as they are right. A forest that was only drawn has none. */
function rightMoments({ results, forests }: ForestsRead): (Moment | undefined)[] {
  return results.flatMap(
    ({ moments, boards, unanswered }, index): readonly (Moment | undefined)[] => {
      if (!moments) return boards.verdict === 'pass' ? forests[index].map(() => undefined) : [];
      const isBlamed =
        boards.verdict === 'fail' && !unanswered && boards.telltale !== 'extra-board';
      return isBlamed ? moments.slice(0, -1) : moments;
    },
  );
}

function* skillsShown(moments: readonly (Moment | undefined)[]): Generator<string> {
  if (moments.length) yield 'display';
  for (const [index, moment] of moments.entries()) {
    const before = moments[index - 1];
    if (!moment || !before || moment.moves <= before.moves) continue;
    const skill = SKILL_OF_COMMAND[moment.line?.command.name ?? ''];
    if (skill && skill !== 'type-1') yield skill;
    for (const type of [1, 2]) {
      const burnsOut = (now: number, cell: number): boolean =>
        now === BURNED + type && before.conditions[cell] !== now;
      if (moment.conditions.some(burnsOut)) yield `type-${type}`;
    }
  }
}

/** A wrong board is charged to its command. In a step it is type 2's fault if only such trees are wrong. */
function skillOf({ boards: { boards: pair }, results }: ForestsRead): string {
  const { moments = [], unanswered } = results.at(-1) ?? {};
  const moment = moments.at(-1);
  const line: TypedCommand | undefined = unanswered ?? moment?.line;
  const { expected, found, cell } = pair ?? {};
  if (!moment || (!line && moments.length === 1) || (expected && found && !cell)) return 'display';
  const skill = SKILL_OF_COMMAND[line?.command.name ?? 'nextstep'] ?? 'display';
  if (skill !== 'type-1' || !expected || !found || found.flat().length !== moment.conditions.length)
    return skill;
  const printed = found.flat();
  const types = expected
    .flat()
    .flatMap((due, index) => (markOf(printed[index]) === due ? [] : moment.conditions[index]));
  return types.every((condition) => [2, BURNING + 2, BURNED + 2].includes(condition))
    ? 'type-2'
    : 'type-1';
}

function replayOf({ results, forests }: ForestsRead, at: number): Playthrough | undefined {
  const index = Math.max(
    0,
    forests.slice(0, results.length).findLastIndex(([first]) => first.board.start <= at),
  );
  const { run, moments } = results[index] ?? {};
  if (!run || !moments) return undefined;
  const shownBy = forests[index].filter(({ board }) => board.start <= at).length;
  const { moves } = moments[clamp(shownBy, 1, moments.length) - 1];
  const { landscape, inForce } = run.start;
  const play = FIRE.play(fireSetup({ ...inForce, ignition: 'none' }, 0, landscape));
  for (const move of run.moves.slice(0, moves)) {
    if (typeof move === 'number') play.beginRun(move);
    else play.ignite(...move);
  }
  return play;
}

/** A blank line is a step in the text view, but a program may pass over it. */
function* forestReadings(printed: FireOutput, rules: FireProgramRules): Generator<ForestsRead> {
  const { typed, legends } = printed;
  const passingOver = typed?.map((line) => (isBlank(line.text) ? { ...line, text: '?' } : line));
  const mayPassOver =
    typed?.some(({ text }) => isBlank(text)) && passingOver && commandsIn(passingOver);
  for (const lines of mayPassOver ? [typed, passingOver] : [typed]) {
    for (const legend of rules === FIRE_MODELS.right ? legends : legends.slice(0, FEW_LEGENDS)) {
      const read = readForests({ ...printed, typed: lines }, legend, rules);
      // A legend under which a forest cannot even be started says nothing against the usual one.
      if (legend === legends[0] || read.boards.verdict === 'pass' || read.results.at(-1)?.run)
        yield read;
    }
  }
}

function readUnder(printed: FireOutput, rules: FireProgramRules, record: RunRecord): FireReading {
  const { output, typed, boards } = printed;
  const crash = crashAfter(record, boards);
  const read = furthest(forestReadings(printed, rules));
  const isCutShort = read.boards.telltale === 'missing-board';
  const hasQuit = typed?.some(({ text }) => readCommand(text).name === 'quit');
  const ending = checkEnding(crash, { isWaiting: !hasQuit, hasInputLeft: isCutShort || undefined });
  const skill = read.boards.verdict === 'pass' ? 'display' : skillOf(read);
  const moments = rightMoments(read);
  const last = read.results.at(-1);
  const passage = (index: number): Passage => {
    const { start, end } = gapBefore(output, boards, index);
    return { output, start, end: Math.min(end, crash?.start ?? end) };
  };
  return {
    record,
    printed: boards,
    boards: { ...(isCutShort && crash ? ending : read.boards), skill },
    ending: { ...ending, skill },
    shown: new Set(skillsShown(moments)),
    answers: [
      ...moments.map((moment) => moment?.line?.number ?? 0),
      (last?.unanswered ?? last?.moments?.at(-1)?.line)?.number,
    ],
    isFinished: moments.some(
      (moment) =>
        moment?.steps && !moment.conditions.some((each) => each > BURNING && each <= BURNED),
    ),
    counted: () =>
      moments.slice(0, MOST_SCREENS).flatMap((moment, index) => {
        // What follows the last right board may head a wrong one.
        const below =
          index === moments.length - 1 && index < boards.length - 1
            ? { output, start: 0, end: 0 }
            : passage(index + 1);
        return moment
          ? {
              ...moment,
              above: passage(index),
              below,
              isGuessed: read.results.some(({ isGuessed }) => isGuessed),
            }
          : [];
      }),
    doubt: () =>
      last?.doubt ??
      doubtAboutOneMark(boards, printed.legends) ??
      doubtAboutCadence(printed, record),
    replay: (at) => replayOf(read, at),
  };
}

/** When to print is the program's choice, so boards that are right but too few or many are no fault. */
function doubtAboutCadence(printed: FireOutput, record: RunRecord): Finding | undefined {
  const { typed, boards } = printed;
  if (!typed || !commandsIn(typed)) return undefined;
  const blind = (): FireReading =>
    readUnder({ ...printed, typed: undefined }, FIRE_MODELS.right, record);
  const commands = typed.map((line) => ({ line, name: readCommand(line.text).name }));
  const doubtful = commands.find(({ name }) => name === 'unknown')?.line;
  if (doubtful) return doubtAboutInput(doubtful, blind);
  const usual = commands.filter(({ name }) => name !== 'quit').length + 1;
  const { verdict, remark: said } = blind().boards;
  if (usual === boards.length || (verdict !== 'pass' && said.code !== 'clickUnseen'))
    return undefined;
  return {
    ...unclear(fireRemark('cadenceUnread')),
    telltale: boards.length < usual ? 'missing-board' : 'extra-board',
  };
}

/** A fire that spreads over several boards with one mark for burning and burned trees cannot be judged. */
function doubtAboutOneMark(
  boards: readonly PrintedBoard[],
  legends: readonly Legend[],
): Finding | undefined {
  const legend = legends.find(({ burning }) => !burning);
  const found = legend?.burned;
  if (!found) return undefined;
  const lit = boards.map((board) => new ShownForest(board, legend).lit);
  const grown = boards.find(
    (_, index) => index > 1 && lit[index - 1] > lit[index - 2] && lit[index] > lit[index - 1],
  );
  const row = grown?.rows.find(({ cells }) => cells.includes(found));
  return row && unclear(fireRemark('symbolUnread', { found }), row.start);
}

/** What stands in the way of reading a record, or else its boards. */
function boardsOf(
  record: RunRecord,
): Pick<Reading, 'boards' | 'ending'> | Pick<FireOutput, 'boards' | 'known'> {
  const stranger = notAnOutput(record);
  if (stranger) return { boards: stranger };
  const known = attempt(() => knownFire(record.setup));
  if (known instanceof Problem)
    return { boards: unclear(fireRemark('fireSetupUnusable', {}, known)) };
  const strange = strangeForestIn(record.output);
  if (strange)
    return {
      boards: unclear(
        fireRemark('treesUnread', { symbols: strange.symbols.join(' ') }),
        strange.start,
      ),
    };
  const boards = findFireBoards(record.output, known.landscape);
  return boards.length
    ? { boards, known }
    : withoutBoards(record, { remark: fireRemark('fireAppearance'), unbroken: UNBROKEN });
}

function readers(records: readonly RunRecord[]): Reader<FireProgramRules, FireReading>[] {
  const found = records.map(boardsOf);
  // One run may show only one of the program's two marks.
  const legends = legendsFor(found.flatMap((each) => ('known' in each ? each.boards : [])));
  return found.map((each, run) => {
    const record = records[run];
    if (!('known' in each)) return () => ({ record, printed: [], ...each });
    return (rules) => readUnder({ ...record, ...each, legends }, rules, record);
  });
}

export const FIRE_JUDGE: GameJudge<FireProgramRules, FireReading> = {
  models: FIRE_MODELS,
  readers,
  checks(readings) {
    const counted = readings.flatMap((reading) => reading.counted?.() ?? []);
    return [
      { name: 'counts', skill: 'counts', findings: counted.length ? checkCounts(counted) : [] },
      spacingCheck(readings, 'display', ' '),
    ];
  },
};
