import { failed, type Finding, passed, quote, unclear } from '../../judge/findings.js';
import type { Output, OutputLine, Span } from '../../output/output.js';
import { tally } from '../../output/tally.js';
import { DIRECTIONS, type Maze } from '../../../games/maze/maze.js';
import { openingLines } from '../../../games/maze/screens.js';
import type { MazeRules } from './program.js';
import { mazeRemark } from './remarks.js';
import { textOf, type UnderBoard } from './under-board.js';
import type { Screen } from './walk.js';

// Checks the maze's other required messages: the opening, refusals and the congratulation.

/** All but letters and digits, which are all that the opening lines are compared by. */
const UNCOMPARED = /[^\p{L}\d]+/gu;
/** A word such as `wall`, or a run of signs such as `!!`. Numbers are left out: counters change. */
const TOKEN = /\p{L}+|[^\s\p{L}\d,.:;()[\]]+/gu;
/** A line or banner such as `-----` or `####`, which says nothing. */
const ORNAMENT = /[-=#*_~]{3,}/g;
/** The words of a congratulation, such as `Congratulations` or `You win`. */
const PRAISE = /congrat\w*|well done|you (?:have )?(?:found the exit|escaped|won|win|made it)\b/i;
/** A refusal that names no direction, such as `You cannot go that way` or `Invalid move`. */
const PLAIN_REFUSAL =
  /can(?:no|['’])?t (?:go|move) (?:that way|there)|invalid (?:move|input|direction)/i;
/** A shell's prompt, such as `kim@lab:~$`, which comes along when a terminal is copied. */
const SHELL_PROMPT = /^[^\n]{0,200}(?:[$%] ?|:\\[^\n]{0,200}>)$/gm;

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
    const words = tokensOf(expected);
    const isAlike = (line: OutputLine): boolean =>
      tokensOf(line.text).filter((token) => words.includes(token)).length * 2 >= words.length;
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
  const text = compared(textOf(output, above));
  return openingLines(maze).some((line) => text.includes(compared(line)));
}

const tokensOf = (text: string): string[] =>
  text.toLowerCase().replace(ORNAMENT, '').match(TOKEN) ?? [];

/** Whether a text has a word that the other texts do not account for. */
function saysMore(text: string, ...others: string[]): boolean {
  const known = tally(others.flatMap(tokensOf));
  return [...tally(tokensOf(text))].some(([token, count]) => count > (known.get(token) ?? 0));
}

/** The first place where a phrase stands under one board, though it is not under every board. */
function strayPhrase(
  output: Output,
  unders: readonly UnderBoard[],
  phrase: RegExp,
  isDue: (under: UnderBoard) => boolean,
): { found: string; at: number } | undefined {
  const matches = unders
    .filter((under) => !isDue(under))
    .map((under) => ({ under, match: phrase.exec(textOf(output, under)) }));
  const stray = matches.find(({ match }) => match);
  if (!stray?.match || (matches.length > 1 && matches.every(({ match }) => match)))
    return undefined;
  return { found: stray.match[0], at: stray.under.start + stray.match.index };
}

/** A refusal is any text above the repeated board that the same place lacks when a move is taken. */
export function checkRefusals(
  output: Output,
  unders: readonly UnderBoard[],
  { explainsRefusal }: MazeRules,
): Finding {
  const isRefused = ({ next }: UnderBoard): boolean => next?.cause === 'refusal';
  let silent: UnderBoard | undefined;
  let ordinary = '';
  const beforeMove = unders.find(({ next }) => next?.cause === 'move');
  for (const under of [...unders].reverse()) {
    const text = textOf(output, under);
    const echo = under.next?.key?.text ?? `${DIRECTIONS.join(' ')} l r u d`;
    if (isRefused(under)) {
      if (saysMore(text, ordinary, echo) !== explainsRefusal) silent = under;
      continue;
    }
    // The last text of all lacks what is printed above every board, such as a heading.
    const own = new Set(tokensOf(text));
    const heading =
      under.next || !beforeMove
        ? []
        : tokensOf(textOf(output, beforeMove)).filter((token) => !own.has(token));
    ordinary = `${text} ${heading.join(' ')}`;
  }
  if (silent)
    return failed(mazeRemark('refusalMissing'), silent.end, { telltale: 'silent-refusal' });
  // A skipped blank line, or the end of the input, may be refused without a board.
  const mayRefuse = (under: UnderBoard): boolean =>
    isRefused(under) ||
    !under.next ||
    (under.next.key?.number ?? 0) > (under.screen.key?.number ?? 1) + 1;
  const stray = strayPhrase(output, unders, PLAIN_REFUSAL, mayRefuse);
  if (stray) return failed(mazeRemark('refusalStray', { found: stray.found }), stray.at);
  return unders.some(isRefused)
    ? passed(mazeRemark('refusalsGood'))
    : unclear(mazeRemark('refusalsUntried'));
}

/** A congratulation is any text under the last board that other boards lack, or praise just above it. */
export function checkCongratulation(
  output: Output,
  unders: readonly UnderBoard[],
  exits: readonly UnderBoard[],
  leftover: string,
): Finding {
  const stray = strayPhrase(output, unders, PRAISE, ({ next }) => next?.isOut === true);
  const isAtEnd = stray && stray.at > unders[unders.length - 1].start;
  if (stray)
    return failed(
      mazeRemark(isAtEnd ? 'exitBoardMissing' : 'congratulationStray', { found: stray.found }),
      stray.at,
      { telltale: isAtEnd ? 'missing-board' : undefined },
    );
  if (!exits.length) return { ...unclear(mazeRemark('exitNotReached')), isCaveat: true };
  const byNextBoard = new Map(unders.map((under) => [under.next, under]));
  for (const exit of exits) {
    const before = byNextBoard.get(exit.screen);
    const above = before ? textOf(output, before) : '';
    const below = textOf(output, exit).replace(SHELL_PROMPT, '');
    if (PRAISE.test(above) || saysMore(below, above, leftover, DIRECTIONS.join(' '), 'l r u d'))
      continue;
    return failed(mazeRemark('congratulationMissing'), exit.start);
  }
  return passed(mazeRemark('congratulationGood'));
}

/** A board that is printed twice, with nothing between. */
export function doubledBoard(output: Output, unders: readonly UnderBoard[]): Screen | undefined {
  return unders.find(
    (under) => under.next?.cause === 'refusal' && !tokensOf(textOf(output, under)).length,
  )?.next;
}
