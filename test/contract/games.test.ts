import { expect } from 'chai';
import '../../components/gridplay.js';
import { CODES_V1 } from '../fixtures/codes-v1.js';
import { PINNED_GAMES } from '../fixtures/pinned.js';
import {
  activate,
  all,
  cell,
  control,
  drop,
  fillIn,
  mount,
  one,
  placeIn,
  press,
  record,
  shown,
  typeLine,
  until,
} from '../support/dom.js';
import { sendMouse } from '../support/input.js';
import { SAMPLES } from '../support/samples.js';

for (const { tag, attributes, lines, end, bad } of SAMPLES) {
  const start = (more = {}) => mount(tag, { ...attributes, ...more });
  async function midGame(more = {}) {
    const game = await start(more);
    const opening = game.text;
    for (const line of lines.slice(0, 3)) game.enter(line);
    await game.updateComplete;
    expect(game.text, 'the screen in mid-game').not.to.equal(opening);
    return game;
  }
  /** `undo()` alone would not show this, since it is also false when there is no game. */
  async function expectFreshGame(game, more = {}) {
    expect([game.error, game.undo()]).to.deep.equal([null, false]);
    expect(game.state)
      .to.be.an('object')
      .and.deep.equal((await start(more)).state);
  }

  describe(`<${tag}>`, () => {
    it('rings a marked cell, which is no part of the game, and tells of the pointed one', async () => {
      const game = await midGame();
      const [code, points] = [game.save(), record(game, 'game-point')];
      game.markedCell = { row: 1, col: 0 };
      await game.updateComplete;
      expect(placeIn(one(game, '.marked'))).to.deep.equal(placeIn(cell(game, 1, 0)));
      for (const outside of [null, { row: 99, col: 0 }, { row: 'x' }]) {
        game.markedCell = outside;
        await game.updateComplete;
        expect(one(game, '.marked')).to.equal(null);
      }
      await sendMouse({ type: 'move', position: placeIn(cell(game, 0, 1)) });
      expect([points.at(-1), game.pointedCell]).to.deep.equal([
        { row: 0, col: 1 },
        { row: 0, col: 1 },
      ]);
      await sendMouse({ type: 'move', position: [0, 0] });
      expect([game.pointedCell, game.save()]).to.deep.equal([null, code]);
    });

    it('gives a game from a bare tag, and takes no focus', async () => {
      const game = await mount(tag);
      expect([game.error, typeof game.state.status, document.activeElement]).to.deep.equal([
        null,
        'string',
        document.body,
      ]);
      expect(localStorage).to.have.length(0);
    });

    it('applies a pending set-up as soon as it is read, even outside the page', () => {
      const game = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      for (const line of lines) game.enter(line);
      expect(game.state.status).to.equal(end);
    });

    it('plays to the end in the text view, with real keys', async () => {
      const game = await start({ view: 'text' });
      game.focus();
      for (const line of lines) await typeLine(line);
      expect(game.state.status).to.equal(end);
      expect(one(game, 'pre').textContent).to.equal(game.text);
    });

    it('tells of each change, and of the finish only when a move makes it', async () => {
      const game = await start();
      const [changes, finishes] = [record(game, 'game-change'), record(game, 'game-finish')];
      for (const line of ['nonsense', ...lines].slice(tag === 'maze-game' ? 1 : 0))
        game.enter(line);
      expect(changes).to.have.length(lines.length);
      game.undo();
      game.redo();
      game.load(game.save());
      expect(changes).to.have.length(lines.length + 3);
      expect(finishes).to.deep.equal([game.state]);
    });

    it('restarts the same game', async () => {
      const game = await midGame();
      game.restart();
      expect(game.text).to.equal((await start()).text);
    });

    it('keeps the game when its look changes, and starts anew when its set-up does', async () => {
      const game = await midGame();
      const { text } = game;
      Object.assign(game, {
        view: 'text',
        theme: 'dark',
        controls: 'none',
        labels: true,
        messages: {},
        persist: 'k',
      });
      expect(game.text).to.equal(text);
      game.seed = 'another';
      await expectFreshGame(game, { seed: 'another' });
    });

    for (const [name, value] of [
      bad,
      ['view', 'side'],
      ['controls', 'history every'],
      ['theme', 'pink'],
      ['messages', '{oops'],
      ['code', 'x'],
    ]) {
      it(`refuses ${name}="${value}" in words, and keeps the game`, async () => {
        const game = await midGame();
        const [{ text }, errors] = [game, record(game, 'game-error')];
        game.setAttribute(name, value);
        expect(await shown(game, '[role=alert]'))
          .to.contain(name)
          .and.equal(game.error);
        expect([errors, game.text]).to.deep.equal([[{ message: game.error }], text]);
        game.removeAttribute(name);
        expect(game.error).to.equal(null);
      });
    }

    it('has no game after a bad first set-up, and offers a standard one', async () => {
      const game = await start({ [bad[0]]: bad[1] });
      expect([game.state, game.text, game.save(), game.undo()]).to.deep.equal([
        null,
        '',
        '',
        false,
      ]);
      await activate(game, 'Play a standard game');
      expect(game.state).not.to.equal(null);
    });

    it('loads a saved game from a call, an attribute, a paste and a dropped file', async () => {
      const source = await midGame();
      const code = source.save();
      source.remove();
      const pasted = await mount(tag);
      await activate(pasted, 'More');
      Object.assign(one(pasted, '.pasted'), { value: code });
      await activate(pasted, 'Open pasted text');
      const [called, given, dropped] = [
        await mount(tag),
        await mount(tag, { code }),
        await mount(tag),
      ];
      expect(called.load(code)).to.equal(true);
      drop(dropped, `${code}\r\n`);
      await until(() => dropped.text === source.text);
      for (const game of [called, given, pasted]) expect(game.text).to.equal(source.text);
    });

    it('keeps the game when a code is refused', async () => {
      const game = await midGame();
      const code = game.save();
      expect([game.load(code.slice(0, -9)), game.save()]).to.deep.equal([false, code]);
      expect(game.error).to.contain('cut off');
      expect(game.load(CODES_V1.find((saved) => saved.tag !== tag).code)).to.equal(false);
      expect(game.error).to.contain('another game');
    });

    it('resumes with persist, says so, and offers a fresh game', async () => {
      const { text } = await midGame({ persist: 'week 1' });
      document.body.replaceChildren();
      const game = await start({ persist: 'week 1' });
      expect(game.text).to.equal(text);
      expect(await shown(game)).to.contain('resumed');
      await activate(game, 'Start a fresh game');
      await expectFreshGame(game);
    });

    it('lets a changed set-up win over a stored game', async () => {
      await midGame({ persist: 'k' });
      expect(localStorage).to.have.length(1);
      await expectFreshGame(await start({ persist: 'k', seed: 'changed' }), { seed: 'changed' });
    });

    it('leaves a stored game from a newer version untouched', async () => {
      await midGame({ persist: 'k' });
      const key = `gridplay:${tag}:k`;
      const newer = localStorage.getItem(key).replace('gp1', 'gp7');
      expect(newer).to.contain('gp7');
      localStorage.setItem(key, newer);
      const game = await midGame({ persist: 'k' });
      expect([game.error, localStorage.getItem(key)]).to.deep.equal([null, newer]);
    });

    it('plays on when storage is damaged or full', async () => {
      localStorage.setItem(`gridplay:${tag}:k`, '{"code":5');
      for (let size = 2 ** 23, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
      const game = await midGame({ persist: 'k' });
      expect([game.error, game.undo()]).to.deep.equal([null, true]);
    });

    it('scrubs and replays on the timeline', async () => {
      const game = await midGame();
      const { text } = game;
      await activate(game, 'More');
      control(game, 'Timeline').focus();
      await press('Home');
      expect(game.text).to.equal((await start()).text);
      await activate(game, 'Replay');
      await until(() => game.text === text && control(game, 'Replay'));
    });

    it('goes on from an earlier point, except in Waldo', async () => {
      const game = await midGame();
      await activate(game, 'More');
      await fillIn(game, 'Timeline', 1);
      game.enter(lines[tag === 'waldo-game' ? 3 : 1]);
      await game.updateComplete;
      expect(control(game, 'Timeline').max).to.equal(tag === 'waldo-game' ? '4' : '2');
    });

    it('reads a flag that says "false" as false', async () => {
      expect((await start({ labels: 'false' })).labels).to.equal(false);
      expect((await start({ labels: 'true' })).labels).to.equal(true);
    });

    it('shows only the extras that are asked for', async () => {
      const game = await midGame();
      expect(all(game, '.extras button')).not.to.have.length(0);
      await Object.assign(game, { controls: 'none' }).updateComplete;
      expect(all(game, '.extras button')).to.have.length(0);
      expect(all(game, '[part=controls] button')).not.to.have.length(0);
      game.controls = 'view';
      expect(await shown(game, '.extras')).to.equal('Board Text');
      await activate(game, 'Text');
      expect(one(game, 'pre').textContent).to.equal(game.text);
    });

    it('draws its cells in the page’s colour scheme, or in its own theme', async () => {
      const game = await start({ style: 'color-scheme: dark' });
      const fills = () =>
        all(game, '.board path')
          .map((path) => getComputedStyle(path).fill)
          .join();
      const dark = fills();
      await Object.assign(game, { theme: 'light' }).updateComplete;
      expect(fills()).not.to.equal(dark).and.not.to.contain('rgb(0, 0, 0)');
      await Object.assign(game, { theme: 'dark' }).updateComplete;
      expect(fills()).to.equal(dark);
    });

    it('does not jump as messages come and go', async () => {
      const game = await midGame();
      const boxes = () =>
        [game, one(game, '.board')].map((node) => node.getBoundingClientRect().toJSON());
      const before = boxes();
      game.enter('nonsense');
      game.load('nonsense');
      expect(await shown(game, '[role=alert]')).to.contain('not a Gridplay save code');
      expect(boxes()).to.deep.equal(before);
    });

    it('keeps markup in its input as text', async () => {
      const markup = '<img src=x onerror=alert(1)>';
      const game = await start({ messages: JSON.stringify({ dismiss: markup }), view: 'text' });
      game.enter(markup);
      game.setAttribute(bad[0], markup);
      expect(await shown(game, '[role=alert]')).to.contain(markup);
      expect(one(game, 'img')).to.equal(null);
    });
  });
}

describe('in every browser', () => {
  it('pinned seeds give the pinned games', () => {
    for (const { tag, setup, lines, board } of PINNED_GAMES) {
      const game = Object.assign(document.createElement(tag), setup);
      for (const line of lines.split(',')) game.enter(line);
      expect(game.board.split('\n')).to.deep.equal(board);
    }
  });

  it('version-1 codes open, and are saved as they came', () => {
    for (const { tag, code, text } of CODES_V1) {
      const game = document.createElement(tag);
      expect([game.load(code), game.text, game.save()]).to.deep.equal([true, text, code]);
    }
  });

  it('a game that version 1 left in storage resumes', async () => {
    const { code, text } = CODES_V1[0];
    localStorage.setItem(
      'gridplay:maze-game:k',
      JSON.stringify({ code, setup: '17wq6aw', link: '' }),
    );
    expect((await mount('maze-game', { persist: 'k', rows: '7' })).text).to.equal(text);
  });
});
