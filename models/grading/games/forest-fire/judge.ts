import { clamp } from '../../../core/grid.js';
import { checkOptions, type OptionValues } from '../../../core/options.js';
import type { Playthrough } from '../../../core/playthrough.js';
import { attempt, Problem } from '../../../core/problem.js';
import { isBlank } from '../../../core/settings.js';
import { checkEnding, withoutBoards } from '../../judge/ending.js';
import { crashIn } from '../../output/crash.js';
import {
  checkSpacing,
  extraBoard,
  type Finding,
  missingBoard,
  passed,
  remark,
  unclear,
} from '../../judge/findings.js';
import {
  conclude,
  type RunRecord,
  type Reading,
  furthest,
  judgeByModels,
  type Judgement,
  unlessInputMisleads,
} from '../../judge/judgement.js';
import { underLayout } from '../../judge/mistakes.js';
import { gapBefore, type PrintedBoard } from '../../output/printed-board.js';
import { readCommand } from '../../../games/forest-fire/commands.js';
import { FIRE } from '../../../games/forest-fire/definition.js';
import { FIRE_OPTIONS, RULE_OPTIONS } from '../../../games/forest-fire/options.js';
import { fireSetup, landscapeOf } from '../../../games/forest-fire/setup.js';
import { findFireBoards } from './boards.js';
import { type CountedBoard, checkCounts } from './counts.js';
import { followForest, type ForestResult, type KnownFire } from './follow-forest.js';
import { commandsIn, echoedMoves, forestsIn } from './forests.js';
import { type Legend, legendsFor, ROLES } from './legend.js';
import { FIRE_MODELS, type FireProgramRules } from './program.js';
import { fireRemark } from './remarks.js';
import type { FireMove } from './run.js';
import { ShownForest } from './shown-forest.js';

/** A faulty model is held against only the likeliest legends. */
const FEW_LEGENDS = 2;

/** A run's record, with what has been found in it before any rules are tried. */
interface FireOutput extends RunRecord {
  readonly boards: readonly PrintedBoard[];
  readonly legends: readonly Legend[];
  readonly known: KnownFire;
}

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
  { output, typed, boards, known }: FireOutput,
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
      : followForest({ output, forest, known: own, rules, commands, echoAbove });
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

function countedBoardsOf(
  { results, forests }: ForestsRead,
  boards: readonly PrintedBoard[],
): CountedBoard[] {
  const countedBoards: CountedBoard[] = [];
  results.forEach(({ moments, isGuessed = false, boards: finding }, index) => {
    const drawn = forests[index].map((shown) =>
      Uint8Array.from(shown.roles, (role) => Math.max(0, ROLES.indexOf(role))),
    );
    const all =
      moments?.map(({ conditions }) => conditions) ?? (finding.verdict === 'pass' ? drawn : []);
    for (const conditions of all)
      countedBoards.push({
        board: boards[countedBoards.length],
        conditions,
        isGuessed: isGuessed || !moments,
      });
  });
  return countedBoards;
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

function readUnder(printed: FireOutput, rules: FireProgramRules): Reading {
  const { output, typed, exact, boards, legends } = printed;
  const crash = crashIn(output, gapBefore(output, boards, boards.length));
  const checkCountsOf = (reading: ForestsRead): Finding | undefined =>
    reading.boards.verdict === 'pass'
      ? checkCounts(
          output,
          countedBoardsOf(reading, boards),
          { end: crash?.start ?? output.text.length, hasSeveral: reading.forests.length > 1 },
          rules,
        )
      : undefined;
  const readings: ForestsRead[] = [];
  let counts: Finding | undefined;
  for (const legend of rules === FIRE_MODELS.right ? legends : legends.slice(0, FEW_LEGENDS)) {
    const each = readForests(printed, legend, rules);
    const isPass = each.boards.verdict === 'pass';
    // A legend under which a forest cannot even be started says nothing against the usual one.
    if (!readings.length || isPass || each.results.at(-1)?.run) readings.push(each);
    // Where the boards fit two legends, the counts may tell which is meant.
    const ownCounts = checkCountsOf(each);
    counts ??= ownCounts;
    if (!isPass || ownCounts?.verdict === 'fail') continue;
    readings.unshift(each);
    counts = ownCounts;
    break;
  }
  const reading = furthest(readings);
  const isCutShort = reading.boards.telltale === 'missing-board';
  const hasQuit = typed?.some(({ text }) => readCommand(text).name === 'quit');
  const ending = checkEnding(crash, { isWaiting: !hasQuit, hasInputLeft: isCutShort || undefined });

  return {
    boards: isCutShort && crash ? ending : reading.boards,
    checks: {
      counts: () => counts,
      ending: () => ending,
      spacing: exact ? () => checkSpacing(boards, (cells) => cells.join(' ')) : undefined,
    },
    replay: (at) => replayOf(reading, at),
  };
}

export function judgeFire(record: RunRecord): Judgement {
  const { output, typed } = record;
  const known = attempt(() => knownFire(record.setup));
  if (known instanceof Problem)
    return conclude(output, { boards: unclear(fireRemark('fireSetupUnusable', {}, known)) });
  const boards = findFireBoards(output, known.landscape);
  if (!boards.length) return conclude(output, withoutBoards(output, fireRemark('fireAppearance')));

  const legends = legendsFor(boards);
  const judgeWith = (given: RunRecord): Judgement =>
    judgeByModels(output, boards, FIRE_MODELS, (rules) =>
      readUnder({ ...given, boards, legends, known }, rules),
    );
  const judgement = eitherWayWithBlanks(record, judgeWith);
  if (judgement.verdict !== 'fail' || judgement.isModelled) return judgement;
  const oneMark = doubtAboutOneMark(boards, legends);
  if (oneMark) return conclude(output, { boards: oneMark });
  if (!typed || !commandsIn(typed)) return judgement;
  const commands = typed.map((line) => ({ line, name: readCommand(line.text).name }));
  const doubtful = commands.find(({ name }) => name === 'unknown')?.line;
  if (doubtful) return unlessInputMisleads(judgement, doubtful, record, judgeWith);

  // When to print is the program's choice, so boards that are right but too few or many are no fault.
  const printed = commands.filter(({ name }) => name !== 'quit').length + 1;
  if (printed === boards.length) return judgement;
  const { verdict, remarks } = judgeWith({ ...record, typed: undefined });
  if (verdict !== 'pass' && remarks[0].code !== 'clickUnseen') return judgement;
  const telltale = boards.length < printed ? 'missing-board' : 'extra-board';
  return conclude(output, { boards: { ...unclear(fireRemark('cadenceUnread')), telltale } });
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

/** A blank line is a step in the text view, but a program may pass over it. */
function eitherWayWithBlanks(
  record: RunRecord,
  judgeWith: (record: RunRecord) => Judgement,
): Judgement {
  const asSteps = judgeWith(record);
  if (asSteps.verdict !== 'fail' || !record.typed?.some(({ text }) => isBlank(text)))
    return asSteps;
  const typed = record.typed.map((line) => (isBlank(line.text) ? { ...line, text: '?' } : line));
  const passedOver = judgeWith({ ...record, typed });
  return (passedOver.line ?? Infinity) > (asSteps.line ?? 0) && commandsIn(typed)
    ? passedOver
    : asSteps;
}
