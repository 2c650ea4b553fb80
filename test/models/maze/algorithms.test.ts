import { expect } from 'chai';
import fc from 'fast-check';
import { fewestMoves } from '../../../models/games/maze/distances.js';
import { GENERATORS } from '../../../models/games/maze/generators.js';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import { wallsToRemove } from '../../../models/games/maze/workshop/mending.js';
import { Solver } from '../../../models/games/maze/workshop/solvers.js';
import { valuesText } from '../../../models/core/grid.js';
import { PINNED_MAZES } from '../../fixtures/pinned.js';
import { gridsOf, holds } from '../../support/properties.js';

const generate = (options, loops?) => mazeOf(mazeSetup(options), loops);
const solve = (maze, name) => new Solver(maze, name).advance(Infinity);
const anyMaze = gridsOf([0, 1, 1], 9, 2).map((grid) => {
  const [rows, cols] = [grid.length, grid[0].length];
  return {
    rows,
    cols,
    cells: Uint8Array.from(grid.flat()),
    start: (rows - 1) * cols,
    exit: cols - 1,
  };
});
const apart = ({ cols }, a, b) =>
  Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));

/** The cheapest way to the exit, by plain relaxation. */
function cheapest(maze, costOf) {
  const best = [...maze.cells].map((_, cell) => (cell === maze.start ? costOf(cell) : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    best.forEach((cost, a) =>
      best.forEach((_, b) => {
        if (apart(maze, a, b) === 1 && cost + costOf(b) < best[b])
          [best[b], changed] = [cost + costOf(b), true];
      }),
    );
  }
  return best[maze.exit];
}

/** Pairs of corridors side by side, less those that a tree needs. */
function loopsIn({ cells, cols }) {
  const open = [...cells.keys()].filter((cell) => cells[cell]);
  const joins =
    open.filter((cell) => (cell + 1) % cols && cells[cell + 1]).length +
    open.filter((cell) => cells[cell + cols]).length;
  return joins - open.length + 1;
}

describe('maze generators', () => {
  for (const generator of GENERATORS) {
    it(`${generator} gives a solvable maze without loops at every size from 2 × 2 to 14 × 14`, () => {
      for (let rows = 2; rows <= 14; rows++) {
        for (let cols = 2; cols <= 14; cols++) {
          const maze = generate({ generator, rows, cols, seed: rows * cols });
          expect(fewestMoves(maze), `${rows} × ${cols}`).to.be.above(0);
          if (Math.min(rows, cols) > 2) expect(loopsIn(maze), `${rows} × ${cols}`).to.equal(0);
        }
      }
    });

    it(`${generator} adds loops when asked`, () => {
      expect(loopsIn(generate({ generator, rows: 15, cols: 15 }, 0.3))).to.be.above(2);
    });

    it(`${generator} joins any start to any exit`, () => {
      const side = fc.integer({ min: 2, max: 12 });
      holds(150, side, side, fc.nat(), fc.nat(), (rows, cols, a, b) => {
        const [start, exit] = [a, b].map((n) => `${n % rows},${(n >> 8) % cols}`);
        fc.pre(start !== exit);
        expect(fewestMoves(generate({ generator, rows, cols, start, exit, seed: a }))).to.be.above(
          0,
        );
      });
    });

    it(`${generator} does not recurse on a large maze`, () => {
      expect(fewestMoves(generate({ generator, rows: 600, cols: 600 }))).to.be.at.least(1198);
    });
  }

  it('wilson gives each of the four 3 × 3 mazes equally often', () => {
    const counts = {};
    for (let seed = 0; seed < 2000; seed++) {
      const key = generate({ generator: 'wilson', rows: 3, cols: 3, seed }).cells.join('');
      counts[key] = (counts[key] ?? 0) + 1;
    }
    expect(Object.values(counts)).to.have.length(4);
    for (const count of Object.values(counts)) expect(count).to.be.closeTo(500, 70);
  });

  it('give the pinned mazes', () => {
    for (const { setup, file } of PINNED_MAZES)
      expect(valuesText(generate(setup), '').split('\n')).to.deep.equal(file);
  });
});

describe('maze solvers', () => {
  it('agree with plain relaxation, and walk real routes', () => {
    holds(300, anyMaze, (maze) => {
      const cost = cheapest(maze, (cell) => (maze.cells[cell] ? 1 : Infinity));
      const shortest = cost === Infinity ? undefined : cost - 1;
      expect(fewestMoves(maze)).to.equal(shortest ?? -1);
      const [breadth, star, depth, hand] = [
        'breadthFirst',
        'aStar',
        'depthFirst',
        'wallFollower',
      ].map((name) => solve(maze, name));
      expect([breadth.routeLength, star.routeLength]).to.deep.equal([shortest, shortest]);
      expect(star.explored).to.be.at.most(breadth.explored);
      // With both ends on the outer wall, even the wall follower cannot miss.
      for (const { outcome, route } of [breadth, star, depth, hand]) {
        expect(outcome === 'found').to.equal(shortest !== undefined);
        const ends = outcome === 'found' ? [maze.start, maze.exit] : [undefined, undefined];
        expect([route[0], route.at(-1)]).to.have.members(ends);
        route.forEach((cell, index) =>
          expect([maze.cells[cell], index ? apart(maze, cell, route[index - 1]) : 1]).to.deep.equal(
            [1, 1],
          ),
        );
      }
    });
  });

  it('explore one cell a step', () => {
    const solver = new Solver(generate({}), 'breadthFirst');
    expect([solver.advance(1).explored, solver.advance(3).explored]).to.deep.equal([1, 4]);
  });

  it('include a wall follower that notices a circle', () => {
    const island = readMaze('.....\n.....\n..E..\n.....\nS....');
    expect(solve(island, 'wallFollower').outcome).to.equal('circles');
    expect(solve(island, 'aStar').routeLength).to.equal(4);
  });

  it('find the fewest walls to remove', () => {
    holds(200, anyMaze, (maze) => {
      const walls = wallsToRemove(maze);
      expect(walls).to.have.length(cheapest(maze, (cell) => 1 - maze.cells[cell]));
      const cells = maze.cells.map((value, cell) => (walls.includes(cell) ? 1 : value));
      expect(fewestMoves({ ...maze, cells })).to.be.above(0);
    });
  });
});
