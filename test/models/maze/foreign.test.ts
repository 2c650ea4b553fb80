import { expect } from 'chai';
import { range, valuesText } from '../../../models/core/grid.js';
import { attempt } from '../../../models/core/problem.js';
import { GENERATORS } from '../../../models/games/maze/generators.js';
import { readMaze, routeProblem } from '../../../models/games/maze/maze-file.js';
import { borderOf, insideOut } from '../../../models/games/maze/offers.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import {
  bestChoice,
  conventionsOf,
  readForeignMaze,
} from '../../../models/games/maze/workshop/foreign-maze.js';
import { createMaze } from '../../../models/index.js';

/** W is wall, c corridor, and 8 and 9 are gaps in the border. */
const PLAN = ['WWWWWWW', '8ccWccW', 'WWcWcWW', 'Wccccc9', 'WWWWWWW'];
const CELLS = '0000000\n1110110\n0010100\n0111111\n0000000';
const written = ([W, c, start = c, exit = c], between = '') =>
  PLAN.map((row) => [...row].map((cell) => ({ W, c, 8: start, 9: exit })[cell]).join(between)).join(
    '\n',
  );
const IN_LINES = '+--+--+\n   |  |\n++ | ++\n|      \n+--+--+';

const FILES = [
  ['lines', IN_LINES, { wall: '+ - |' }],
  ['stars', written('* '), { wall: '*' }],
  ['letters', written('XO'), { wall: 'X', corridor: 'O' }],
  ['letters with marks in the first row', written('X.SE'), { wall: 'X' }],
  ['per cent signs and a P', written('% P.'), { wall: '%', corridor: 'P .' }],
  ['blocks', written(['⬛', '⬜']), { wall: '⬛', corridor: '⬜' }],
  ['a 2 for the exit', written('1002', ' '), { wall: '1', corridor: '0 2' }],
  ['digits and letters', written('10SE', ','), { wall: '1' }],
  ['large numbers', `5 7\n${written(['200', '0'], ' ')}`, { wall: '200', corridor: '0' }],
  ['negative numbers', written(['-1', '0'], ', '), { wall: '-1', corridor: '0' }],
  ['words', written(['wall', 'path'], ' '), { wall: 'wall', corridor: 'path' }],
];

describe('another course’s maze', () => {
  for (const [name, maze, lists] of FILES) {
    it(`in ${name} is read with its symbols listed, and is our best reading without`, () => {
      expect(valuesText(readMaze(maze, lists), '')).to.equal(CELLS);
      expect(() => createMaze({ maze })).to.throw(/wall|no rows/);
      const foreign = readForeignMaze(maze);
      const best = readMaze(maze, conventionsOf(foreign, bestChoice(foreign)));
      expect(valuesText(best, '')).to.equal(CELLS);
      expect([best.start, best.exit]).to.have.members([7, 27]);
    });
  }

  const bestReading = (text) => {
    const foreign = readForeignMaze(text);
    return readMaze(text, conventionsOf(foreign, bestChoice(foreign)));
  };
  const generated = range(60, (seed) =>
    mazeOf(
      mazeSetup({
        generator: GENERATORS[seed % 3],
        seed,
        rows: 5 + (seed % 6),
        cols: 5 + (seed % 5),
      }),
    ),
  );
  const sheet = (maze, symbols, between) =>
    valuesText(maze, between).replace(/[01]/g, (cell) => symbols[cell]);

  it('keeps its own ends, though no route joins them', () => {
    const maze = bestReading('@@@@@@@@@\n@S--@---@\n@-@-@-@-@\n@-@-@-@-@\n@---@--E@\n@@@@@@@@@');
    expect([maze.start, maze.exit, maze.cells[0], maze.cells[11]]).to.deep.equal([10, 43, 0, 1]);
    expect(routeProblem(maze).code).to.equal('noRoute');
  });

  it('keeps its marks as its ends, wherever they are', () => {
    generated.forEach((maze, seed) => {
      const count = maze.cells.length;
      const [start, exit] = [seed % count, (seed * 7 + 11) % count];
      if (start === exit) return;
      const cells = [...maze.cells].map((cell) => 'WP'[cell]);
      Object.assign(cells, { [start]: 'S', [exit]: 'E' });
      const text = range(maze.rows, (row) =>
        cells.slice(row * maze.cols, (row + 1) * maze.cols).join(','),
      ).join('\n');
      expect(bestReading(text), text).to.include({ start, exit });
    });
  });

  it('gets no ends that were chosen to make a route', () => {
    const maze = bestReading('@@@@@@@\n@--@--@\n@--@--@\n@@@@@@@');
    expect(routeProblem(maze).code).to.equal('noRoute');
  });

  for (const [name, symbols, between] of [
    ['W and P', 'WP', ','],
    ['P and W', 'PW', '\t'],
    ['1 and empty cells', ['1', ''], ','],
    ['1 and empty cells, copied from a sheet', ['1', ''], '\t'],
  ]) {
    it(`in a sheet of ${name} is read with its route from corner to corner`, () => {
      // Two walls in a border are also two gaps in a frame, and a blank outer row is also a margin.
      const sheets = generated.filter(
        (maze) =>
          borderOf(maze).filter((cell) => !maze.cells[cell]).length > 2 &&
          (symbols[1] || /^1*0[^]*01*$/.test(valuesText(maze, ''))),
      );
      expect(sheets).to.have.length.above(20);
      for (const maze of sheets) {
        const text = sheet(maze, symbols, between);
        const read = bestReading(text);
        expect([valuesText(read, ''), read.start, read.exit], text).to.deep.equal([
          valuesText(maze, ''),
          maze.start,
          maze.exit,
        ]);
      }
    });
  }

  it('has no cells to show if words follow it', () => {
    expect(readForeignMaze(`${written('* ')}\nS = start, E = exit`)).to.equal(undefined);
  });

  it('may have blanks for walls', () => {
    expect(valuesText(readMaze('  #\n###\n#  ', { wall: ' ', corridor: '#' }), '')).to.equal(
      '001\n111\n100',
    );
  });

  it('has no start or exit in a listed letter', () => {
    const maze = readMaze('BBa\naaa\naBB', { wall: 'B', corridor: 'a' });
    expect([valuesText(maze, ''), maze.start, maze.exit]).to.deep.equal(['001\n111\n100', 6, 2]);
  });

  it('is refused for a symbol in neither list, or in both', () => {
    expect(() => readMaze('Xo.\nooo', { wall: 'X', corridor: 'o' })).to.throw(/column 3 .* "\."/);
    expect(() => readMaze('Xo\noo', { wall: 'X', corridor: 'o X' })).to.throw(/both have "X"/);
    expect(() => readMaze(IN_LINES, { wall: '+-|' })).to.throw(/Put spaces between/);
  });

  it('gets an offer of the gaps in its border', () => {
    const offer = (maze) => attempt(() => createMaze({ maze }));
    expect(offer(written('# ')).conventions).to.deep.equal({ start: '1,0', exit: '3,6' });
    expect(offer(written('# S')).conventions).to.deep.equal({ exit: '3,6' });
    expect(offer(written('10')).message).to.contain('wall="1" start="1,0" exit="3,6"');
  });

  it('looks inside out if it is walled all round with 1, as about 1% of ours do', () => {
    const closed = written('1011');
    expect(createMaze({ maze: closed }).state.status).to.equal('intro');
    const { conventions } = insideOut(closed, readMaze(closed), {});
    expect(conventions).to.deep.equal({ wall: '1', start: '1,1', exit: '1,5' });
    // A spiral with one gap in its outer ring is the same picture either way round.
    const ours = range(900, (seed) =>
      mazeOf(
        mazeSetup({
          generator: GENERATORS[seed % 3],
          seed,
          rows: 5 + (seed % 7),
          cols: 5 + (seed % 5),
        }),
      ),
    );
    expect(ours.filter((maze) => insideOut('', maze, {})).length).to.be.below(15);
  });

  it('is refused when empty, under strict', () => {
    for (const maze of ['', ' \n'])
      expect(() => createMaze({ maze, strict: true })).to.throw(/no rows/);
    expect(createMaze({ maze: '' }).state.rows).to.equal(9);
  });
});
