import fc from 'fast-check';

/** Every property runs from the same seed, so that a failure can be repeated. */
export const holds = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 2113, numRuns });

export const gridsOf = (values, most = 8, least = 1) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
    .chain(([rows, cols]) =>
      fc.array(fc.array(fc.constantFrom(...values), { minLength: cols, maxLength: cols }), {
        minLength: rows,
        maxLength: rows,
      }),
    );

export const gridFile = (grid, between = ' ') => grid.map((row) => row.join(between)).join('\n');

export function enterAll(game, lines) {
  for (const line of lines) game.enter(line);
  return game;
}
