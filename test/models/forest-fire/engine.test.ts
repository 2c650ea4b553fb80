import { expect } from 'chai';
import fc from 'fast-check';
import { Forest } from '../../../models/games/forest-fire/forest.js';
import { hasCrossed } from '../../../models/games/forest-fire/lab/trial.js';
import { fireSetup } from '../../../models/games/forest-fire/setup.js';
import { createFire } from '../../../models/index.js';
import { gridFile, gridsOf, holds } from '../../support/properties.js';

/** The rules as they read: every cell is looked at in every step. `left` is null until it is lit. */
function plainFire(types, rules) {
  let left = types.map((row) => row.map(() => null));
  let step = 0;
  const burning = () => left.flat().filter((steps) => steps > 0).length;
  const isStopped = () => step >= (rules.maxSteps ?? Infinity);
  const around = (row, col) =>
    left.flatMap((cells, r) =>
      cells.filter((steps, c) => {
        const [down, across] = [Math.abs(r - row), Math.abs(c - col)];
        return steps > 0 && (rules.neighbors === 8 ? Math.max(down, across) : down + across) === 1;
      }),
    ).length;
  return {
    light(row, col) {
      if (types[row]?.[col] && left[row][col] === null)
        left[row][col] = rules[`type${types[row][col]}Burns`];
    },
    ignite(row, col) {
      if (!isStopped()) this.light(row, col);
    },
    nextStep() {
      if (!burning() || isStopped()) return false;
      left = left.map((cells, row) =>
        cells.map((steps, col) => {
          const type = types[row][col];
          if (steps !== null) return Math.max(0, steps - 1);
          return type && around(row, col) >= rules[`type${type}Needs`]
            ? rules[`type${type}Burns`]
            : null;
        }),
      );
      return ++step;
    },
    completeRun() {
      while (this.nextStep());
    },
    seen() {
      const burned = (type) =>
        left.flat().filter((steps, cell) => steps === 0 && types.flat()[cell] === type).length;
      const board = gridFile(
        left.map((cells, row) =>
          cells.map((steps, col) => (steps === null ? types[row][col] : steps ? '*' : 'x')),
        ),
      );
      return { board, step, burning: burning(), burnedType1: burned(1), burnedType2: burned(2) };
    },
  };
}

const upTo = (max) => fc.integer({ min: 1, max });
const anyRules = fc.record({
  type1Needs: upTo(2),
  type1Burns: upTo(3),
  type2Needs: upTo(4),
  type2Burns: upTo(4),
  neighbors: fc.constantFrom(4, 8),
  maxSteps: fc.option(fc.nat(12)),
});
const anyAction = fc.oneof(
  fc.constantFrom(['nextStep'], ['nextStep'], ['nextStep'], ['completeRun']),
  fc.tuple(fc.constant('ignite'), fc.nat(9), fc.nat(9)),
);

describe('the fire engine', () => {
  it('agrees with a plain whole-grid version, also after undo, and loses no tree', () => {
    holds(
      400,
      gridsOf([0, 1, 1, 1, 2, 2], 9, 3),
      anyRules,
      fc.array(anyAction, { maxLength: 20, size: 'max' }),
      (types, rules, actions) => {
        const game = createFire({ landscape: gridFile(types), ...rules });
        const plain = plainFire(types, rules);
        types[0].forEach((_, col) => plain.light(0, col));
        for (const [action, ...point] of actions) {
          game[action](...point);
          if (game.undo()) game.redo();
          plain[action](...point);
          const { state, board } = game;
          expect({ ...state, board }).to.include(plain.seen());
          expect(state.live + state.burning + state.burned).to.equal(
            types.flat().filter(Boolean).length,
          );
        }
      },
    );
  });

  it('ends a Complete run on the screen that repeated Next step reaches', () => {
    holds(200, fc.nat(), upTo(30), anyRules, (seed, size, rules) => {
      const [whole, stepped] = [0, 1].map(() => createFire({ seed, size, ...rules }));
      whole.completeRun();
      while (stepped.nextStep());
      expect(whole.state.status).to.be.oneOf(['out', 'stopped']);
      expect(whole.text).to.equal(stepped.text);
    });
  });

  for (const [size, crossing] of [
    [2, 7],
    [3, 197],
    [4, 22_193],
  ]) {
    it(`crosses ${crossing} of all ${size} × ${size} landscapes`, () => {
      const rules = fireSetup({});
      let crossed = 0;
      for (let bits = 0; bits < 2 ** (size * size); bits++) {
        const cells = new Uint8Array(size * size).map((_, cell) => (bits >> cell) & 1);
        const forest = new Forest({ rows: size, cols: size, cells }, rules);
        for (let col = 0; col < size; col++) forest.ignite(0, col);
        forest.advance(Infinity);
        crossed += Number(hasCrossed(forest, 'top-row'));
      }
      expect(crossed).to.equal(crossing);
    });
  }

  it('plants trees at the density and fraction asked for', () => {
    const share = (setup, digit) =>
      createFire({ size: 300, ignition: 'none', ...setup }).board.split(digit).length / 90_000;
    expect(share({ density: 0.6, type1Fraction: 0.25 }, '1')).to.be.closeTo(0.15, 0.005);
    expect(share({ density: 0.6, type1Fraction: 0.25 }, '2')).to.be.closeTo(0.45, 0.007);
    expect(createFire({ density: 1, type1Fraction: 1, ignition: 'none' }).board).to.match(
      /^[1\s]+$/,
    );
    expect(createFire({ density: 0 }).state).to.include({ live: 0, status: 'out' });
  });
});
