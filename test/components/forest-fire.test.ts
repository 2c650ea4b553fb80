import { sendMouse } from '../support/input.js';
import { expect } from 'chai';
import '../../components/games/forest-fire/index.js';
import { createFire } from '../../models/index.js';
import { LANDSCAPE } from '../fixtures/examples.js';
import {
  activate,
  cell,
  click,
  control,
  fillIn,
  frame,
  heard,
  mount,
  one,
  placeIn,
  press,
  record,
  shown,
  typeLine,
  until,
  urlOf,
} from '../support/dom.js';

const example = (more = {}) =>
  mount('forest-fire', { landscape: LANDSCAPE, ignition: '0,0', ...more });
const HUGE = { size: '2048', density: '1', 'type1-fraction': '1', ignition: '0,0' };

async function painted(game) {
  await game.updateComplete;
  await until(() => one(game, 'canvas').width !== 300);
  for (let frames = 0; frames < 3; frames++) await frame();
  return one(game, 'canvas');
}
const pixelsOf = (canvas) =>
  new Uint32Array(
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );

describe('<forest-fire>', () => {
  it('has the four buttons, click to ignite, and current counts', async () => {
    const game = await example();
    await activate(game, 'Next step');
    await click(cell(game, 3, 0));
    expect(await shown(game, '.counts')).to.match(/Step 1 .*Live 9 .*Burning 4 .*Burned 0/);
    await activate(game, 'Complete run');
    expect(await shown(game, '.counts')).to.match(
      /Step 7 .*Burned 12 ?Type 1 burned 9 ?Type 2 burned 3/,
    );
    await activate(game, 'Quit');
    expect(await shown(game)).to.contain('ended');
    await activate(game, 'Start new run');
    expect(game.state).to.include({ rows: 12, step: 0 });
  });

  it('says why a tree under the pointer has not caught fire', async () => {
    const game = await example();
    await game.enter('completeRun');
    await sendMouse({ type: 'move', position: placeIn(cell(game, 1, 3)) });
    expect(await shown(game)).to.contain(
      'live type-2 tree. Too few neighbours burned at once: 1, needed: 2.',
    );
  });

  it('takes its fields, and refuses a bad one without losing the run', async () => {
    const game = await mount('forest-fire');
    await activate(game, 'More');
    for (const [name, value] of [
      ['Size', '5'],
      ['Density', '1'],
      ['Type-1 fraction', '1'],
      ['Step limit', '2'],
    ])
      await fillIn(game, name, value);
    await game.completeRun();
    expect(game.state).to.include({ status: 'stopped', rows: 5, live: 10 });
    expect(await shown(game)).to.contain('step limit of 2');
    await fillIn(game, 'Density', '7');
    expect([
      game.error.includes('"7"'),
      control(game, 'Density').value,
      game.state.step,
    ]).to.deep.equal([true, '1', 2]);
    await fillIn(game, 'Step limit', '');
    expect(game.state).to.include({ status: 'burning', step: 2 });
  });

  it('reads a decimal comma, refuses one in a whole number, and steps with the arrow keys', async () => {
    const game = await mount('forest-fire');
    await activate(game, 'More');
    for (const [name, typed] of [
      ['Density', '0,1'],
      ['Size', '1,5'],
    ]) {
      control(game, name).focus();
      control(game, name).select();
      await typeLine(typed);
    }
    expect([game.density, game.size, game.error.includes('"1,5"')]).to.deep.equal([0.1, 12, true]);
    control(game, 'Density').focus();
    await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown');
    expect(game.density).to.equal(0.12);
  });

  it('shows the size of a given landscape', async () => {
    const square = control(await example({ landscape: '1 1 1\n1 1 1\n1 1 1' }), 'Size');
    const wide = control(await example({ landscape: '1 1 1\n1 1 1' }), 'Size');
    expect([square.value, wide.value, wide.placeholder]).to.deep.equal(['3', '', '2×3']);
  });

  it('says that a tree catches fire next only while the run goes on', async () => {
    const game = await example({ landscape: '1 1 1\n1 1 1' });
    game.focus();
    await press('ArrowRight');
    expect(await shown(game)).to.contain('catches fire next');
    game.quit();
    expect(await shown(game)).to.contain('would have caught');
  });

  it('keeps the run when max-steps changes, even to something bad', async () => {
    const game = await example({ 'max-steps': '2' });
    await game.completeRun();
    game.setAttribute('max-steps', 'soon');
    expect([game.error.includes('max-steps'), game.state.status]).to.deep.equal([true, 'stopped']);
    game.setAttribute('max-steps', '4');
    await game.completeRun();
    expect([game.error, game.state.step]).to.deep.equal([null, 4]);
  });

  it('starts once a bad max-steps is mended', async () => {
    const game = await example({ 'max-steps': 'soon' });
    game.maxSteps = 3;
    expect([game.error, game.state.rows]).to.deep.equal([null, 4]);
  });

  it('reads a landscape from src', async () => {
    expect(
      (await mount('forest-fire', { src: urlOf(LANDSCAPE), ignition: 'none' })).board,
    ).to.equal(LANDSCAPE.trim());
  });

  it('plays by itself, takes clicks meanwhile, and speaks only a summary', async () => {
    const game = await mount('forest-fire', {
      size: '14',
      density: '1',
      'type1-fraction': '1',
      ignition: '0,0',
    });
    await activate(game, 'More');
    await fillIn(game, 'Speed', '4');
    await activate(game, 'Play');
    game.ignite(13, 13);
    const spoken = new Set();
    while (game.state.status === 'burning') spoken.add(await frame().then(() => heard(game)));
    expect(game.state.step).to.be.within(13, 26);
    expect(spoken.size).to.be.at.most(2);
    expect(await heard(game)).to.contain('The fire is out');
    expect(one(game, '.chart .burned').getAttribute('d').split(' ')).to.have.length(
      2 * (game.state.step + 1),
    );
  });

  it('pauses', async () => {
    const game = await mount('forest-fire', { size: '50', density: '1', 'type1-fraction': '1' });
    await activate(game, 'Play');
    await until(() => game.state.step);
    await activate(game, 'Pause');
    const changes = record(game, 'game-change');
    await new Promise((resolve) => setTimeout(resolve, 600));
    expect([changes, game.state.status]).to.deep.equal([[], 'burning']);
  });
});

describe('a huge <forest-fire>', () => {
  it('runs in slices with progress, and is still one undo and one finish', async () => {
    const game = await mount('forest-fire', HUGE);
    const finishes = record(game, 'game-finish');
    const run = game.completeRun();
    await game.updateComplete;
    expect(one(game, 'progress').max).to.equal(2048 ** 2);
    await run;
    expect(finishes.map(({ step, burned }) => [step, burned])).to.deep.equal([[4095, 2048 ** 2]]);
    game.undo();
    expect(game.state).to.include({ step: 0, burning: 1 });
  });

  it('takes a click in mid-run, in the step that it has reached', async () => {
    const game = await mount('forest-fire', HUGE);
    const run = game.completeRun();
    const { step } = game.state;
    expect(step).to.be.within(1, 4094);
    expect(game.ignite(2047, 2047)).to.equal(true);
    await run;
    const model = createFire({ ...HUGE, type1Fraction: 1 });
    while (model.state.step < step) model.nextStep();
    model.ignite(2047, 2047);
    model.completeRun();
    expect(game.state).to.deep.equal(model.state);
  });

  for (const [name, interrupt, status] of [
    ['Quit', (game) => game.quit(), 'quit'],
    ['Stop', (game) => control(game, 'Stop').click(), 'burning'],
    ['removal', (game) => game.remove(), 'burning'],
  ]) {
    it(`ends a Complete run on ${name}`, async () => {
      const game = await mount('forest-fire', HUGE);
      const run = game.completeRun();
      await game.updateComplete;
      interrupt(game);
      await run;
      expect(game.state.status).to.equal(status);
      expect(game.state.live).to.be.above(0);
    });
  }

  it('lights the tree under a click after zooming and panning', async () => {
    const game = await mount('forest-fire', { ...HUGE, ignition: 'none' });
    const canvas = await painted(game);
    game.focus();
    await press(...Array(10).fill('='), 'ArrowDown', 'ArrowRight', 'ArrowRight');
    expect(await heard(game)).to.contain('Row 1, column 2: live');
    await activate(game, 'Pan right');
    await activate(game, 'Pan left');
    const { width, height } = canvas.getBoundingClientRect();
    await click(canvas, (64 * 5.5) / width, (64 * 3.5) / height);
    await press('f');
    expect(await heard(game))
      .to.contain('Burning: 1')
      .and.contain('row 3, column 5');
  });

  it('pans on a drag, which lights nothing', async () => {
    const game = await mount('forest-fire', { ...HUGE, ignition: 'none' });
    const canvas = await painted(game);
    for (const name of ['Zoom in', 'Zoom in']) await activate(game, name);
    const left = () => parseFloat(one(game, '.cursor').style.left);
    const [before, [x, y]] = [left(), placeIn(canvas)];
    for (const input of [
      { type: 'move', position: [x, y] },
      { type: 'down' },
      { type: 'move', position: [x + 50, y] },
      { type: 'up' },
    ])
      await sendMouse(input);
    expect(left() - before).to.be.closeTo(50, 1);
    expect(game.state.burning).to.equal(0);
  });

  for (const zooms of [0, 1, 3]) {
    it(`paints step by step what it would paint afresh, after ${zooms} zooms`, async () => {
      const game = await mount('forest-fire', {
        size: '150',
        seed: 'paint',
        ignition: 'center',
        density: '1',
        'type1-fraction': '0.8',
        theme: 'light',
      });
      const canvas = await painted(game);
      for (let zoom = 0; zoom < zooms; zoom++) await activate(game, 'Zoom in');
      const start = pixelsOf(await painted(game));
      for (const action of [...Array(12).fill('nextStep'), 'undo', 'undo', 'nextStep']) {
        game[action]();
        await frame();
      }
      const stepped = pixelsOf(await painted(game));
      const differences = (a, b) => a.filter((pixel, index) => pixel !== b[index]).length;
      expect(differences(start, stepped)).to.be.above(100);
      document.body.append(game);
      await painted(game);
      expect(differences(pixelsOf(canvas), stepped)).to.equal(0);
    });
  }

  it('repaints when its canvas has lost its context', async () => {
    const canvas = await painted(await mount('forest-fire', { size: '99' }));
    const before = pixelsOf(canvas).join();
    canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height);
    canvas.dispatchEvent(new Event('contextrestored'));
    await until(() => pixelsOf(canvas).join() === before);
  });

  it('repaints when the page changes its colours', async () => {
    const game = await mount('forest-fire', {
      size: '99',
      density: '1',
      'type1-fraction': '1',
      ignition: 'none',
    });
    const canvas = await painted(game);
    game.style.setProperty('--gridplay-tree1', 'blue');
    await until(() => pixelsOf(canvas).includes(0xffff0000));
  });
});
