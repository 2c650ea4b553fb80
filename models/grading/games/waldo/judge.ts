import { createGame } from '../../../core/definition.js';
import { range } from '../../../core/grid.js';
import type { Playthrough } from '../../../core/playthrough.js';
import { checkEnding, withoutBoards } from '../../judge/ending.js';
import { type Crash, crashIn } from '../../output/crash.js';
import {
  checkSpacing,
  extraBoard,
  failed,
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
import type { Span } from '../../output/output.js';
import { firstDifference, gapBefore, type PrintedBoard } from '../../output/printed-board.js';
import { WALDO } from '../../../games/waldo/definition.js';
import { NO, YES } from '../../../games/waldo/round.js';
import { hasSeat, MAX_ROWS, MAX_SEATS, seatName } from '../../../games/waldo/seats.js';
import type { Player } from '../../../games/waldo/setup.js';
import { findWaldoBoards, markIn } from './boards.js';
import { Entries } from './entries.js';
import { type FollowedGame, followGame, type WaldoOutput } from './follow.js';
import { checkOrientation } from './orientation.js';
import { aboutWin, asksAgain, checkPrompts, checkWinners, SIZE_WORD, type Win } from './players.js';
import { otherPlayer, WALDO_MODELS, type WaldoRules } from './program.js';
import { waldoRemark } from './remarks.js';

/** What a program throws when it takes a left-over seat for a number, such as `InputMismatchException`. */
const MISREAD = /InputMismatch|NumberFormat|ValueError/;

/** The first mark of a game is looked for in this many boards. */
const MOST_EMPTY_BOARDS = 100;
/** A size or an answer: `4`, `4 3`, `Y` or `no`. */
export const UNDERSTOOD = /^(?:[\d ,]+|y|yes|n|no)$/i;
/** The mark of a search: `1` or `W2`. */
const SEARCH_MARK = /^W?[12]$/;
/** A word of the questions that begin a game, such as `rows`. */
const OPENING_WORD = /rows|seats|size/i;

/** Who began, as the first mark from a board on shows. */
function firstMarker(boards: readonly PrintedBoard[], from: number): Player {
  for (let index = from; index < Math.min(boards.length, from + MOST_EMPTY_BOARDS); index++) {
    const mark = boards[index].cells
      .flat()
      .map(markIn)
      .find((each) => SEARCH_MARK.test(each));
    if (mark) return mark.endsWith('1') ? 1 : 2;
  }
  return 1;
}

/** Under rules that lose turns, the player who began need not have made the first mark. */
function followLikeliest(waldo: WaldoOutput, from: number): FollowedGame {
  const first = firstMarker(waldo.boards, from);
  const goBack = waldo.entries?.bookmark();
  const game = followGame(waldo, from, first);
  if (game.boards.verdict === 'pass' || !waldo.rules.losesTurn.length) return game;
  goBack?.();
  return furthest([game, followGame(waldo, from, otherPlayer(first))]);
}

function followAll(waldo: WaldoOutput): { games: FollowedGame[]; fault?: Finding } {
  const { boards, entries, rules } = waldo;
  const games: FollowedGame[] = [];
  for (let from = 0; from < boards.length;) {
    const game = followLikeliest(waldo, from);
    games.push(game);
    if (game.boards.verdict === 'fail') return { games, fault: game.boards };
    from = game.end;
    // Without the input, nothing tells a second copy of the last board from a harmless summary.
    const mayRepeat = rules.boardsOnFind > 1 || (!entries && game.program.searches > 1);
    if (mayRepeat && boards[from] && !firstDifference(boards[from].cells, boards[from - 1].cells))
      from++;
    if (from === boards.length || !entries) continue;
    const isLeftOver = !!entries.next?.seat;
    if (YES.test(entries.takeAnswer()?.text.trim() ?? '')) continue;
    // A program may take a left-over seat for a yes, and what it makes of the rest cannot be known.
    const beginsAnew =
      isLeftOver && SIZE_WORD.test(waldo.output.slice(gapBefore(waldo.output, boards, from)));
    return { games, fault: beginsAnew ? undefined : extraBoard(boards[from]) };
  }
  return { games };
}

/** The fault of input that is left when the output ends. */
function unanswered(
  { output, entries, rules }: WaldoOutput,
  { program }: FollowedGame,
  tail: Span,
): Finding | undefined {
  const left = entries?.left ?? [];
  // The winning seat may have been typed twice, in two spellings.
  const isRetyped =
    program.finder && left[0]?.seat && program.markAt(left[0].seat)?.startsWith('W');
  const [next, ...rest] = isRetyped ? left.slice(1) : left;
  if (!next) return undefined;
  if (!program.finder) return rules.boardsOnFind ? missingBoard(output, next) : undefined;
  // A second game shows only once a seat is searched, or by asking for its size.
  const asksSize = SIZE_WORD.test(output.slice(tail));
  const [rows, seats] = rest
    .flatMap(({ text, seat }) => (seat ? [] : text.trim().split(/\s+/)))
    .map(Number);
  const searches = rest.some(
    ({ seat, spelling }) => seat && !spelling && hasSeat({ rows, seats }, seat),
  );
  if (next.text !== 'Y' || !rules.playsAgain || !rest.length || (asksSize && !searches))
    return undefined;
  return failed(waldoRemark('noSecondGame', { number: next.number }), output.last);
}

function checkCrash(
  { output, entries }: WaldoOutput,
  { program }: FollowedGame,
  crash: Crash | undefined,
  tail: Span,
): Finding {
  const left = entries?.left;
  if (!program.finder)
    return checkEnding(crash, { isWaiting: true, hasInputLeft: left && left.length > 0 });
  const isAsking = asksAgain(output, tail);
  // The assignment does not say what a left-over seat means as the answer to "again?".
  if (crash && isAsking && left?.[0]?.seat && MISREAD.test(crash.trace))
    return passed(remark('ranOutOfInput'));
  const hasInputLeft =
    left && !left[0]?.seat && left.some(({ text, seat }) => seat || NO.test(text.trim()));
  return checkEnding(crash, { isWaiting: isAsking, hasInputLeft });
}

function replayOf(games: readonly FollowedGame[], at: number): Playthrough {
  const { program, first, turns } =
    games.findLast(({ turns: [turn] }) => turn.gaps[0]?.start <= at) ?? games[0];
  const { rows, seats } = program.size;
  const searched = turns.flatMap(({ search }) => search ?? []);
  const everySeat = range(rows * seats, (index) => ({
    row: 1 + Math.floor(index / seats),
    seat: 1 + (index % seats),
  }));
  const unsearched = program.finder ? undefined : everySeat.find((seat) => !program.markAt(seat));
  const hideAt = seatName(unsearched ?? searched[searched.length - 1].seat);
  const play = createGame(WALDO, { rows, seats, firstPlayer: first, hideAt });
  for (const { seat, board } of searched) if (board.start <= at) play.enter(seatName(seat));
  return play;
}

function readUnder(
  boards: readonly PrintedBoard[],
  rules: WaldoRules,
  { output, typed, exact }: RunRecord,
): Reading {
  const waldo = { output, boards, rules, entries: typed && new Entries(typed) };
  const { games, fault } = followAll(waldo);
  const last = games[games.length - 1];
  const crash = crashIn(output, gapBefore(output, boards, boards.length));
  const beforeCrash = ({ start, end }: Span): Span => ({
    start,
    end: Math.min(end, crash?.start ?? end),
  });
  const tail = beforeCrash(gapBefore(output, boards, boards.length));
  const ending = fault
    ? checkEnding(undefined, { isWaiting: false })
    : checkCrash(waldo, last, crash, tail);

  // The turn of a faulty board is left out: it cannot be told whose it should have been.
  const turns = games
    .flatMap((game) => game.turns)
    .slice(0, last.boards.verdict === 'fail' ? -1 : undefined);
  const won = games.filter((game) => game.program.finder && game.boards.verdict === 'pass');
  const wins = won.map(({ program, turns: own, end }): Win => {
    const { gaps, isFirst } = own[own.length - 1];
    const gap = gaps[gaps.length - 1];
    const above = isFirst && gap.start ? { start: aboutWin(output, gap).end, end: gap.end } : gap;
    const repeats =
      boards[end] && !games.some((game) => game.turns[0].gaps[0]?.end === boards[end].start);
    const below = {
      start: boards[end - 1].end,
      end: gapBefore(output, boards, repeats ? end + 1 : end).end,
    };
    return { player: rules.congratulated(program.finder ?? 1), above, below: beforeCrash(below) };
  });
  const winning = new Set(won.map((game) => game.turns.at(-1)));
  const misses = turns
    .filter((turn) => !turn.isFirst && (turn.search || rules.boardsOnFind))
    .flatMap((turn) => (winning.has(turn) ? turn.gaps.slice(0, -1) : turn.gaps));
  // A seat that seems to have been refused may be one whose find was not marked.
  if (typed && !fault && rules.boardsOnFind && !last.program.finder && !waldo.entries?.left.length)
    misses.push(tail);
  const good = turns.some(({ search }) => search)
    ? passed(remark('boardsGood', { count: boards.length }))
    : unclear(waldoRemark('noSearch'));
  const fits = last.program.size.rows <= MAX_ROWS && last.program.size.seats <= MAX_SEATS;

  return {
    boards:
      fault ?? (ending.verdict === 'fail' ? undefined : unanswered(waldo, last, tail)) ?? good,
    checks: {
      orientation: () =>
        typed
          ? fault
            ? undefined
            : passed(waldoRemark('orientationGood'))
          : checkOrientation(output, games),
      prompts: () => checkPrompts(output, turns),
      congratulation: () =>
        ending.verdict === 'fail' ? undefined : checkWinners(output, wins, misses),
      ending: () => (fault ? undefined : ending),
      spacing: exact ? () => checkSpacing(boards, (cells) => cells.join('')) : undefined,
    },
    replay: fits ? (at) => replayOf(games, at) : undefined,
  };
}

export function judgeWaldo(record: RunRecord): Judgement {
  const { output, typed } = record;
  const boards = findWaldoBoards(output);
  if (!boards.length)
    return conclude(output, withoutBoards(output, waldoRemark('waldoAppearance')));
  const isLateStart =
    boards[0].cells.flat().filter((cell) => SEARCH_MARK.test(markIn(cell))).length > 1;
  if (isLateStart && !OPENING_WORD.test(output.slice(gapBefore(output, boards, 0)))) {
    return conclude(output, { boards: unclear(remark('onlyLastScreens'), boards[0].start) });
  }
  const judgeWith = (known: RunRecord): Judgement =>
    judgeByModels(output, boards, WALDO_MODELS, (rules) => readUnder(boards, rules, known));
  const doubtful =
    typed &&
    new Entries(typed).left.find(({ text, seat }) => !seat && !UNDERSTOOD.test(text.trim()));
  return unlessInputMisleads(judgeWith(record), doubtful, record, judgeWith);
}
