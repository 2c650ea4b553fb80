import { expect } from 'chai';
import '../../components/games/waldo-game/index.js';
import {
  activate,
  cell,
  click,
  control,
  fillIn,
  mount,
  one,
  shown,
  typeLine,
} from '../support/dom.js';

const sample = (more = {}) =>
  mount('waldo-game', { rows: '4', seats: '3', 'first-player': '1', 'hide-at': 'C 2', ...more });

describe('<waldo-game>', () => {
  it('plays by click and by typing, and keeps a tally through Play again', async () => {
    const game = await sample();
    await click(cell(game, 2, 0));
    expect(game.state.searched).to.deep.equal([{ row: 'D', seat: 3, player: 1 }]);
    expect(await shown(game, '[aria-current]')).to.contain('Player 2');
    await activate(game, 'Seat');
    await typeLine('d3');
    expect(await shown(game)).to.contain('D 3 has been searched already.');
    await typeLine('c2');
    expect(await shown(game)).to.equal('Great job player 2! Waldo was in C 2.');
    await activate(game, 'Play again');
    expect(control(game, 'Rows').value).to.equal('4');
    await activate(game, 'Start');
    expect(game.state).to.include({ status: 'playing', rows: 4, seats: 3 });
    expect(await shown(game, '.players')).to.match(/Player 1 Wins: 0 .*Player 2 Wins: 1/);
  });

  it('puts row A next to the stage, on the right', async () => {
    const game = await sample();
    const left = (node) => node.getBoundingClientRect().left;
    expect(cell(game, 0, 3).ariaLabel).to.equal('A 1: not searched');
    expect(left(one(game, '.platform'))).to.be.above(left(cell(game, 0, 3)));
  });

  it('refuses a bad size and keeps both fields', async () => {
    const game = await mount('waldo-game');
    await fillIn(game, 'Seats on each row', '100');
    await activate(game, 'Start');
    expect([game.error.includes('1 to 99'), game.state.rows]).to.deep.equal([true, null]);
  });

  it('gives nothing away, and offers no undo', async () => {
    const games = [await sample(), await sample({ 'hide-at': 'B 3' })];
    for (const game of games) {
      game.search('A', 1);
      control(game, 'More').click();
      await game.updateComplete;
    }
    expect(games[0].shadowRoot.innerHTML).to.equal(games[1].shadowRoot.innerHTML);
    expect(games[0].state).to.deep.equal(games[1].state);
    expect(games[0].state.searched).to.have.length(1);
    expect(control(games[0], 'Timeline').max).to.equal('1');
    expect([control(games[0], 'Undo'), control(games[0], 'Restart')]).to.deep.equal([
      undefined,
      undefined,
    ]);
  });

  it('takes no search while the timeline looks back', async () => {
    const game = await sample();
    game.search('A', 1);
    await activate(game, 'More');
    await fillIn(game, 'Timeline', '0');
    await click(cell(game, 1, 1));
    expect(game.state.searched).to.deep.equal([]);
    expect(await shown(game)).to.contain('Move the timeline to its end');
  });

  it('lets a student turn on the computer and clues', async () => {
    const game = await sample({ rows: '9', seats: '9', seed: 'solo' });
    await activate(game, 'More');
    await fillIn(game, 'Player 2', 'computer');
    await fillIn(game, 'Clues', 'distance');
    game.search('E', 5);
    expect(await shown(game)).to.match(/Waldo is \d+ away\. Computer|The computer found/);
  });

  it('scrolls a large auditorium inside its own frame', async () => {
    const game = await sample({ rows: '26', seats: '99', style: 'width: 320px' });
    const board = one(game, '.board');
    expect([
      board.scrollWidth > board.clientWidth,
      board.scrollHeight > board.clientHeight,
    ]).to.deep.equal([true, true]);
    expect(game.offsetHeight).to.be.at.most(innerHeight);
    expect(one(game, '.frame').scrollWidth).to.be.at.most(320);
  });
});
