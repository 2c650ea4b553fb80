import { expect } from 'chai';
import '../../components/games/maze-game/index.js';
import { MAZE } from '../fixtures/examples.js';
import {
  activate,
  all,
  cell,
  click,
  control,
  drop,
  fillIn,
  heard,
  mount,
  one,
  press,
  pressWith,
  shown,
  until,
  urlOf,
} from '../support/dom.js';

describe('<maze-game>', () => {
  it('plays with arrows and letters, and shows moves beside the fewest', async () => {
    const game = await mount('maze-game', { maze: MAZE });
    game.focus();
    await press('Enter', 'ArrowUp', 'u', 'ArrowUp');
    expect(await shown(game)).to.equal('You cannot go that way! Moves: 2.');
    await press('d', 'U', 'r', 'ArrowRight', 'u', 'u', 'r', 'r');
    expect(await shown(game))
      .to.contain('Congratulations')
      .and.contain('Moves: 10. Fewest possible: 8.');
    await pressWith('Control', 'z');
    expect(game.state).to.include({ status: 'playing', moves: 9 });
  });

  it('plays with the mouse, on the arrows and on the buttons', async () => {
    const game = await mount('maze-game', { maze: MAZE });
    await activate(game, 'Start');
    for (const point of [
      [3, 0],
      [2, 0],
      [2, 1],
      [2, 2],
      [1, 2],
      [0, 2],
    ])
      await click(cell(game, ...point));
    for (const name of ['Move right', 'Move right']) await activate(game, name);
    expect(game.state.status).to.equal('finished');
    await activate(game, 'New maze');
    expect(game.state).to.include({ status: 'intro', rows: 9, cols: 9 });
  });

  it('gives nothing away about unseen cells', async () => {
    const games = [await mount('maze-game'), await mount('maze-game')];
    games.forEach((game, index) =>
      Object.assign(game, { maze: index ? MAZE : MAZE.replace('1 0 1 1 1', '1 0 0 0 0') }).begin(),
    );
    await games[1].updateComplete;
    expect(games[0].shadowRoot.innerHTML).to.equal(games[1].shadowRoot.innerHTML);
    games[1].reveal = true;
    await games[1].updateComplete;
    expect([cell(games[1], 3, 2).ariaLabel, cell(games[1], 0, 0).ariaLabel]).to.deep.equal([
      'Row 3, column 2: corridor.',
      'Row 0, column 0: wall.',
    ]);
  });

  it('counts each hint once, and owns up to them at the finish', async () => {
    const game = await mount('maze-game', { maze: MAZE });
    game.begin();
    await activate(game, 'Hint');
    await press('h');
    expect(await heard(game)).to.equal('Hint: go up.');
    for (let way; (way = game.hint());) game.move(way);
    game.load(game.save());
    expect(await shown(game)).to.contain('Hints used: 8.');
  });

  it('reads src, a UTF-16 file included, and lets inline text win', async () => {
    const utf16 = Uint16Array.from(`\ufeff${MAZE}`, (character) => character.charCodeAt(0));
    const game = await mount('maze-game', { src: urlOf(utf16) });
    expect(game.state.rows).to.equal(5);
    game.maze = 'S.\n.E';
    expect(game.state.rows).to.equal(2);
  });

  it('takes the latest src when an earlier one is still on its way', async () => {
    const game = await mount('maze-game');
    game.src = urlOf(MAZE);
    const { ready } = game;
    game.src = urlOf('S..\n..E');
    await ready;
    expect(game.state).to.include({ rows: 2, cols: 3 });
  });

  it('names a src that fails, and keeps the game', async () => {
    const game = await mount('maze-game', { maze: MAZE });
    for (const [src, words] of [
      ['/no-such-maze.txt', /no-such-maze\.txt.*404/],
      [urlOf('<html>Log in'), /web page/],
      [urlOf(''), /no rows/],
    ]) {
      await Object.assign(game, { maze: null, src }).ready;
      expect(game.error).to.match(words);
      expect(game.state.rows).to.equal(5);
    }
  });

  it('offers other conventions for a dropped file in one click', async () => {
    const game = await mount('maze-game');
    drop(game, '0 1 1\n0 0 1\n1 0 0');
    await until(() => game.error);
    expect(game.state.rows).to.equal(9);
    await activate(game, 'Read it that way');
    expect([game.error, game.board]).to.deep.equal([null, 'X##\n###\n###']);
  });

  it('refuses a file past the limit without reading it', async () => {
    const game = await mount('maze-game');
    drop(game, new Uint8Array(2 ** 24 + 1));
    await until(() => game.error);
    expect(game.error).to.contain('16 MB');
  });

  it('makes a maze of the size in its settings', async () => {
    const game = await mount('maze-game', { labels: '' });
    await activate(game, 'More');
    await fillIn(game, 'Columns', '4');
    expect([game.state.cols, game.cols, all(game, '.across span').length]).to.deep.equal([4, 4, 4]);
  });

  for (const [side, marker] of [
    [51, '.overlay .cursor'],
    [50, '[role=gridcell].cursor'],
  ]) {
    it(`keeps the player in view in a ${side} × ${side} maze`, async () => {
      const game = await mount('maze-game', {
        rows: side,
        cols: side,
        seed: 'view',
        style: 'width: 320px',
      });
      const isInView = () => {
        const [board, player] = [one(game, '.board'), one(game, marker)].map((node) =>
          node.getBoundingClientRect(),
        );
        return (
          player.left >= board.left - 1 &&
          player.right <= board.right + 1 &&
          player.top >= board.top - 1 &&
          player.bottom <= board.bottom + 1
        );
      };
      game.begin();
      await until(isInView);
      for (let way, moves = 0; (way = game.hint()); moves++) {
        game.move(way);
        if (moves % 25) continue;
        await game.updateComplete;
        expect(isInView()).to.equal(true);
      }
      expect(game.state.status).to.equal('finished');
    });
  }
});

it('<maze-game> shows a given maze’s size in its menu, and keeps the side that is not changed', async () => {
  const game = await mount('maze-game', { maze: '1 1 1 1\n'.repeat(3) });
  await activate(game, 'More');
  expect(['Rows', 'Columns'].map((name) => control(game, name).value)).to.deep.equal(['3', '4']);
  await fillIn(game, 'Rows', '5');
  expect(game.state).to.include({ rows: 5, cols: 4 });
});
