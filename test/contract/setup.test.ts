import { expect } from 'chai';
import '../../components/gridplay.js';
import { MazeEditor } from '../../components/tools/maze-editor/index.js';
import { createFire, createMaze, createWaldo } from '../../models/index.js';
import { LANDSCAPE, MAZE } from '../fixtures/examples.js';
import { drop, fillIn, mount, until, urlOf } from '../support/dom.js';
import { SAMPLES } from '../support/samples.js';

const setAll = (element, attributes) =>
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));

describe('properties follow a loaded code', () => {
  const FIRE = {
    size: 7,
    density: 0.5,
    type1Fraction: 0.25,
    ignition: '6,6',
    maxSteps: 9,
    type1Needs: 2,
    type1Burns: 3,
    type2Needs: 4,
    type2Burns: 5,
    neighbors: 8,
  };

  for (const [tag, create, settings] of [
    ['maze-game', createMaze, { rows: 5, cols: 7, generator: 'prim' }],
    ['forest-fire', createFire, FIRE],
    ['waldo-game', createWaldo, { opponent: 'computer', clues: 'distance' }],
  ]) {
    it(`in <${tag}>, without that starting a new game`, async () => {
      const code = create(settings).save();
      const called = await mount(tag);
      called.load(code);
      for (const game of [called, await mount(tag, { code })]) {
        await game.updateComplete;
        expect(game).to.include(settings);
        expect(game.save()).to.equal(code);
      }
    });
  }

  it('but never give away Waldo’s seat', async () => {
    const game = await mount('waldo-game', { code: createWaldo({ hideAt: 'A 1' }).save() });
    expect([game.state.status, game.hideAt]).to.deep.equal(['setup', undefined]);
  });

  it('and a landscape that is opened next burns by those rules', async () => {
    const game = await mount('forest-fire', { code: createFire({ neighbors: 8 }).save() });
    drop(game, LANDSCAPE);
    await until(() => game.state.rows === 4);
    expect(game.neighbors).to.equal(8);
  });

  it('and an ignition that came with it does not block a smaller forest', async () => {
    const [resized, opened] = [await mount('forest-fire'), await mount('forest-fire')];
    for (const game of [resized, opened]) game.load(createFire(FIRE).save());
    resized.size = 4;
    drop(opened, LANDSCAPE);
    await until(() => opened.error || opened.state.rows === 4);
    for (const game of [resized, opened]) {
      expect([game.error, game.state.rows, game.ignition]).to.deep.equal([null, 4, 'top-row']);
    }
  });
});

describe('properties that are set before the script loads', () => {
  let count = 0;
  function upgraded(Element, properties) {
    const tag = `late-element-${++count}`;
    const element = document.body.appendChild(
      Object.assign(document.createElement(tag), properties),
    );
    customElements.define(tag, class extends Element {});
    return element;
  }

  for (const more of [{}, { rows: 7, seed: 'a' }, { src: urlOf('2 2 1 1 1 1') }]) {
    it(`give the editor its value, beside {${Object.keys(more)}}`, async () => {
      const editor = upgraded(MazeEditor, { value: MAZE, ...more });
      await editor.updateComplete;
      await editor.ready;
      expect([editor.value, Object.hasOwn(editor, 'value')]).to.deep.equal([MAZE, false]);
      editor.value = 'nonsense';
      expect(editor.error).to.be.a('string');
      editor.undo();
      expect(editor.value).to.equal(MAZE);
    });
  }

  it('give a game its set-up', () => {
    const game = upgraded(customElements.get('forest-fire'), { size: 5, seed: 'a', view: 'text' });
    expect([game.save(), game.view]).to.deep.equal([
      createFire({ size: 5, seed: 'a' }).save(),
      'text',
    ]);
  });
});

const KEPT = [
  ...SAMPLES.map(({ tag, attributes, lines }) => ({
    tag,
    attributes,
    work: (game, amount) => lines.slice(0, amount).forEach((line) => game.enter(line)),
    read: (game) => game.save(),
  })),
  {
    tag: 'maze-editor',
    attributes: {},
    work: (editor, amount) => (editor.value = `${MAZE}${'\n'.repeat(amount)}oops`),
    read: (editor) => editor.value,
  },
];

for (const { tag, attributes, work, read } of KEPT) {
  describe(`<${tag}> in a single-page app`, () => {
    const week = (name) => ({ persist: name, seed: name });
    const visit = (setup) => mount(tag, { ...attributes, ...setup });
    async function leaveWork(setup) {
      const element = await visit(setup);
      work(element, 3);
      element.remove();
      return read(element);
    }

    it('resumes the stored work when its key and set-up change, and keeps that of the old key', async () => {
      const second = await leaveWork(week('w2'));
      const element = await visit(week('w1'));
      work(element, 2);
      const first = read(element);
      setAll(element, week('w2'));
      await element.updateComplete;
      expect(read(element)).to.equal(second);
      expect(read(await visit(week('w2')))).to.equal(second);
      setAll(element, week('w1'));
      expect(read(element)).to.equal(first);
    });

    it('does so when the key changes first', async () => {
      const stored = await leaveWork(week('w2'));
      const element = await visit(week('w1'));
      await Object.assign(element, { persist: 'w2' }).updateComplete;
      await Object.assign(element, { seed: 'w2' }).updateComplete;
      expect(read(element)).to.equal(stored);
    });

    it('does so when the key alone changes', async () => {
      const stored = await leaveWork({ persist: 'w2' });
      const element = await visit({ persist: 'w1' });
      work(element, 2);
      const first = read(element);
      element.persist = 'w2';
      expect(read(element)).to.equal(stored);
      expect(read(await visit({ persist: 'w1' }))).to.equal(first);
    });

    it('keeps work that has no key yet when it is given one', async () => {
      await leaveWork({ persist: 'k' });
      const element = await visit({});
      work(element, 2);
      const onScreen = read(element);
      element.persist = 'k';
      expect(read(element)).to.equal(onScreen);
    });
  });
}

describe('a single-page app finds the stored game', () => {
  async function leaveSteps(attributes) {
    const game = await mount('forest-fire', attributes);
    for (let step = 0; step < 3; step++) game.nextStep();
    game.remove();
  }

  it('after the student has changed a setting in another week', async () => {
    await leaveSteps({ persist: 'w2', seed: 'w2' });
    const game = await mount('forest-fire', { persist: 'w1', seed: 'w1' });
    await fillIn(game, 'Size', 5);
    expect(game.size).to.equal(5);
    setAll(game, { persist: 'w2', seed: 'w2' });
    expect([game.state.step, game.size]).to.deep.equal([3, 12]);
  });

  it('when the new week’s file has to be fetched, whatever is played meanwhile', async () => {
    const second = { persist: 'w2', src: urlOf(LANDSCAPE), ignition: '0,0' };
    await leaveSteps(second);
    const game = await mount('forest-fire', { persist: 'w1' });
    setAll(game, second);
    game.nextStep();
    await game.ready;
    expect([game.state.step, game.state.rows]).to.deep.equal([3, 4]);
  });
});
