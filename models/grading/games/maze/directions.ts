// Checks that the text under each board tells its open directions, in whatever words.
import { type Direction, DIRECTIONS } from '../../../games/maze/maze.js';
import { failed, type Finding, passed, unclear, untried } from '../../judge/findings.js';
import {
  allOf,
  finePiecesIn,
  firstInEach,
  type Pieces,
  piecesOnlyIn,
  textOf,
} from '../../judge/wording.js';
import type { UnderBoard } from './messages.js';
import { mazeRemark } from './remarks.js';
import type { Screen } from './walk.js';

/** A way must be seen open, and closed, this often before a piece that fits it is no chance. */
const LEAST_SCREENS = 2;
/** A way's own words are looked for on this many of the screens where it is open. */
const SAMPLED_SCREENS = 20;
/** An English word for a closed way. It can only raise a doubt. */
const NEGATION = /\b(?:cannot|can['’]t|not|no|blocked|closed|walls?|false)\b/i;

const names = (piece: string, way: Direction): boolean =>
  piece.toLowerCase().split(' ').includes(way);

type WaysOf = (screen: Screen) => readonly Direction[];

const waysBut =
  (...closed: string[]): WaysOf =>
  ({ tries }) =>
    DIRECTIONS.filter((_, index) => !closed.includes(tries[index]));
const openWays = waysBut('walls', 'edges');
/** What a program lists that forgets about walls, or about edges. */
const TOO_MANY_WAYS = [waysBut('edges'), waysBut('walls')];

interface Listing {
  readonly under: UnderBoard;
  readonly pieces: Pieces;
  readonly ways: readonly Direction[];
}

function partedBy(
  listings: readonly Listing[],
  way: Direction,
): [open: Pieces[], closed: Pieces[]] {
  const where = (isOpen: boolean): Pieces[] =>
    listings.filter(({ ways }) => ways.includes(way) === isOpen).map(({ pieces }) => pieces);
  return [where(true), where(false)];
}

const faultAt = ({ output, start, screen }: UnderBoard): Finding =>
  failed(mazeRemark('directionMissing', { expected: openWays(screen).join(', ') }), start, {
    output,
  });

/** The screens on which the piece that comes nearest to telling a way does not. */
function faultsOf(listings: readonly Listing[], way: Direction): Finding[] {
  const [open] = partedBy(listings, way);
  const missesOf = (piece: string): Listing[] =>
    listings.filter(({ pieces, ways }) => pieces.has(piece) !== ways.includes(way));
  // A way's own words are left out or added wrongly. A piece that errs both ways, or is everywhere, is another's.
  const mayBeOwn = (misses: readonly Listing[]): boolean => {
    const leftOut = misses.filter(({ ways }) => ways.includes(way)).length;
    return leftOut ? leftOut === misses.length : misses.length < listings.length - open.length;
  };
  return [...allOf(open.slice(0, SAMPLED_SCREENS))]
    .map(missesOf)
    .filter(mayBeOwn)
    .reduce((best, misses) => (misses.length < best.length ? misses : best), missesOf(''))
    .map(({ under }) => faultAt(under));
}

/** Timing cannot tell `up` for down, or `cannot` for can, from the right thing. */
function seemsReversed(signs: readonly string[], way: Direction): boolean {
  const own = signs.filter((piece) => names(piece, way));
  const namesAnother = signs.some((piece) => DIRECTIONS.some((other) => names(piece, other)));
  return own.length ? own.some((piece) => NEGATION.test(piece)) : namesAnother;
}

function check(listings: readonly Listing[]): Finding[] {
  const ways = DIRECTIONS.map((way) => {
    const [open, closed] = partedBy(listings, way);
    const signs = piecesOnlyIn(open, closed);
    const isUntold = open.length > 0 && closed.length > 0 && !signs.length;
    const isListedClosed = isUntold && piecesOnlyIn(closed, open).length > 0;
    const isSure = Math.min(open.length, closed.length) >= LEAST_SCREENS;
    return { way, signs, isUntold, isListedClosed, isSure };
  });
  const wrong = ways.filter(({ isUntold, isListedClosed }) => isUntold && !isListedClosed);
  if (wrong.length) {
    const faults = wrong.flatMap(({ way }) => faultsOf(listings, way));
    return firstInEach(faults.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)));
  }
  if (ways.some(({ isListedClosed }) => isListedClosed))
    return [unclear(mazeRemark('directionsClosed'))];
  if (!ways.every(({ isSure }) => isSure)) return [untried(mazeRemark('directionsUnread'))];
  const reversed = ways.filter(({ signs, way }) => seemsReversed(signs, way));
  // One way alone may fit another's words by chance.
  return [
    reversed.length > 1
      ? unclear(mazeRemark('directionsReversed'))
      : passed(mazeRemark('directionsGood')),
  ];
}

export function checkDirections(unders: readonly UnderBoard[]): Finding[] {
  const known = new Map<string, Pieces>();
  // A refusal may name any direction, so the text before one says nothing about the list.
  const listed = unders.filter(
    ({ isPlain, screen, next }) => !screen.isOut && !screen.isAstray && (isPlain || !next),
  );
  const listingsBy = (waysOf: WaysOf): Listing[] =>
    listed.map((under) => {
      const text = textOf(under);
      const pieces = known.get(text) ?? finePiecesIn(text);
      known.set(text, pieces);
      return { under, pieces, ways: waysOf(under.screen) };
    });
  const findings = check(listingsBy(openWays));
  if (findings[0].verdict !== 'fail') return findings;

  const differingBy = (waysOf: WaysOf): UnderBoard[] =>
    listed.filter(({ screen }) => waysOf(screen).length !== openWays(screen).length);
  // A program that goes through walls, and says that it can, has one fault and not two.
  const taken: WaysOf = (screen) => screen.taken;
  const byOwnMoves = differingBy(taken).length ? check(listingsBy(taken)) : findings;
  if (byOwnMoves[0].verdict !== 'fail') return byOwnMoves;

  const offered = TOO_MANY_WAYS.find((waysOf) => check(listingsBy(waysOf))[0].verdict === 'pass');
  if (!offered) return findings;
  return firstInEach(
    differingBy(offered).map((under) => ({
      ...faultAt(under),
      telltale: 'closed-direction-offered',
    })),
  );
}
