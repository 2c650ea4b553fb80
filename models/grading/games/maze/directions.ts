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

/** A way must be seen open, and closed, this often before a piece that fits it is no chance. */
const LEAST_SCREENS = 2;
/** An English word for a closed way. It can only raise a doubt. */
const NEGATION = /\b(?:cannot|can['’]t|not|no|blocked|closed|walls?|false)\b/i;

const names = (piece: string, way: Direction): boolean =>
  piece.toLowerCase().split(' ').includes(way);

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

/** The screens on which the piece that comes nearest to telling a way does not. */
function faultsOf(listings: readonly Listing[], way: Direction): Finding[] {
  const [open] = partedBy(listings, way);
  const missesOf = (piece: string): Listing[] =>
    listings.filter(({ pieces, ways }) => pieces.has(piece) !== ways.includes(way));
  const nearest = [...allOf(open.slice(0, LEAST_SCREENS))]
    .map(missesOf)
    .reduce((best, misses) => (misses.length < best.length ? misses : best), missesOf(''));
  const offersMore =
    nearest.length < listings.length - open.length &&
    nearest.every(({ ways }) => !ways.includes(way));
  return nearest.map(({ under: { output, start }, ways }) =>
    failed(mazeRemark('directionMissing', { expected: ways.join(', ') }), start, {
      output,
      telltale: offersMore ? 'closed-direction-offered' : undefined,
    }),
  );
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
  const listed = unders.filter(({ isPlain, screen, next }) => !screen.isOut && (isPlain || !next));
  const listingsBy = (kind: 'open' | 'taken'): Listing[] =>
    listed.map((under) => {
      const text = textOf(under);
      const pieces = known.get(text) ?? finePiecesIn(text);
      known.set(text, pieces);
      return { under, pieces, ways: under.screen[kind] };
    });
  const findings = check(listingsBy('open'));
  // A program that goes through walls, and says that it can, has one fault and not two.
  const differs = listed.some(({ screen }) => screen.open.length !== screen.taken.length);
  if (findings[0].verdict !== 'fail' || !differs) return findings;
  const byOwnMoves = check(listingsBy('taken'));
  return byOwnMoves[0].verdict === 'fail' ? findings : byOwnMoves;
}
