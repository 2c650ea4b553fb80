import { createGame } from '../../../core/definition.js';
import { range } from '../../../core/grid.js';
import type { Playthrough } from '../../../core/playthrough.js';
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
import { MOST_SCREENS, textOf, tokensIn } from '../../judge/wording.js';
import type { TypedLine } from '../../output/output.js';
import type { Crash } from '../../output/crash.js';
import { firstDifference, gapBefore, type PrintedBoard } from '../../output/printed-board.js';
import { WALDO } from '../../../games/waldo/definition.js';
import { NO, YES } from '../../../games/waldo/round.js';
import { hasSeat, MAX_ROWS, MAX_SEATS, type Seat, seatName } from '../../../games/waldo/seats.js';
import type { Player } from '../../../games/waldo/setup.js';
import { findWaldoBoards, markIn } from './boards.js';
import { Entries } from './entries.js';
import { type FollowedGame, followGame, type Turn, type WaldoOutput } from './follow.js';
import { checkOrientation } from './orientation.js';
import { checkPrompts, checkWinners, type Prompted, type Win } from './messages.js';
import { checkRandomness } from './randomness.js';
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
/** A word of the questions that begin a game, such as `rows`. It can only spare an output a doubt, or earn `setup`. */
const OPENING_WORD = /rows|seats|size/i;

const ONE_SEAT_GAME = ['1', '1', 'A 1', 'Y'];

interface WaldoReading extends Reading {
  readonly games?: readonly FollowedGame[];
  readonly rules?: WaldoRules;
  /** Only without the input, where the echo alone can show a mirrored board. */
  readonly orientation?: Finding;
}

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

/** Under rules that lose turns or misprint marks, the player who began need not have made the first mark. */
function followLikeliest(waldo: WaldoOutput, from: number): FollowedGame {
  const first = firstMarker(waldo.boards, from);
  const goBack = waldo.entries?.bookmark();
  const game = followGame(waldo, from, first);
  const mayMislead = waldo.rules.losesTurn.length > 0 || waldo.rules.takesAsShown === 'miss';
  if (game.boards.verdict === 'pass' || !mayMislead) return game;
  goBack?.();
  return furthest([game, followGame(waldo, from, otherPlayer(first))]);
}

function followAll(waldo: WaldoOutput): { games: FollowedGame[]; fault?: Finding } {
  const { boards, entries, rules } = waldo;
  const games: FollowedGame[] = [];
  for (let from = 0; from < boards.length;) {
    const game = followLikeliest(waldo, from);
    games.push(game);
    // A game that goes on from the boards of the one before it has not been set up afresh.
    const isSecondStart = games.length > 1 && game.end === from;
    if (game.boards.verdict === 'fail')
      return { games, fault: isSecondStart ? { ...game.boards, skill: 'again' } : game.boards };
    from = game.end;
    // Without the input, nothing tells a second copy of the last board from a harmless summary.
    const mayRepeat = rules.boardsOnFind > 1 || (!entries && game.program.searches > 1);
    if (mayRepeat && boards[from] && !firstDifference(boards[from].cells, boards[from - 1].cells))
      from++;
    if (from === boards.length || !entries) continue;
    const isLeftOver = !!entries.next?.seat;
    if (YES.test(entries.takeAnswer()?.text.trim() ?? '')) continue;
    // A program may take a left-over seat for a yes, and what it makes of the rest cannot be known.
    const marks = boards[from].cells.flat().filter(markIn).length;
    const isNewGame = marks <= 1 && !!firstDifference(boards[from].cells, boards[from - 1].cells);
    if (isNewGame && isLeftOver) break;
    return { games, fault: { ...extraBoard(boards[from]), skill: isNewGame ? 'again' : 'found' } };
  }
  return { games };
}

/** The fault of input that is left when the output ends. */
function unanswered(
  { output, entries, rules }: WaldoOutput,
  { program }: FollowedGame,
): Finding | undefined {
  const left = entries?.left ?? [];
  // The winning seat may have been typed twice, in two spellings.
  const isRetyped =
    program.finder && left[0]?.seat && program.markAt(left[0].seat)?.startsWith('W');
  const [next, ...rest] = isRetyped ? left.slice(1) : left;
  if (!next) return undefined;
  if (!program.finder)
    return rules.boardsOnFind ? { ...missingBoard(output, next), skill: 'searches' } : undefined;
  // A second game shows only once a seat is searched.
  const [rows, seats] = rest
    .flatMap(({ text, seat }) => (seat ? [] : text.trim().split(/\s+/)))
    .map(Number);
  const searches = rest.some(
    ({ seat, spelling }) => seat && !spelling && hasSeat({ rows, seats }, seat),
  );
  if (next.text !== 'Y' || !rules.playsAgain || !searches) return undefined;
  return failed(waldoRemark('noSecondGame', { number: next.number }), output.last, {
    skill: 'again',
  });
}

function checkCrash(
  { entries }: WaldoOutput,
  { program, turns }: FollowedGame,
  crash: Crash | undefined,
): Finding {
  const left = entries?.left;
  if (!program.finder) {
    const skill = turns[turns.length - 1].hasRefusal ? 'refusals' : 'searches';
    return {
      ...checkEnding(crash, { isWaiting: true, hasInputLeft: left && left.length > 0 }),
      skill,
    };
  }
  // The assignment does not say what a left-over seat means as the answer to "again?".
  if (crash && left?.[0]?.seat && MISREAD.test(crash.trace)) return passed(remark('ranOutOfInput'));
  const hasInputLeft =
    left && !left[0]?.seat && left.some(({ text, seat }) => seat || NO.test(text.trim()));
  return { ...checkEnding(crash, { isWaiting: true, hasInputLeft }), skill: 'again' };
}

/** The searches whose boards were right. The turn of a faulty board cannot be told. */
function searchesIn({ turns, boards }: FollowedGame): Turn[] {
  return turns.filter(({ search }) => search && search.board.end < reach(boards));
}

function* skillsShown(games: readonly FollowedGame[], hasInput: boolean): Generator<string> {
  for (const [index, game] of games.entries()) {
    for (const { search, hasRefusal } of searchesIn(game)) {
      yield search?.isFind ? 'found' : 'searches';
      // Without the input, `orientation` decides about the board.
      if (hasInput) yield 'board';
      if (search?.isFind && game.program.searches > 1) yield 'hidden';
      if (hasRefusal) yield 'refusals';
      if (index) yield 'again';
    }
  }
}

/** `due` is a search that no board answers. */
function replayOf(games: readonly FollowedGame[], at: number, due?: Seat): Playthrough {
  const { program, first, turns } =
    games.findLast(({ turns: [turn] }) => turn.gaps[0]?.start <= at) ?? games[0];
  const { rows, seats } = program.size;
  const searched = turns.flatMap(({ search }) => search ?? []);
  const everySeat = range(rows * seats, (index) => ({
    row: 1 + Math.floor(index / seats),
    seat: 1 + (index % seats),
  }));
  const unsearched = program.finder
    ? undefined
    : everySeat.find((seat) => !program.markAt(seat) && seatName(seat) !== (due && seatName(due)));
  const hideAt = seatName(unsearched ?? due ?? searched[searched.length - 1].seat);
  const play = createGame(WALDO, { rows, seats, firstPlayer: first, hideAt });
  for (const { seat, board } of searched) if (board.start <= at) play.enter(seatName(seat));
  if (due) play.enter(seatName(due));
  return play;
}

/** A game of one seat leaves no trace in a program that prints no board for a find. */
function linesWithBoards(typed: readonly TypedLine[], rules: WaldoRules): readonly TypedLine[] {
  const isUnseen =
    !rules.boardsOnFind && ONE_SEAT_GAME.every((text, at) => typed[at]?.text === text);
  return isUnseen ? typed.slice(ONE_SEAT_GAME.length) : typed;
}

function readUnder(
  boards: readonly PrintedBoard[],
  rules: WaldoRules,
  record: RunRecord,
): WaldoReading {
  const { output, typed } = record;
  const waldo = {
    output,
    boards,
    rules,
    entries: typed && new Entries(linesWithBoards(typed, rules)),
  };
  const { games, fault } = followAll(waldo);
  const last = games[games.length - 1];
  const ending = fault ? undefined : checkCrash(waldo, last, crashAfter(record, boards));
  const turns = games.flatMap((game) => game.turns);
  const good = turns.some(({ search }) => search)
    ? passed(remark('boardsGood', { count: boards.length }))
    : { ...unclear(waldoRemark('noSearch')), skill: 'searches', isIdle: true };
  const orientation = typed ? undefined : checkOrientation(output, games);
  const wrongSeat =
    orientation?.verdict === 'fail' ? { ...orientation, skill: 'board' } : undefined;
  const lines = new Map(turns.map(({ search, line }) => [search?.board.start, line]));
  const fits = last.program.size.rows <= MAX_ROWS && last.program.size.seats <= MAX_SEATS;
  const trouble =
    fault ?? wrongSeat ?? (ending?.verdict === 'fail' ? undefined : unanswered(waldo, last));
  const next = trouble?.remark.code === 'boardDue' ? waldo.entries?.left[0]?.seat : undefined;
  const due = next && hasSeat(last.program.size, next) ? next : undefined;
  const doubtful = (): TypedLine | undefined =>
    typed &&
    new Entries(typed).left.find(({ text, seat }) => !seat && !UNDERSTOOD.test(text.trim()));
  return {
    record,
    printed: boards,
    games,
    rules,
    orientation,
    boards: trouble ?? good,
    ending,
    shown: new Set(skillsShown(games, !!typed)),
    answers: [...boards.map(({ start }) => lines.get(start)), lines.get(undefined)],
    isFinished: games.some(({ program }) => program.finder),
    doubt: () =>
      doubtAboutInput(doubtful(), () => readUnder(boards, rules, { ...record, typed: undefined })),
    replay: fits ? (at) => replayOf(games, at, at === trouble?.at ? due : undefined) : undefined,
  };
}

function readerOf(record: RunRecord, hasOtherBoards: boolean): Reader<WaldoRules, WaldoReading> {
  const { output, isOurs } = record;
  const stranger = notAnOutput(record);
  const boards = stranger ? [] : findWaldoBoards(output);
  if (!boards.length) {
    const findings: Pick<Reading, 'boards' | 'ending'> = stranger
      ? { boards: stranger }
      : withoutBoards(record, { remark: waldoRemark('waldoAppearance') });
    // The first search may have found him, so the fault is that of the find if other runs have boards.
    const skill = hasOtherBoards && !findings.ending ? 'found' : undefined;
    return () => ({ record, printed: [], ...findings, boards: { ...findings.boards, skill } });
  }
  const isLateStart =
    boards[0].cells.flat().filter((cell) => SEARCH_MARK.test(markIn(cell))).length > 1;
  if (!isOurs && isLateStart && !OPENING_WORD.test(output.slice(gapBefore(output, boards, 0))))
    return () => ({
      record,
      printed: [],
      boards: unclear(remark('onlyLastScreens'), boards[0].start),
    });
  return (rules) => readUnder(boards, rules, record);
}

/** A game that is won at once by a mark without a number does not show who played. */
const hidesPlayer = ({ program }: FollowedGame): boolean =>
  program.searches === 1 &&
  !!program.finder &&
  (!program.rules.marksFinder || program.rules.takesAsShown === 'find');

function promptsOf({ record: { output }, games = [] }: WaldoReading): Prompted[] {
  const turns = games.filter((game) => !hidesPlayer(game)).flatMap(searchesIn);
  return turns.slice(0, MOST_SCREENS).map(({ gaps, players, isFirst, search }) => {
    const text = gaps.map((gap) => textOf({ output, ...gap })).join('\n');
    return { output, text, players, isFirst, at: search?.board.start ?? 0 };
  });
}

function checkCongratulation(reading: WaldoReading): Finding | undefined {
  const { record, printed, games, boards, ending, rules } = reading;
  const { output } = record;
  // Under this fault the winning board is missing, and what follows it has no place.
  if (!games || !rules?.boardsOnFind) return undefined;
  const won = games.filter((game) => searchesIn(game).at(-1)?.search?.isFind);
  const wins = won.map((game): Win => {
    const nextStart = games[games.indexOf(game) + 1];
    const above = game.turns[game.turns.length - 1].gaps.at(-1) ?? output.whole;
    const end = nextStart?.turns[0].gaps[0]?.end ?? output.text.length;
    return {
      player: hidesPlayer(game) ? undefined : game.program.finder,
      above,
      below: { start: printed[game.end - 1].end, end },
    };
  });
  // What leads up to a faulty board may belong to it.
  const lastRight = printed.findLast(({ end }) => end < reach(boards));
  const end =
    boards.verdict === 'fail' && !wins.some(({ below }) => below.start === lastRight?.end)
      ? (lastRight?.end ?? 0)
      : reach(boards);
  const finding = checkWinners(output, wins, end);
  return finding.remark.code === 'winnerMissing' && ending?.verdict === 'fail'
    ? undefined
    : finding;
}

/** The questions are whatever words come before the first search and no other. */
function checkSizeAsked({ record, printed, games }: WaldoReading): Finding | undefined {
  const { output, isOurs } = record;
  const first = textOf({ output, ...gapBefore(output, printed, 0) });
  const secondPrompt = games?.[0].turns[1]?.gaps[0];
  if (!secondPrompt) {
    if (isOurs && isBlank(output.text) && !record.stop)
      return failed(waldoRemark('sizeNotAsked'), 0);
    return isOurs && OPENING_WORD.test(first) ? passed(waldoRemark('sizeAsked')) : undefined;
  }
  const known = tokensIn(textOf({ output, ...secondPrompt }));
  if ([...tokensIn(first)].some((token) => !known.has(token) && !parseInt(token)))
    return passed(waldoRemark('sizeAsked'));
  return isOurs ? failed(waldoRemark('sizeNotAsked'), printed[0].start) : undefined;
}

function checks(readings: readonly WaldoReading[]): Check[] {
  const setup = { skill: 'setup', findings: inEach(readings, checkSizeAsked) };
  const played = readings.filter(({ games }) => games);
  if (!played.length) return [setup];
  const orientation = inEach(played, (reading) =>
    reading.boards.verdict === 'pass'
      ? (reading.orientation ?? passed(waldoRemark('orientationGood')))
      : undefined,
  );
  const boardsOf = ({ turns }: FollowedGame): PrintedBoard[] =>
    turns.flatMap(({ search }) => search?.board.asPrinted?.board ?? search?.board ?? []);
  const randomness = checkRandomness(played.flatMap(({ games = [] }) => games.map(boardsOf)));
  const isFair = (finding: Finding): boolean =>
    finding.verdict === 'pass' || !!played[0].record.isOurs;
  return [
    setup,
    { name: 'orientation', skill: 'board', findings: orientation },
    { name: 'prompts', skill: 'turns', findings: checkPrompts(played.flatMap(promptsOf)) },
    {
      name: 'congratulation',
      skill: 'congratulation',
      findings: inEach(played, checkCongratulation),
    },
    { skill: 'random', findings: randomness && isFair(randomness) ? [randomness] : [] },
    spacingCheck(played, 'board', ''),
  ];
}

export const WALDO_JUDGE: GameJudge<WaldoRules, WaldoReading> = {
  models: WALDO_MODELS,
  readers(records) {
    const hasBoards = records.some(({ output }) => findWaldoBoards(output).length > 0);
    return records.map((record) => readerOf(record, hasBoards));
  },
  checks,
};
