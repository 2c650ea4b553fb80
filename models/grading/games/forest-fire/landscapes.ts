import { contains, type Grid, type Point, pointOf, range } from '../../../core/grid.js';
import type { FireRules } from '../../../games/forest-fire/forest.js';
import type { ShownForest } from './shown-forest.js';

// A first board that is already lit hides the types of its burning trees, so they are guessed.

export interface Guesses {
  readonly landscapes: Iterable<Grid>;
  /** Whether one of them must be right, as far as the fire can tell. */
  readonly isComplete: boolean;
  /** Whether any type was hidden. */
  readonly isGuessed: boolean;
}

/** All the guesses together have at most this many cells. */
const MOST_CELLS = 200_000;
/** With this few hidden types, all their combinations are tried. */
const FEW = 6;

/** Only a neighbour that needs more than one fire can tell for how long a tree burns. */
function canBeTold(grid: Grid, cell: number, rules: FireRules): boolean {
  const [row, col] = pointOf(grid, cell);
  const needs = [0, rules.type1Needs, rules.type2Needs];
  return range(9, (index): Point => [row + Math.floor(index / 3) - 1, col + (index % 3) - 1])
    .filter(
      (point) =>
        contains(grid, ...point) && (rules.neighbors === 8 || point[0] === row || point[1] === col),
    )
    .some(([nearRow, nearCol]) => needs[grid.cells[nearRow * grid.cols + nearCol]] > 1);
}

export function guessLandscapes(forest: readonly ShownForest[], rules: FireRules): Guesses {
  const [first] = forest;
  const visible = {
    ...first.size,
    cells: Uint8Array.from(first.roles, (_, cell) => first.typeAt(cell) ?? 0),
  };
  const hidden = range(first.roles.length, (cell) => cell).filter(
    (cell) => first.typeAt(cell) === undefined,
  );
  const [short, long] = rules.type1Burns <= rules.type2Burns ? [1, 2] : [2, 1];
  const shortBurn = Math.min(rules.type1Burns, rules.type2Burns);

  // A tree that still burns when the shorter-lived type would be ashes is of the other type.
  const differs = (shown: ShownForest, index: number): boolean =>
    index > 0 && (shown.lit !== forest[index - 1].lit || shown.burned !== forest[index - 1].burned);
  const witnesses = [
    forest.find(({ burned }) => burned),
    forest.filter(differs)[shortBurn - 1],
    forest[shortBurn],
  ];
  const bases = witnesses.map((witness) => {
    const cells = visible.cells.slice();
    for (const cell of hidden) cells[cell] = witness?.roles[cell] === 'burning' ? long : short;
    return cells;
  });
  const open =
    hidden.length <= FEW
      ? hidden
      : hidden.filter((cell) => bases[0][cell] === short && canBeTold(visible, cell, rules));
  const combinations = Math.min(2 ** open.length, Math.ceil(MOST_CELLS / visible.cells.length));

  function* landscapes(): Generator<Grid> {
    for (const cells of hidden.length ? bases : bases.slice(0, 1)) yield { ...visible, cells };
    for (let flips = 1; flips < combinations; flips++) {
      const cells = bases[0].slice();
      open.slice(0, 30).forEach((cell, bit) => {
        if ((flips >> bit) & 1) cells[cell] = short + long - cells[cell];
      });
      yield { ...visible, cells };
    }
  }
  return {
    landscapes: { [Symbol.iterator]: landscapes },
    isComplete: combinations === 2 ** open.length,
    isGuessed: hidden.length > 0,
  };
}
