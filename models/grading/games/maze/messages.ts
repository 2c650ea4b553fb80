// Checks the maze's other required messages: the opening, refusals, clearing and the congratulation.
import type { Maze } from '../../../games/maze/maze.js';
import { openingLines } from '../../../games/maze/screens.js';
import { failed, type Finding, passed, quote, unclear, untried } from '../../judge/findings.js';
import {
  allOf,
  firstInEach,
  type Passage,
  type Pieces,
  piecesIn,
  piecesOnlyIn,
  textOf,
  tokenLines,
  tokensIn,
} from '../../judge/wording.js';
import type { Output, OutputLine, Span } from '../../output/output.js';
import { mazeRemark } from './remarks.js';
import type { Screen } from './walk.js';

/** The text between a board and the next, or the end of the game. */
export interface UnderBoard extends Passage {
  readonly screen: Screen;
  /** The next board of the same game. */
  readonly next?: Screen;
  /** It leads to a move, and no line in between went without a board. */
  readonly isPlain: boolean;
}

/** All but letters and digits, which are all that the opening lines are compared by. */
const UNCOMPARED = /[^\p{L}\d]+/gu;
const DIGITS = /\d+/g;
/** A shell's prompt, such as `kim@lab:~$`, which comes along when a terminal is copied. */
const SHELL_PROMPT = /^[^\n]{0,200}(?:[$%] ?|:\\[^\n]{0,200}>)$/gm;
/** A form feed, as every way to clear the screen is by now, or ten blank lines. */
const CLEARING = /\f|\n(?:[ \t]*\n){9}/;

const wordsOf = (text: string): string[] => text.toLowerCase().split(UNCOMPARED).filter(Boolean);

/** `Welcome to the maze`, however it is spaced. */
const WELCOME = /welcome\W{1,9}to\W{1,9}the\W{1,9}maze/i;
/** The opening lines are looked for in this many characters above the first board. */
const LONGEST_OPENING = 100_000;

const compared = (text: string): string => text.toLowerCase().replace(UNCOMPARED, '');

/** Where a text begins to welcome the player, or -1. */
export function welcomeIn(text: string): number {
  return text.search(WELCOME);
}

export function checkOpening(output: Output, maze: Maze, above: Span): Finding {
  const lines = [
    ...output.lines({ start: Math.max(0, above.end - LONGEST_OPENING), end: above.end }),
  ];
  const text = lines.map((line) => compared(line.text)).join('');
  let from = 0;
  for (const expected of openingLines(maze)) {
    const index = text.indexOf(compared(expected), from);
    if (index >= 0) {
      from = index + compared(expected).length;
      continue;
    }
    const words = wordsOf(expected);
    const isAlike = (line: OutputLine): boolean =>
      wordsOf(line.text).filter((token) => words.includes(token)).length * 2 >= words.length;
    const altered = lines.find(isAlike);
    if (!altered) return failed(mazeRemark('openingMissing', { expected }), above.end);
    return failed(
      mazeRemark('openingAltered', { expected, found: quote(altered.text) }),
      altered.start,
    );
  }
  return passed(mazeRemark('openingGood'));
}

export function hasAnyOpening(output: Output, maze: Maze, above: Span): boolean {
  const text = compared(textOf({ output, ...above }));
  return openingLines(maze).some((line) => text.includes(compared(line)));
}

/** Without what changes by itself: counters, and the typed line if it is echoed. */
function wordingOf(under: UnderBoard): string {
  const typed = new Set(tokenLines(under.next?.key?.text.toLowerCase() ?? '').flat());
  const lines = tokenLines(textOf(under).replace(DIGITS, ''));
  return lines
    .map((tokens) => tokens.filter((token) => !typed.has(token.toLowerCase())).join(' '))
    .join('\n');
}

const isRefused = ({ next }: UnderBoard): boolean => next?.cause === 'refusal';
const hasMore = (pieces: Pieces, known: Pieces): boolean =>
  [...pieces].some((piece) => !known.has(piece));

/** Whether some of a refusal is on every later screen of its run, and on none before a refusal. */
function staysOnScreen(
  refused: UnderBoard,
  moves: readonly UnderBoard[],
  refusals: readonly UnderBoard[],
): boolean {
  const follows = (move: UnderBoard, refusal: UnderBoard): boolean =>
    move.output === refusal.output && move.start > refusal.start;
  const piecesOf = (unders: UnderBoard[]): Pieces[] =>
    unders.map((under) => piecesIn(wordingOf(under)));
  const before = moves.filter((move) => !refusals.some((refusal) => follows(move, refusal)));
  const after = moves.filter((move) => follows(move, refused));
  return (
    before.length > 0 &&
    after.length > 0 &&
    piecesOnlyIn(piecesOf([refused, ...after]), piecesOf(before)).length > 0
  );
}

/** What is left to read once the screen has been cleared for the last time. */
function afterClearing(under: UnderBoard): string | undefined {
  const parts = textOf(under).split(CLEARING);
  const start = under.end - parts[parts.length - 1].length;
  return parts.length > 1 ? wordingOf({ ...under, start }) : undefined;
}

/** A refusal is any text that no good move gets. The exit's screen is left to its own check. */
export function checkRefusals(unders: readonly UnderBoard[]): Finding[] {
  const moves = unders.filter(({ isPlain, next }) => isPlain && !next?.isOut);
  const refusals = unders.filter(isRefused);
  if (!moves.length || !refusals.length) return [untried(mazeRemark('refusalsUntried'))];
  const ordinary = allOf(moves.map((under) => tokensIn(textOf(under).replace(DIGITS, ''))));
  const lines = new Set(moves.flatMap((under) => wordingOf(under).split('\n')));
  // A refusal may be made of the prompt's own words, but it is then a line more than a move gets.
  const mostLines = Math.max(...moves.map((under) => tokenLines(textOf(under)).length));
  const isSilent = (under: UnderBoard): boolean => {
    const own = wordingOf(under).split('\n').filter(Boolean);
    const hasLineMore = own.length > mostLines && own.some((line) => !lines.has(line));
    return !hasMore(tokensIn(own.join('\n')), ordinary) && !hasLineMore;
  };
  const silent = refusals.filter(isSilent);
  const sticky = firstInEach(silent).filter((under) => staysOnScreen(under, moves, refusals));
  const faults = sticky.length
    ? sticky.map(({ output, end }) => failed(mazeRemark('refusalStays'), end, { output }))
    : silent.map(({ output, end }) =>
        failed(mazeRemark('refusalMissing'), end, { output, telltale: 'silent-refusal' }),
      );
  if (faults.length) return firstInEach(faults);

  const afterMoves = new Set(moves.flatMap((under) => afterClearing(under) ?? []));
  const isWiped = refusals
    .map(afterClearing)
    .every((left) => left !== undefined && afterMoves.has(left));
  const [{ output, end }] = refusals;
  return [
    isWiped
      ? { ...unclear(mazeRemark('refusalWiped'), end), output }
      : passed(mazeRemark('refusalsGood')),
  ];
}

/** A congratulation is any text on the last screen that no earlier screen has. */
export function checkCongratulation(unders: readonly UnderBoard[]): Finding[] {
  const exits = unders.filter(({ screen }) => screen.isOut);
  if (!exits.length) return [{ ...untried(mazeRemark('exitNotReached')), isCaveat: true }];
  const earlier = unders.filter(({ screen, next }) => !screen.isOut && next && !next.isOut);
  const tokens = allOf(earlier.map((under) => tokensIn(textOf(under).replace(DIGITS, ''))));
  const linesOf = (some: readonly UnderBoard[]): Set<string> =>
    new Set(some.flatMap((under) => wordingOf(under).split('\n')));
  const [lines, ordinaryLines] = [
    linesOf(earlier),
    linesOf(earlier.filter(({ isPlain }) => isPlain)),
  ];
  const refusalTokens = piecesOnlyIn(
    earlier
      .filter((under) => isRefused(under) && under.next?.skill === 'walls')
      .map((under) => tokensIn(wordingOf(under))),
    earlier.filter(({ isPlain }) => isPlain).map((under) => tokensIn(wordingOf(under))),
  );

  const faults = exits.flatMap((exit): Finding[] => {
    const { output, start } = exit;
    const before = unders.find(({ next }) => next === exit.screen);
    const above = before ? wordingOf(before) : '';
    const below = textOf(exit).replace(SHELL_PROMPT, '').replace(DIGITS, '');
    const belowLines = tokenLines(below).map((each) => each.join(' '));
    const sides = [above, below].map(tokensIn);
    if (
      refusalTokens.length > 1 &&
      before?.isPlain &&
      sides.some((side) => refusalTokens.every((token) => side.has(token)))
    )
      return [failed(mazeRemark('refusalAtExit'), start, { output })];
    const isOwnLine =
      belowLines.some((line) => !lines.has(line)) &&
      !belowLines.some((line) => ordinaryLines.has(line));
    if (isOwnLine || sides.some((side) => hasMore(side, tokens))) return [];
    return [failed(mazeRemark('congratulationMissing'), start, { output })];
  });
  return faults.length ? firstInEach(faults) : [passed(mazeRemark('congratulationGood'))];
}

/** A terminal's text has lost its codes, so only our own runs can fail this. */
export function checkClearing(unders: readonly UnderBoard[], areOurs: boolean): Finding[] {
  const moves = unders.filter(({ isPlain }) => isPlain);
  const uncleared = moves.filter(
    ({ output, start, end }) => !CLEARING.test(output.slice({ start, end })),
  );
  if (!moves.length || (uncleared.length && !areOurs)) return [];
  const faults = uncleared.map(({ output, end }) =>
    failed(mazeRemark('notCleared'), end, { output }),
  );
  return faults.length ? firstInEach(faults) : [passed(mazeRemark('clearingGood'))];
}

/** A board that is printed twice, with nothing between. */
export function doubledBoard(unders: readonly UnderBoard[]): Screen | undefined {
  return unders.find((under) => isRefused(under) && !tokenLines(textOf(under)).length)?.next;
}
