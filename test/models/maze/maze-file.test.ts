import { expect } from 'chai';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { createMaze } from '../../../models/index.js';
import { attempt } from '../../../models/core/problem.js';
import { MAZE } from '../../fixtures/examples.js';

describe('a maze file', () => {
  const refusal = (setup) => attempt(() => createMaze(setup));

  for (const [name, maze, conventions, words] of [
    [
      'other corners',
      '1 0 0\n1 1 0\n0 1 1',
      { start: 'top-left', exit: 'bottom-right' },
      /row 2, column 0, is in a wall.*top-left to bottom-right/,
    ],
    ['1 for the wall', '1 0 0\n0 0 1\n0 1 1', { wall: '1' }, /wall="1"/],
    [
      'both',
      '0 1 1\n0 0 1\n1 0 0',
      { wall: '1', start: 'top-left', exit: 'bottom-right' },
      /bottom-right.*wall="1"/,
    ],
  ]) {
    it(`with ${name} is refused with an offer that works`, () => {
      const offer = refusal({ maze });
      expect(offer.message).to.match(words);
      expect(offer.conventions).to.deep.equal(conventions);
      expect(createMaze({ maze, ...conventions }).state.status).to.equal('intro');
    });
  }

  it('with no route under any convention gets no offer', () => {
    const problem = refusal({ maze: '0 0 1\n0 1 0\n1 0 1' });
    expect(problem.message).to.equal(
      'There is no route from the start to the exit. That is with "0" as the wall, the start at bottom-left and the exit at top-right. The wall, start and exit attributes change these.',
    );
    expect(problem.conventions).to.equal(undefined);
  });

  it('lets the attributes win over a drawing’s marks', () => {
    expect(readMaze('S..\n..E', { exit: '0,1' })).to.include({ start: 0, exit: 1 });
  });

  it('passes strict in any whitespace layout', () => {
    for (const maze of [
      MAZE,
      MAZE.replace(/\s+/g, ' '),
      `\ufeff${MAZE.trim().replace(/\s+/g, '\r\n')}`,
    ]) {
      expect(createMaze({ maze, strict: true }).state.rows).to.equal(5);
    }
  });

  for (const [name, setup, words] of [
    ['no header', { maze: MAZE.slice(4) }, /number of rows/],
    ['a title', { maze: `My maze\n${MAZE}` }, /number of rows/],
    ['commas', { maze: MAZE.replace('1 1 1 0 1', '1,1,1,0,1') }, /Line 4/],
    ['packed digits', { maze: MAZE.replace('1 1 1 0 1', '11101') }, /Line 4/],
    ['too few rows', { maze: '2 5\n1 1 1 1 1\n1 1 1 1 1' }, /2 × 5/],
    ['a moved exit', { maze: MAZE, exit: '2,4' }, /bottom-left to top-right/],
  ]) {
    it(`with ${name} plays, but not under strict`, () => {
      expect(createMaze(setup).state.status).to.equal('intro');
      expect(() => createMaze({ ...setup, strict: true })).to.throw(words);
    });
  }
});
