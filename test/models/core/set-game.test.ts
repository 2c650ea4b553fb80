import { expect } from 'chai';
import { MAZE as MAZE_GAME } from '../../../models/games/maze/definition.js';
import { isSameFile, isSetGame } from '../../../models/games/set-game.js';
import { createFire, createMaze, createWaldo, loadGame } from '../../../models/index.js';
import { LANDSCAPE, MAZE } from '../../fixtures/examples.js';
import { enterAll } from '../../support/properties.js';

const next = (changes) => (game) => (game.nextRound(changes), game);
const typing =
  (...lines) =>
  (game) =>
    enterAll(game, lines);

describe('the game that was set', () => {
  for (const [name, create, setup, change, counts] of [
    ['a given maze', createMaze, { maze: MAZE }, typing('', 'U'), true],
    ['a new maze after a given one', createMaze, { maze: MAZE }, next({ rows: 5, cols: 5 }), false],
    [
      'a given maze with its exit moved',
      createMaze,
      { maze: MAZE },
      () => createMaze({ maze: MAZE, exit: '3,0' }),
      false,
    ],
    ['a shrunken maze', createMaze, { rows: 9, cols: 9 }, next({ rows: 2, cols: 2 }), false],
    ['another maze of the set size', createMaze, { rows: 7 }, next({ cols: 4 }), true],
    [
      'a file of the set size',
      createMaze,
      { rows: 5, cols: 5 },
      () => createMaze({ maze: MAZE }),
      false,
    ],
    ['any maze, where nothing was set', createMaze, {}, () => createMaze({ maze: MAZE }), true],
    ['another maze of the seed', createMaze, { seed: 'a' }, next({}), false],
    ['a maze of another seed', createMaze, { seed: 'a' }, () => createMaze({ seed: 'b' }), false],
    ['the seed’s maze at a size of one’s own', createMaze, { seed: 'a' }, next({ rows: 5 }), false],
    ['the seed’s maze', createMaze, { seed: 'a' }, typing('', 'U'), true],
    ['the seed’s forest', createFire, { seed: 'a' }, typing('completeRun'), true],
    ['the seed’s forest, shrunk', createFire, { seed: 'a' }, typing('size 2'), false],
    ['the seed’s forest, thinned', createFire, { seed: 'a' }, next({ density: 0 }), false],
    [
      'the seed’s forest, cut short',
      createFire,
      { seed: 'a' },
      (game) => Object.assign(game, { maxSteps: 1 }),
      false,
    ],
    [
      'a new run after a given landscape',
      createFire,
      { landscape: LANDSCAPE },
      typing('startNewRun'),
      false,
    ],
    ['a new run of the set size', createFire, { size: 5 }, typing('startNewRun'), true],
    ['a smaller forest', createFire, { size: 5 }, typing('size 1'), false],
    [
      'a lower step limit',
      createFire,
      { maxSteps: 9 },
      (game) => Object.assign(game, { maxSteps: 1 }),
      false,
    ],
    ['a typed auditorium', createWaldo, { seed: 'a' }, typing('2', '2'), true],
    [
      'a second auditorium of the set size',
      createWaldo,
      { rows: 1, seats: 1 },
      typing('A 1', 'Y', '1', '1'),
      true,
    ],
    [
      'a second auditorium of another size',
      createWaldo,
      { rows: 1, seats: 1 },
      typing('A 1', 'Y', '1', '2'),
      false,
    ],
  ]) {
    it(`${counts ? 'is' : 'is not'} ${name}`, () => {
      const played = loadGame(change(create(setup)).save());
      expect(isSetGame(played, loadGame(create(setup).save()), Object.keys(setup))).to.equal(
        counts,
      );
    });
  }
});

describe('the file that was set', () => {
  it('is the same with other line ends or spacing, and not with another cell or exit', () => {
    const isSet = (text) => isSameFile(MAZE_GAME, '1 1 1\n1 0 0\n', text);
    expect(['1 1 1\r\n1 0 0', '2 3\n111\n100', '..E\nS##'].map(isSet)).not.to.include(false);
    expect(['1 1 1\n1 1 0', '.E.\nS##', '', 'no maze'].map(isSet)).not.to.include(true);
  });
});
