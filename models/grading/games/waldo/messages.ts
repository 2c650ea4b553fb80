// Checks that the prompts and the congratulation name the right player.
import type { Player } from '../../../games/waldo/setup.js';
import { failed, type Finding, passed, quote, unclear, untried } from '../../judge/findings.js';
import { firstInEach, piecesIn, piecesOnlyIn, tokenLines } from '../../judge/wording.js';
import type { Output, Span } from '../../output/output.js';
import type { Turn } from './follow.js';
import { waldoRemark } from './remarks.js';

/** `Great job player 1`, however it is spaced. The assignment fixes these words. */
const GREAT_JOB = /great\W{0,3}job\W{0,3}player[^\w\n]{0,3}(\d+)/gi;
const PLAYER_NUMBERS = new Map([
  ['1', 1],
  ['2', 2],
  ['one', 1],
  ['two', 2],
]);
/** The tokens that make up a number's surroundings, by how far they are from it. */
const SURROUNDINGS = [[-1], [1], [-2, -1], [-1, 1], [-1, 1, 2]];
/** Each player must have searched this often before a number that follows them is no chance. */
const LEAST_TURNS = 2;

/** A search, with the text that leads up to it. */
export interface Prompted extends Pick<Turn, 'players' | 'isFirst'> {
  readonly output: Output;
  readonly text: string;
  /** Where its board begins. */
  readonly at: number;
}

/** The players that a text names, in order, under each of their surroundings. */
function numbersIn(text: string): Map<string, number[]> {
  const numbers = new Map<string, number[]>();
  for (const tokens of tokenLines(text.toLowerCase())) {
    const plain = tokens.map((token) => (PLAYER_NUMBERS.has(token) || Number(token) ? 'N' : token));
    tokens.forEach((token, index) => {
      const player = PLAYER_NUMBERS.get(token);
      for (const offsets of player ? SURROUNDINGS : []) {
        const place = offsets.map((offset) => `${offset}${plain[index + offset] ?? ''}`).join(' ');
        numbers.set(place, [...(numbers.get(place) ?? []), player ?? 0]);
      }
    });
  }
  return numbers;
}

/** A prompt is a number that, in the same surroundings, is the searcher's before every search. */
export function checkPrompts(turns: readonly Prompted[]): Finding[] {
  const searcherOf = ({ players }: Prompted): Player => players[players.length - 1];
  const read = turns.map((turn) => ({ turn, numbers: numbersIn(turn.text) }));
  const places = [...new Set(read.flatMap(({ numbers }) => [...numbers.keys()]))];
  const missesOf = (place: string): typeof read =>
    read.filter(({ turn, numbers }) => numbers.get(place)?.at(-1) !== searcherOf(turn));
  const [ones, twos] = [1, 2].map((player) => turns.filter((turn) => searcherOf(turn) === player));
  const isSure = Math.min(ones.length, twos.length) >= LEAST_TURNS;

  const fitting = places.filter((place) => !missesOf(place).length);
  // A game's first turn may also hold the instructions, and the end of the game before it.
  const isNeverWrong = (place: string): boolean =>
    read.every(
      ({ turn: { isFirst, players }, numbers }) =>
        isFirst || numbers.get(place)?.every((number) => players.includes(number as Player)),
    );
  if (fitting.length && !isSure) return [untried(waldoRemark('promptsUnread'))];
  if (fitting.length)
    return [
      fitting.some(isNeverWrong)
        ? passed(waldoRemark('promptsGood'))
        : unclear(waldoRemark('promptsMixed')),
    ];

  const isInMost = (place: string): boolean =>
    read.filter(({ numbers }) => numbers.has(place)).length * 2 > read.length;
  const varies = (place: string): boolean =>
    new Set(read.flatMap(({ numbers }) => numbers.get(place)?.at(-1) ?? [])).size > 1;
  if (!places.some((place) => isInMost(place) && varies(place))) {
    // The players may be called anything, such as `uno` and `dos`.
    if (!isSure) return [untried(waldoRemark('promptsUnread'))];
    const [own, other] = [ones, twos].map((some) =>
      some.filter(({ isFirst }) => !isFirst).map(({ text }) => piecesIn(text)),
    );
    if (piecesOnlyIn(own, other).length && piecesOnlyIn(other, own).length)
      return [passed(waldoRemark('promptsGood'))];
  }
  const [nearest = ''] = places
    .filter(isInMost)
    .sort((a, b) => missesOf(a).length - missesOf(b).length);
  return firstInEach(
    missesOf(nearest).map(({ turn }) =>
      failed(waldoRemark('promptMissing', { player: searcherOf(turn) }), turn.at, {
        output: turn.output,
      }),
    ),
  );
}

/** The text on both sides of the board on which Waldo is found. */
export interface Win {
  /** Absent if the boards do not show who it was. */
  readonly player?: Player;
  readonly above: Span;
  readonly below: Span;
}

/** `end` is where the boards stop following the rules. */
export function checkWinners(output: Output, wins: readonly Win[], end: number): Finding {
  const praises = Array.from(output.text.slice(0, end).matchAll(GREAT_JOB), (match) => ({
    at: match.index,
    found: quote(match[0].split('\n')[0]),
    player: Number(match[1]),
  }));
  type Praise = (typeof praises)[number];
  const isBeside = ({ above, below }: Win, { at }: Praise): boolean =>
    [above, below].some((side) => at >= side.start && at < side.end);
  const fits = (win: Win, praise: Praise): boolean =>
    isBeside(win, praise) && (win.player ? win.player === praise.player : praise.player < 3);

  const wrong = praises.find((praise) => !wins.some((win) => fits(win, praise)));
  if (wrong) {
    const { found, at } = wrong;
    const player = wins.find((win) => isBeside(win, wrong))?.player;
    if (!player) return failed(waldoRemark('winnerStray', { found }), at);
    const isSwapped =
      wrong.player < 3 &&
      !praises.some((praise) => wins.some((win) => fits(win, praise) && isBeside(win, wrong)));
    return failed(waldoRemark('wrongWinner', { found, player }), at, {
      telltale: isSwapped ? 'wrong-player-congratulated' : undefined,
    });
  }
  const unpraised = wins.find((win) => !praises.some((praise) => fits(win, praise)));
  if (unpraised)
    return failed(
      waldoRemark('winnerMissing', { player: unpraised.player ?? 'N' }),
      unpraised.below.start,
    );
  return wins.length ? passed(waldoRemark('winnerGood')) : untried(waldoRemark('waldoNotFound'));
}
