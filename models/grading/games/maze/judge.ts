import { createGame } from '../../../core/definition.js';
import { pointOf, range } from '../../../core/grid.js';
import type { Playthrough } from '../../../core/playthrough.js';
import { attempt, Problem } from '../../../core/problem.js';
import type { Remark } from '../../../core/remark.js';
import { isBlank } from '../../../core/settings.js';
import { checkEnding, withoutBoards } from '../../judge/ending.js';
import { type Crash, crashIn, isOutOfBounds } from '../../output/crash.js';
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
  reach,
  unlessInputMisleads,
} from '../../judge/judgement.js';
import type { Output, TypedLine } from '../../output/output.js';
import { gapBefore, hasSize, type PrintedBoard, sizeOf } from '../../output/printed-board.js';
import { MAZE } from '../../../games/maze/definition.js';
import { endsProblem, readMaze, routeProblem } from '../../../games/maze/maze-file.js';
import type { Maze } from '../../../games/maze/maze.js';
import type { MazeOptions } from '../../../games/maze/options.js';
import { directionOf } from '../../../games/maze/round.js';
import { mazeOf, mazeSetup } from '../../../games/maze/setup.js';
import { mazeText } from '../../../games/maze/workshop/maze-text.js';
import { findMazeBoards } from './boards.js';
import { checkDirections } from './directions.js';
import { isQuit, type Key, readingsOf } from './keys.js';
import {
  checkCongratulation,
  checkOpening,
  checkRefusals,
  doubledBoard,
  hasAnyOpening,
  welcomeIn,
} from './messages.js';
import { MAZE_MODELS, MazeProgram, type MazeRules } from './program.js';
import { mazeRemark } from './remarks.js';
import type { UnderBoard } from './under-board.js';
import { type Screen, walk, type Walk } from './walk.js';

interface MazeOutput {
  readonly output: Output;
  readonly maze: Maze;
  readonly boards: readonly PrintedBoard[];
  /** The first board of each game, and one past its last. */
  readonly games: readonly (readonly [number, number])[];
  readonly crash?: Crash;
}

const hasTrail = ({ cells }: PrintedBoard): boolean => cells.some((row) => row.includes('.'));

/** A board without a route begins another game, after the exit or a new welcome. */
function gamesIn(output: Output, maze: Maze, boards: readonly PrintedBoard[]): [number, number][] {
  const [exitRow, exitCol] = pointOf(maze, maze.exit);
  const starts = range(boards.length, (index) => index).filter((index) => {
    if (!index) return true;
    const previous = boards[index - 1];
    if (hasTrail(boards[index]) || !hasTrail(previous)) return false;
    return (
      previous.cells[exitRow]?.[exitCol] === 'X' ||
      welcomeIn(output.slice(gapBefore(output, boards, index))) >= 0
    );
  });
  return starts.map((start, index) => [start, starts[index + 1] ?? boards.length]);
}

/** Walks one game. The last must also answer all of its input, unless it reaches the exit. */
function walkGame(
  printed: MazeOutput,
  rules: MazeRules,
  game: readonly [number, number],
  keys?: readonly Key[],
): Walk {
  const { output, maze, boards, crash } = printed;
  const walked = walk(new MazeProgram(maze, rules), boards, game, keys);
  const [next] = walked.unanswered ?? [];
  const isLast = game[1] === boards.length;
  if (!next || !isLast || walked.program.isOut || isQuit(next) || walked.boards.verdict === 'fail')
    return walked;
  // Trailing blank lines may have been skipped.
  if (crash || walked.unanswered?.every(({ text }) => isBlank(text))) return walked;
  return { ...walked, boards: missingBoard(output, next) };
}

function walkAll(printed: MazeOutput, rules: MazeRules, typed?: readonly TypedLine[]): Walk[] {
  const walks: Walk[] = [];
  let lines = typed;
  for (const game of printed.games) {
    const readings = lines ? [...readingsOf(lines)] : [undefined];
    const walked = furthest(
      readings.map((keys) => walkGame(printed, rules, game, keys)).sort(byInputLeft),
    );
    walks.push(walked);
    if (walked.boards.verdict !== 'pass') break;
    // The next game begins with the next Enter.
    const lastUsed = walked.screens.at(-1)?.key?.number ?? Infinity;
    const enter = lines?.findIndex(({ text, number }) => number > lastUsed && isBlank(text)) ?? -1;
    lines = enter < 0 || walks.length > MOST_GAMES_WITH_INPUT ? undefined : lines?.slice(enter);
  }
  return walks;
}

/** Each game reads the rest of the input afresh, so later games than this are judged without it. */
const MOST_GAMES_WITH_INPUT = 50;

function byInputLeft(one: Walk, other: Walk): number {
  const left = ({ program, unanswered }: Walk): number =>
    program.isOut ? 0 : (unanswered?.length ?? 0);
  return left(one) - left(other);
}

function undersOf({ output, boards, crash }: MazeOutput, walks: readonly Walk[]): UnderBoard[] {
  return walks.flatMap(({ screens, boards: verdict }) =>
    screens.flatMap((screen, place): UnderBoard[] => {
      const next: Screen | undefined = screens[place + 1];
      const { start, end } = gapBefore(output, boards, next?.index ?? screen.index + 1);
      if (next) return [{ start, end, screen, next }];
      // What leads up to a faulty board cannot be told from a refusal or an echo.
      if (verdict.verdict === 'fail' && end < output.text.length) return [];
      const welcome = welcomeIn(output.text.slice(start, end));
      return [
        { start, end: Math.min(welcome < 0 ? end : start + welcome, crash?.start ?? end), screen },
      ];
    }),
  );
}

function replayOf({ maze, boards }: MazeOutput, walks: readonly Walk[], at: number): Playthrough {
  const last = walks.findLast(({ screens }) => boards[screens[0]?.index]?.start <= at) ?? walks[0];
  const play = createGame(MAZE, { maze: mazeText(maze) });
  play.begin();
  for (const { index, direction, cause } of last.screens) {
    if (boards[index].start <= at && cause === 'move' && direction) play.move(direction);
  }
  if (last.due && reach(last.boards) === at) play.move(last.due);
  return play;
}

function readUnder(printed: MazeOutput, rules: MazeRules, { typed, exact }: RunRecord): Reading {
  const { output, maze, boards, crash } = printed;
  const walks = walkAll(printed, rules, typed);
  const { program, unanswered, boards: verdict } = walks[walks.length - 1];
  const [nextKey] = unanswered ?? [];
  const allUnders = undersOf(printed, walks);
  // A crash may cut off the text under the last board, and is then the fault to report.
  const isCutOff = (under: UnderBoard): boolean =>
    under.end === crash?.start && checkCrash().verdict === 'fail';
  const unders = allUnders.filter((under) => !under.screen.isOut && !isCutOff(under));
  const exits = allUnders.filter((under) => under.screen.isOut && !isCutOff(under));
  const leftover =
    unanswered
      ?.slice(0, 100)
      .map(({ text }) => text)
      .join(' ') ?? '';

  function checkCrash(): Finding {
    const movesOff =
      program.isEdge(rules.fatalMove) && (!nextKey || nextKey.direction === rules.fatalMove);
    const isExpected =
      crash && isOutOfBounds(crash) && (movesOff || program.isEdge(rules.fatalLook));
    const standing = {
      isWaiting: !program.isOut,
      hasInputLeft: unanswered?.some(({ text }) => !isBlank(text)),
    };
    return checkEnding(isExpected ? undefined : crash, standing);
  }

  const doubled = rules.boardsOnRefusal === 1 ? doubledBoard(output, unders) : undefined;
  const good =
    verdict.verdict === 'pass' ? passed(remark('boardsGood', { count: boards.length })) : verdict;
  return {
    boards: doubled ? extraBoard(boards[doubled.index]) : good,
    checks: {
      opening: () => checkOpening(output, maze, gapBefore(output, boards, 0)),
      directions: () => (doubled ? undefined : checkDirections(output, unders)),
      refusals: () => checkRefusals(output, unders, rules),
      congratulation: () => checkCongratulation(output, unders, exits, leftover),
      ending: checkCrash,
      spacing: exact ? () => checkSpacing(boards, (cells) => cells.join('')) : undefined,
    },
    replay: routeProblem(maze) ? undefined : (at) => replayOf(printed, walks, at),
  };
}

function mazeFrom(setup: MazeOptions): Maze {
  if (isBlank(setup.maze)) return mazeOf(mazeSetup(setup));
  const maze = readMaze(String(setup.maze), setup);
  const fault = endsProblem(maze);
  if (fault) throw fault;
  return maze;
}

function withoutMazeBoards(output: Output, maze: Maze): Judgement {
  const findings = withoutBoards(
    output,
    mazeRemark('mazeAppearance', { rows: maze.rows, cols: maze.cols }),
  );
  const crash = crashIn(output, output.whole);
  const cannotStart = MAZE_MODELS.mistakes.find(({ rules }) => rules.canStart?.(maze) === false);
  return conclude(
    output,
    findings,
    findings.ending && crash && isOutOfBounds(crash) ? cannotStart?.name : undefined,
  );
}

export function judgeMaze(record: RunRecord): Judgement {
  const { output, setup, typed } = record;
  const giveUp = (said: Remark, at?: number): Judgement =>
    conclude(output, { boards: unclear(said, at) });
  if (isBlank(setup.maze) && isBlank(setup.seed)) return giveUp(mazeRemark('mazeNeeded'));
  const maze = attempt(() => mazeFrom(setup));
  if (maze instanceof Problem) return giveUp(mazeRemark('mazeUnreadable', {}, maze));

  const boards = findMazeBoards(output, maze);
  if (!boards.length) return withoutMazeBoards(output, maze);
  const isLateStart = hasTrail(boards[0]) || boards.length === 1;
  if (isLateStart && !hasAnyOpening(output, maze, gapBefore(output, boards, 0))) {
    return giveUp(remark('onlyLastScreens'), boards[0].start);
  }

  const crash = crashIn(output, gapBefore(output, boards, boards.length));
  const printed = { output, maze, boards, crash, games: gamesIn(output, maze, boards) };
  const judgeWith = (known: RunRecord): Judgement =>
    judgeByModels(output, boards, MAZE_MODELS, (rules) => readUnder(printed, rules, known));
  const judgement = judgeWith(record);
  const size = sizeOf(boards[0].cells);
  const isOtherMaze =
    !hasSize(boards[0].cells, maze) && boards.every(({ cells }) => hasSize(cells, size));
  if (isOtherMaze && judgement.verdict === 'fail' && !judgement.mistake)
    return { ...judgement, remarks: [...judgement.remarks, mazeRemark('otherMaze')] };
  if (judgement.verdict === 'pass' && boards.length === 1 && !typed)
    return giveUp(mazeRemark('noMoves'));
  const doubtful = typed?.slice(1).find(({ text }) => !isBlank(text) && directionOf(text) < 0);
  return unlessInputMisleads(judgement, doubtful, record, judgeWith);
}
