import { failed, type Finding, passed, quote, unclear } from '../../judge/findings.js';
import type { Output, Span } from '../../output/output.js';
import { tally } from '../../output/tally.js';
import type { Player } from '../../../games/waldo/setup.js';
import type { Turn } from './follow.js';
import { waldoRemark } from './remarks.js';

// Checks that the prompts and the congratulation name the right player.

/**
 * `Player 1`, `player #2`, `Player one` or `P1`, with the word before it and what follows up to the
 * next word. Those two tell a prompt from other sentences about a player.
 */
const MENTION =
  /(?<name>(?:[Pp]layer|PLAYER) {0,2}#? ?(?<number>\d|one|One|two|Two)|\bP(?<short>[12]))(?![\d\p{L}])(?=(?<after>[^\p{L}\n:>?=(]{0,4}(?:[:>?]|\p{L}{2,20})?))/gu;
/** The last word before a mention, such as `Sorry, `. */
const WORD_BEFORE = /\p{L}{1,20},? $/u;
/** `Great job player 1`, however it is spaced. */
const GREAT_JOB = /great\W{0,3}job\W{0,3}player\W{0,3}(\d)?/i;
/** `Player 1 found Waldo` or `Player 2 wins!`. */
const HAS_WON = /player \d (?:(?:has )?found waldo|wins[!.])/i;
/** The words of any other congratulation, such as `Player 1 wins`. */
const PRAISE = /great|congrat|well done|\bfound\b|\bwins?\b|\bwon\b|winner/i;
/** The question after a game, such as `Again? [Y/N]`. */
const ASKS_AGAIN = /\?|\by(?:es)?\s?(?:\/|or)\s?no?\b|again/i;
/** What ends the text about a game, such as `Thanks for playing` or the next `How many rows`. */
const MOVES_ON = /thank|bye|to find waldo|\brows\b/i;
/** The first words about the size of a game. */
export const SIZE_WORD = /\b(?:rows|size)\b/i;
const LETTER = /\p{L}/u;

interface Mention {
  readonly player: number;
  readonly name: string;
  /** The same for each use of one sentence. */
  readonly phrase: string;
  readonly at: number;
}

function mentionsIn(output: Output, span: Span): Mention[] {
  const text = output.slice(span);
  return Array.from(text.matchAll(MENTION), ({ groups = {}, index }) => {
    const number = (groups.number ?? groups.short).toLowerCase();
    const before = WORD_BEFORE.exec(text.slice(Math.max(0, index - 24), index))?.[0] ?? '';
    const player = Number(number) || ['one', 'two'].indexOf(number) + 1;
    return {
      player,
      name: groups.name,
      phrase: `${before}#${groups.after.trim()}`,
      at: span.start + index,
    };
  });
}

/** The part of the text after a win that is about that win. */
export function aboutWin(output: Output, gap: Span): Span {
  for (const { text, start, end } of output.lines(gap)) {
    const isPraise = PRAISE.test(text) && !ASKS_AGAIN.test(text.slice(0, text.search(PRAISE)));
    if (!ASKS_AGAIN.test(text) && !MOVES_ON.test(text)) continue;
    // With redirected input, the next game may begin on the same line.
    const nextGame = text.search(SIZE_WORD);
    if (!isPraise) return { start: gap.start, end: start };
    return { start: gap.start, end: nextGame < 0 ? end : start + nextGame };
  }
  return gap;
}

export const asksAgain = (output: Output, gap: Span): boolean => ASKS_AGAIN.test(output.slice(gap));

/** A game's first turn leaves out what was said about the game before it. */
function mentionsOf(output: Output, { gaps, isFirst }: Turn): Mention[] {
  const all = gaps.flatMap((gap) => mentionsIn(output, gap));
  const [gap] = gaps;
  if (!isFirst || !gap?.start) return all;
  const rest = { start: aboutWin(output, gap).end, end: gap.end };
  const sized = rest.start + Math.max(0, output.slice(rest).search(SIZE_WORD));
  const later = all.filter(({ at }) => at >= sized);
  return later.length ? later : all.slice(-1);
}

/** How often a turn's last prompt was printed. */
export function promptCount(output: Output, turn: Turn): number {
  const mentions = mentionsOf(output, turn);
  return mentions.filter(({ phrase }) => phrase === mentions.at(-1)?.phrase).length || 1;
}

export function checkPrompts(output: Output, turns: readonly Turn[]): Finding {
  const read = turns.map((turn) => {
    const mentions = mentionsOf(output, turn);
    const isRight = ({ player }: Mention): boolean => turn.players.some((due) => due === player);
    return {
      turn,
      last: mentions.at(-1),
      right: mentions.filter(isRight),
      others: mentions.filter((each) => !isRight(each)),
    };
  });
  const searched = read.filter(({ turn }) => turn.search);
  if (searched.filter(({ last }) => last).length * 2 < searched.length)
    return unclear(waldoRemark('promptsUnread'));

  // Other sentences may name the other player: news of the last search, a score or the instructions.
  const prompts = new Set(
    read.flatMap(({ turn, right, last }) =>
      right.flatMap(({ phrase }) => (turn.isFirst && phrase !== last?.phrase ? [] : phrase)),
    ),
  );
  const turnsWith = tally(
    read.flatMap(({ right, others }) => [
      ...new Set([...right, ...others].map(({ phrase }) => phrase)),
    ]),
  );
  const isPrompt = (phrase: string): boolean =>
    prompts.has(phrase) && (turnsWith.get(phrase) ?? 0) >= searched.length * 0.8;
  const later = read.filter(({ turn }) => !turn.isFirst);
  const aboutOther = tally(
    later.flatMap(({ others }) => [...new Set(others.map(({ phrase }) => phrase))]),
  );
  const isHabit = (phrase: string): boolean =>
    later.length > 1 && aboutOther.get(phrase) === later.length;

  for (const { turn, right, others, last } of read) {
    const player = turn.players[0];
    const lacksPrompt = turn.search && !right.length;
    const wrong =
      others.find(({ phrase }) => isPrompt(phrase) && !isHabit(phrase)) ??
      (lacksPrompt ? last : undefined);
    if (wrong) return failed(waldoRemark('wrongPrompt', { found: wrong.name, player }), wrong.at);
    if (lacksPrompt && turn.search)
      return failed(waldoRemark('promptMissing', { player }), turn.search.board.start);
  }
  return passed(waldoRemark('promptsGood'));
}

/** The text on both sides of the board on which Waldo is found. */
export interface Win {
  readonly player: Player;
  readonly above: Span;
  readonly below: Span;
}

function checkWin(
  output: Output,
  { player, above, below }: Win,
  isPraise: (span: Span) => boolean,
): Finding {
  const wrong = (found: string, at: number): Finding =>
    failed(waldoRemark('wrongWinner', { found, player }), at);
  const greatJobs = [above, below].flatMap((span) => {
    const words = GREAT_JOB.exec(output.slice(span));
    return words?.[1]
      ? { named: Number(words[1]), text: words[0], end: span.start + words.index + words[0].length }
      : [];
  });
  const other = greatJobs.find(({ named }) => named !== player);
  if (other) return wrong(quote(other.text.split('\n').at(-1) ?? ''), other.end - 1);
  if (greatJobs.length) return passed(waldoRemark('winnerGood'));
  const about = aboutWin(output, below);
  const praise = [...output.lines(above)].findLast(isPraise);
  const span = LETTER.test(output.slice(about)) ? about : praise;
  if (!span) return failed(waldoRemark('winnerMissing', { player }), below.start);
  const mentions = mentionsIn(output, span);
  if (!mentions.length) return unclear(waldoRemark('winnerUnread'));
  return mentions.some((mention) => mention.player === player)
    ? passed(waldoRemark('winnerGood'))
    : wrong(mentions[0].name, mentions[0].at);
}

/** `misses` is the text that leads up to each search that finds nothing, and any after the last. */
export function checkWinners(
  output: Output,
  wins: readonly Win[],
  misses: readonly Span[],
): Finding {
  for (const span of misses) {
    const stray = GREAT_JOB.exec(output.slice(span)) ?? HAS_WON.exec(output.slice(span));
    if (stray)
      return failed(
        waldoRemark('winnerStray', { found: quote(stray[0].split('\n')[0]) }),
        span.start + stray.index,
        { telltale: span.end >= output.last ? 'missing-board' : undefined },
      );
  }
  const ordinary = new Set(misses.map((span) => PRAISE.exec(output.slice(span))?.[0]));
  const isPraise = (span: Span): boolean => {
    const word = PRAISE.exec(output.slice(span))?.[0];
    return word !== undefined && !ordinary.has(word);
  };
  const findings = wins.map((win) => checkWin(output, win, isPraise));
  const worst =
    findings.find(({ verdict }) => verdict === 'fail') ??
    findings.find(({ verdict }) => verdict === 'unclear');
  return worst ?? findings[0] ?? unclear(waldoRemark('waldoNotFound'));
}
