import { createGame } from '../../../core/definition.js';
import { pointOf, range } from '../../../core/grid.js';
import type { Playthrough } from '../../../core/playthrough.js';
import { attempt, Problem } from '../../../core/problem.js';
import { isBlank } from '../../../core/settings.js';
import type { Reader } from '../../judge/diagnosis.js';
import { checkEnding, crashAfter, notAnOutput, withoutBoards } from '../../judge/ending.js';
import {
  extraBoard,
  failed,
  type Finding,
  missingBoard,
  passed,
  remark,
  unclear,
} from '../../judge/findings.js';
import type { GameJudge } from '../../judge/judge.js';
import {
  type Check,
  doubtAboutInput,
  furthest,
  inEach,
  reach,
  type Reading,
  type RunRecord,
  spacingCheck,
} from '../../judge/judgement.js';
import { MOST_SCREENS } from '../../judge/wording.js';
import { type Crash, isOutOfBounds } from '../../output/crash.js';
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
import { isQuit, JUNK, type Key, readingsOf } from './keys.js';
import {
  checkClearing,
  checkCongratulation,
  checkOpening,
  checkRefusals,
  doubledBoard,
  hasAnyOpening,
  type UnderBoard,
  welcomeIn,
} from './messages.js';
import { MAZE_MODELS, MazeProgram, type MazeRules } from './program.js';
import { mazeRemark } from './remarks.js';
import { type Screen, walk, type Walk } from './walk.js';

interface MazeOutput {
  readonly output: Output;
  readonly maze: Maze;
  readonly boards: readonly PrintedBoard[];
  /** The first board of each game, and one past its last. */
  readonly games: readonly (readonly [number, number])[];
  readonly crash?: Crash;
}

interface MazeReading extends Reading {
  readonly unders?: readonly UnderBoard[];
  opening?(): Finding;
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
  return { ...walked, boards: { ...missingBoard(output, next), skill: skillOfNext(walked) } };
}

/** The skill of what the program was about to do when its output ended. */
function skillOfNext({ program, unanswered }: Walk): string {
  const [next] = unanswered ?? [];
  if (program.isOut || program.target(next?.direction) === program.maze.exit) return 'exit';
  return next ? program.skillOf(next.direction) : 'moves';
}

function walkAll(printed: MazeOutput, rules: MazeRules, typed?: readonly TypedLine[]): Walk[] {
  const walks: Walk[] = [];
  let lines = typed?.length && rules.hears ? rules.hears(typed, { text: '', number: 0 }) : typed;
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

function undersOf(
  { output, boards, crash }: MazeOutput,
  walks: readonly Walk[],
  isCutOff: boolean,
): UnderBoard[] {
  return walks.flatMap(({ screens, boards: verdict, program }) =>
    screens.flatMap((screen, place): UnderBoard[] => {
      const next: Screen | undefined = screens[place + 1];
      const copies = screen.cause === 'refusal' ? program.rules.boardsOnRefusal : 1;
      const after = next?.index ?? Math.min(screen.index + Math.max(1, copies), boards.length);
      const { start, end } = gapBefore(output, boards, after);
      const linesBetween = (next?.key?.number ?? 0) - (screen.key?.number ?? 1);
      const mayHideRefusal = linesBetween > 1 || (!next?.key && !program.rules.boardsOnRefusal);
      if (next)
        return [
          { output, start, end, screen, next, isPlain: next.cause === 'move' && !mayHideRefusal },
        ];
      // What leads up to a fault cannot be told from a refusal, and a crash may cut a text short.
      const isLast = end === output.text.length;
      if (verdict.verdict === 'fail' || (isLast && isCutOff)) return [];
      const welcome = welcomeIn(output.text.slice(start, end));
      const ownEnd = Math.min(welcome < 0 ? end : start + welcome, crash?.start ?? end);
      return [{ output, start, end: ownEnd, screen, isPlain: false }];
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

/** Whether the model, too, would crash where the boards end. */
function crashesHere({ program, unanswered }: Walk): boolean {
  const { fatalMove, fatalLook } = program.rules;
  const [next] = unanswered ?? [];
  const movesOff = program.isEdge(fatalMove) && (!next || next.direction === fatalMove);
  return !program.isOut && (movesOff || program.isEdge(fatalLook));
}

/** The junk in our own cases means nothing to any program, so it must not move the player. */
function junkMove(
  { screens, boards: verdict }: Walk,
  boards: readonly PrintedBoard[],
): Finding | undefined {
  const moved = screens.find(
    ({ cause, key }) => cause === 'move' && JUNK.includes(key?.text ?? ''),
  );
  if (!moved?.key || verdict.verdict === 'fail') return undefined;
  return failed(mazeRemark('junkMoves', { typed: moved.key.text }), boards[moved.index].start, {
    skill: 'refusals',
  });
}

function readUnder(printed: MazeOutput, rules: MazeRules, record: RunRecord): MazeReading {
  const { maze, boards, crash } = printed;
  const walks = walkAll(printed, rules, record.typed);
  const last = walks[walks.length - 1];
  const isExpected = !!crash && isOutOfBounds(crash) && crashesHere(last);
  const ending = checkEnding(isExpected ? undefined : crash, {
    isWaiting: !last.program.isOut,
    hasInputLeft: last.unanswered?.some(({ text }) => !isBlank(text)),
  });
  const unders = undersOf(printed, walks, isExpected || ending.verdict === 'fail');
  const screens = walks.flatMap((each) => each.screens);
  const answers: (number | undefined)[] = [];
  for (const { index, key } of screens) answers[index] = key?.number ?? 1;
  answers.push(last.dueLine ?? last.unanswered?.[0]?.number);

  // Refusing everything shows nothing, and a refusal's message has a check of its own.
  const hasMoved = screens.some(({ cause }) => cause === 'move');
  const shown = walks
    .flatMap((each) => [...each.shown])
    .filter((skill) => (hasMoved ? skill !== 'refusals' : skill === 'board'));
  const doubled = rules.boardsOnRefusal === 1 ? doubledBoard(unders) : undefined;
  let verdict = (record.isOurs && junkMove(last, boards)) || last.boards;
  if (doubled)
    verdict = {
      ...extraBoard(boards[doubled.index]),
      skill: unders.find(({ next }) => next === doubled)?.screen.skill,
    };
  else if (verdict.verdict === 'pass' && !hasMoved && !isExpected && ending.verdict === 'pass')
    verdict = { ...unclear(mazeRemark('noMoves')), skill: 'moves', isIdle: true };
  else if (verdict.verdict === 'pass')
    verdict = passed(remark('boardsGood', { count: boards.length }));

  const doubtful = record.typed
    ?.slice(1)
    .find(({ text }) => !isBlank(text) && directionOf(text) < 0);
  return {
    record,
    printed: boards,
    boards: verdict,
    ending: { ...ending, skill: skillOfNext(last) },
    shown,
    answers,
    unders: hasMoved && !doubled ? unders : [],
    isFinished: last.program.isOut,
    doubt: () =>
      doubtAboutInput(doubtful, () => readUnder(printed, rules, { ...record, typed: undefined })),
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

/** If all the boards have one size that is not the maze's, the likeliest cause is another file. */
function withDoubtAboutMaze(reading: MazeReading, maze: Maze): MazeReading {
  const { printed, boards, record } = reading;
  const size = sizeOf(printed[0].cells);
  const isOtherMaze =
    !hasSize(printed[0].cells, maze) && printed.every(({ cells }) => hasSize(cells, size));
  if (!isOtherMaze || record.isOurs || boards.verdict !== 'fail' || boards.telltale) return reading;
  return { ...reading, boards: { ...boards, aside: mazeRemark('otherMaze') } };
}

function readerOf(record: RunRecord): Reader<MazeRules, MazeReading> {
  const { output, setup } = record;
  const giveUp = (boards: Finding) => () => ({ record, printed: [], boards });
  const stranger = notAnOutput(record);
  if (stranger) return giveUp(stranger);
  if (isBlank(setup.maze) && isBlank(setup.seed)) return giveUp(unclear(mazeRemark('mazeNeeded')));
  const maze = attempt(() => mazeFrom(setup));
  if (maze instanceof Problem) return giveUp(unclear(mazeRemark('mazeUnreadable', {}, maze)));

  const { rows, cols } = maze;
  const boards = findMazeBoards(output, maze);
  const above = gapBefore(output, boards, 0);
  const crash = crashAfter(record, boards);
  const isWhole = record.isOurs || hasAnyOpening(output, maze, above);
  const opening = (): Finding => checkOpening(output, maze, above);
  const unbroken = new RegExp(`(?:[#.] ?){${cols},${rows * cols}}X|X ?(?:[#.] ?){${2 * cols}}`);
  if (boards.every(({ rows: own }) => own.length === 1 && rows > 1)) {
    const findings = withoutBoards(record, {
      remark: mazeRemark('mazeAppearance', { rows, cols }),
      unbroken,
    });
    // A program may have stopped before its opening, so a missing one counts only if it had nothing to say.
    const isSilent = record.isOurs && !crash && isBlank(output.text);
    const own = {
      record,
      printed: [],
      // The first board is due after the Enter.
      answers: crash ? undefined : [1],
      opening: isSilent || (isWhole && opening().verdict === 'pass') ? opening : undefined,
    };
    return (rules) =>
      crash && isOutOfBounds(crash) && !rules.canStart(maze)
        ? { ...own, boards: passed(remark('boardsGood', { count: 0 })) }
        : { ...own, ...findings };
  }
  if (!isWhole && (hasTrail(boards[0]) || boards.length === 1))
    return giveUp(unclear(remark('onlyLastScreens'), boards[0].start));

  const printed = { output, maze, boards, crash, games: gamesIn(output, maze, boards) };
  return (rules) => withDoubtAboutMaze({ ...readUnder(printed, rules, record), opening }, maze);
}

function checks(readings: readonly MazeReading[]): Check[] {
  const unders = readings.flatMap((reading) => reading.unders?.slice(0, MOST_SCREENS) ?? []);
  const opening = {
    name: 'opening',
    skill: 'opening',
    findings: inEach(readings, (reading) => reading.opening?.()),
  };
  if (!readings.some(({ printed }) => printed.length)) return [opening];
  return [
    opening,
    { name: 'directions', skill: 'directions', findings: checkDirections(unders) },
    { name: 'refusals', skill: 'refusals', findings: checkRefusals(unders) },
    { name: 'congratulation', skill: 'exit', findings: checkCongratulation(unders) },
    { skill: 'clearing', findings: checkClearing(unders, !!readings[0].record.isOurs) },
    spacingCheck(readings, 'board', ''),
  ];
}

export const MAZE_JUDGE: GameJudge<MazeRules, MazeReading> = {
  models: MAZE_MODELS,
  readers: (records) => records.map(readerOf),
  checks,
};
