// Cuts the pictures of a window into forests, and reads the grid of each picture.
import { pointOf, range } from '../../../../core/grid.js';
import type { Picture, Session } from '../../../marks/pictures.js';
import type { Cells } from '../../../output/printed-board.js';
import { findLattice, type Lattice, type Look, looksIn } from './lattice.js';
import type { Meaning, Seen } from './meanings.js';

/** A picture, with the one before it. */
export interface Shot {
  readonly picture: Picture;
  readonly before?: Picture;
  readonly session: Session;
}

export interface LookedAt extends Shot, Seen {
  readonly lattice: Lattice;
}

/** A picture whose grid has been read. */
export interface Frame extends LookedAt {
  /** Row by row: `0`, `1`, `2`, `*` or `x`. */
  readonly symbols: readonly string[];
  /** Of each cell's tree, but for one that burned from the start and never showed its digit. */
  readonly types: readonly (number | undefined)[];
  /** The frame before it, in the same forest. */
  readonly previous?: Frame;
}

export const shotsOf = (session: Session): Shot[] =>
  session.pictures.map((picture, index) => ({
    picture,
    before: session.pictures[index - 1],
    session,
  }));

/** Each forest's pictures, up to the first that moves by itself or has no grid. */
export function forestsOf(session: Session): LookedAt[][] {
  const forests: LookedAt[][] = [];
  let forest: LookedAt[] | undefined;
  for (const shot of shotsOf(session)) {
    const { picture } = shot;
    if (picture.action === 'start' || picture.action === 'new') forests.push((forest = []));
    if (picture.action === 'quit') break;
    const earlier = forest?.at(-1)?.lattice;
    const found = findLattice(picture, earlier?.xs.length ?? session.size);
    // Once most trees have burned to another shape, too few are left to show the grid.
    const isAsBefore = found?.xs.length === earlier?.xs.length;
    const lattice = earlier && !isAsBefore ? earlier : found;
    if (!lattice || !picture.isSteady || !picture.things.length) forest = undefined;
    else
      forest?.push({ ...shot, action: picture.action, lattice, looks: looksIn(picture, lattice) });
  }
  return forests.filter(({ length }) => length);
}

/** `vanished` is a look that stands for ashes in a cell that had a tree. */
export function readForest(
  forest: readonly LookedAt[],
  meanings: ReadonlyMap<string, Meaning>,
  vanished?: string,
): Frame[] {
  const [{ looks: first }] = forest;
  const meaningOf = ({ key }: Look, cell: number): Meaning =>
    key === vanished && first[cell].key !== key
      ? { symbol: 'x' }
      : (meanings.get(key) ?? { symbol: '0' });
  const types = first.map((_, cell) =>
    forest.map(({ looks }) => meaningOf(looks[cell], cell).type).find((type) => type !== undefined),
  );
  const frames: Frame[] = [];
  for (const seen of forest) {
    const symbols = seen.looks.map((look, cell) => meaningOf(look, cell).symbol);
    frames.push({ ...seen, symbols, types, previous: frames.at(-1) });
  }
  return frames;
}

export const changedIn = ({ symbols, previous }: Frame): number[] =>
  previous
    ? range(symbols.length, (cell) => cell).filter(
        (cell) => symbols[cell] !== previous.symbols[cell],
      )
    : [];

export const isBurning = (frame?: Frame): boolean => !!frame?.symbols.includes('*');

export function placeOf({ lattice: { xs } }: Frame, cell: number): { row: number; col: number } {
  const [row, col] = pointOf({ rows: xs.length, cols: xs.length }, cell);
  return { row, col };
}

export function cellsOf({ lattice: { xs }, symbols }: Pick<Frame, 'lattice' | 'symbols'>): Cells {
  return range(xs.length, (row) => symbols.slice(row * xs.length, (row + 1) * xs.length));
}
