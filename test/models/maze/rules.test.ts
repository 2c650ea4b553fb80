import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createMaze } from '../../../models/index.js';
import { MAZE, MAZE_ROUTE } from '../../fixtures/examples.js';
import { enterAll } from '../../support/properties.js';

const after = (...lines) => enterAll(createMaze({ maze: MAZE }), lines);

describe('the maze', () => {
  it('opens with the welcome screen', () => {
    expect(after().text).to.equal(`Welcome to the maze!
Your current position is marked with an X.
To leave, find your way to the top-right corner.
Press Enter to start!`);
  });

  it('refuses a wall with the same screen under a refusal', () => {
    expect(after('', 'U', 'U', 'U').text).to.equal(`You cannot go that way!

#####
#####
X####
.####
.####

You can move right (R).
You can move down (D).
Which way will you go?`);
  });

  it('congratulates at the exit, and then takes no more moves', () => {
    const game = after('', ...MAZE_ROUTE);
    expect(game.move('left')).to.equal(false);
    expect(game.text).to.equal(`##..X
##.##
...##
.####
.####

Congratulations! You found the exit.`);
  });

  it('takes letters and words in any case, with stray spaces', () => {
    const game = after('', ' u ', 'UP', 'Right\t', `${' '.repeat(500)}r`);
    expect(game.state).to.deep.equal({
      status: 'playing',
      rows: 5,
      cols: 5,
      row: 2,
      col: 2,
      moves: 4,
      directions: ['left', 'up', 'down'],
    });
  });

  it('refuses the edge and anything that is no direction, without counting it', () => {
    for (const line of ['L', 'D', '', 'upwards', 'uu', 'u'.repeat(900)]) {
      const game = after('', line);
      expect(game.text).to.match(/^You cannot go that way!/);
      expect(game.state).to.include({ row: 4, col: 0, moves: 0 });
    }
  });

  it('does not move during the opening screen', () => {
    const game = after();
    expect(game.move('up')).to.equal(false);
    expect(game.state.status).to.equal('intro');
  });

  it('keeps a cell on the route when a second visit to it is undone', () => {
    const game = after('', 'U', 'U', 'D', 'U');
    game.undo();
    expect(game.board).to.equal('#####\n#####\n.####\nX####\n.####');
  });

  it('names a moved exit', () => {
    expect(createMaze({ exit: 'bottom-right' }).text).to.contain(
      'your way to the bottom-right corner.',
    );
    expect(createMaze({ maze: MAZE, exit: '2,4' }).text).to.contain('your way to row 2, column 4.');
  });

  it('hints along a shortest route, and keeps hints off the text screen', () => {
    const game = after('');
    for (let way; (way = game.hint());) game.move(way);
    expect(game.state.moves).to.equal(8);
    expect(game.text).to.equal(after('', ...MAZE_ROUTE).text);
  });

  it('ships a maze.txt in the assignment’s own form', () => {
    const maze = readFileSync('pages/maze.txt', 'utf8');
    expect(createMaze({ maze, strict: true }).state).to.include({ rows: 8, cols: 10 });
  });

  for (const [setup, message] of [
    [{ rows: 0 }, /rows is "0".*2 to 2048/],
    [{ cols: 2049 }, /cols is "2049"/],
    [{ generator: 'kruskal' }, /backtracker, prim, wilson/],
    [{ start: '9,0' }, /start is "9,0".*8,8/],
    [{ start: 'top-right' }, /same cell/],
    [{ maze: MAZE, wall: 'xx' }, /one character/],
    [{ rows: 11, strict: true }, /5 to 10/],
  ]) {
    it(`refuses ${JSON.stringify(setup).slice(-36)}`, () =>
      expect(() => createMaze(setup)).to.throw(message));
  }
});
