import { expect } from 'chai';
import '../../components/gridplay.js';
import '../../components/tools/output-check/index.js';
import { createFire, createWaldo } from '../../models/index.js';
import { LANDSCAPE, MAZE, WALDO } from '../fixtures/examples.js';
import { activate, all, drop, fillIn, heard, mount, one, shown, until } from '../support/dom.js';

const OUTPUT = '#####\n#####\n#####\n#####\nX####\n\n#####\n#####\n#####\nX####\n.####\n';

async function withGame(tag, attributes = {}) {
  const checker = await mount('output-check', { for: 'game' });
  return [checker, await mount(tag, { id: 'game', ...attributes })];
}

describe('<output-check>', () => {
  it('passes the output of the game that was played, until that game changes', async () => {
    const [checker, game] = await withGame('maze-game', { maze: MAZE });
    game.begin();
    game.move('up');
    drop(checker, OUTPUT);
    await until(() => one(checker, '.verdict.passed'));
    game.move('up');
    await checker.updateComplete;
    expect(one(checker, '.verdict')).to.equal(null);
    expect(checker.check(OUTPUT).firstDifference).to.include({ board: 2, row: null, col: null });
  });

  it('marks the cell on both sides, and says the difference in words', async () => {
    const [checker, game] = await withGame('maze-game', { maze: MAZE });
    game.begin();
    game.move('up');
    await fillIn(
      checker,
      'Your program’s output: paste it, or drop its file here',
      `<img src=x>\n${OUTPUT.replace('.####', '< # # # #')}`,
    );
    await activate(checker, 'Check');
    expect(all(checker, 'mark').map((mark) => mark.textContent)).to.deep.equal(['.', '<']);
    expect(await heard(checker)).to.contain('after "U", row 4, column 0 should be "."');
    expect(one(checker, 'img')).to.equal(null);
  });

  for (const [tag, fields, model] of [
    [
      'forest-fire',
      { 'Your landscape (empty keeps the game’s)': LANDSCAPE, Ignition: '0,0', Neighbours: '8' },
      createFire({ landscape: LANDSCAPE, ignition: '0,0', neighbors: 8 }),
    ],
    [
      'waldo-game',
      { 'Where Waldo was found': 'c2', 'Who began': '1' },
      createWaldo({ ...WALDO, rows: null, seats: null }),
    ],
  ]) {
    it(`plays a student’s own ${tag} from what they typed`, async () => {
      const lines = tag === 'waldo-game' ? ['4', '3', 'A 1', 'C 2'] : ['', 'completeRun'];
      const [checker, game] = await withGame(tag);
      await activate(checker, 'Not played here? Copy the game from your own program');
      for (const [name, value] of Object.entries(fields)) await fillIn(checker, name, value);
      await fillIn(checker, 'The lines that you typed into your program', lines.join('\n'));
      await activate(checker, 'Play these lines');
      for (const line of lines) model.enter(line);
      expect(game.text).to.equal(model.text);
      expect(checker.check(model.text).match).to.equal(true);
    });
  }

  it('says when there is no such game', async () => {
    const checker = await mount('output-check', { for: 'nobody' });
    expect(checker.check(OUTPUT).match).to.equal(false);
    expect(await shown(checker, '[role=alert]')).to.contain('"nobody"');
  });
});
