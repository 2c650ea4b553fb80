import { expect } from 'chai';
import { explainTree } from '../../../models/games/forest-fire/explanation.js';
import { countsCsv, landscapeCsv } from '../../../models/games/forest-fire/report.js';
import { createFire, loadGame } from '../../../models/index.js';
import { LANDSCAPE } from '../../fixtures/examples.js';
import { enterAll } from '../../support/properties.js';

const example = (setup = {}) => createFire({ landscape: LANDSCAPE, ignition: '0,0', ...setup });

const WHOLE_RUN = `\
* 1 1 0    * * 1 0    x x * 0    x x x 0    x x x 0    x x x 0    x x x 0    x x x 0
1 2 1 2    * 2 1 2    x * 1 2    x * * 2    x x x 2    x x x 2    x x x 2    x x x 2
0 1 2 1    0 1 2 1    0 1 2 1    0 * 2 1    0 x * 1    0 x * *    0 x x x    0 x x x
1 0 1 1    1 0 1 1    1 0 1 1    1 0 1 1    1 0 1 1    1 0 * 1    1 0 x *    1 0 x x`;

describe('the forest fire', () => {
  it('prints the assignment’s screen', () => {
    expect(enterAll(example(), ['']).text).to.equal(`* * 1 0
* 2 1 2
0 1 2 1
1 0 1 1

Step 1. Live: 10, burning: 3, burned: 0 (type 1: 0, type 2: 0).
Type nextStep, completeRun, startNewRun, ignite ROW COL, size N or quit.`);
  });

  it('burns the worked example step by step', () => {
    const game = example();
    for (let step = 0; step < 8; step++, game.nextStep()) {
      expect(game.board).to.equal(
        WHOLE_RUN.split('\n')
          .map((line) => line.split('    ')[step])
          .join('\n'),
      );
    }
    expect(game.state).to.deep.equal({
      status: 'out',
      rows: 4,
      cols: 4,
      step: 7,
      live: 2,
      burning: 0,
      burned: 11,
      burnedType1: 8,
      burnedType2: 3,
    });
  });

  it('lights a tree after the fire is out, in the same step', () => {
    const game = enterAll(example(), ['COMPLETERUN']);
    expect([
      game.ignite(0, 0),
      game.ignite(0, 3),
      game.ignite(9, 9),
      game.ignite(1, 3),
    ]).to.deep.equal([false, false, false, true]);
    expect(game.state).to.include({ status: 'burning', step: 7, burning: 1 });
  });

  it('takes a tree’s place as numbers or their text, and nothing in between', () => {
    const game = example();
    expect([game.ignite(0.5, 1), game.ignite(), game.ignite('3', '0')]).to.deep.equal([
      false,
      false,
      true,
    ]);
    expect(game.history.moves).to.have.length(1);
  });

  it('stops at the step limit, says why, and goes on when it is raised', () => {
    const game = enterAll(example({ maxSteps: 3 }), ['completeRun', 'nextStep', 'ignite 3 0']);
    expect(game.state).to.include({ status: 'stopped', step: 3, burning: 3 });
    expect(game.text).to.contain('step limit of 3');
    game.maxSteps = 5;
    game.completeRun();
    const copy = loadGame(game.save());
    expect(copy.state).to.include({ status: 'stopped', step: 5 });
    copy.undo();
    expect(copy.state).to.include({ status: 'burning', step: 3 });
  });

  it('ignores steps and clicks after Quit', () => {
    const game = enterAll(example(), ['', 'quit', '', 'completeRun', 'ignite 3 0']);
    expect(game.state).to.include({ status: 'quit', step: 1, burning: 3 });
    game.restart();
    expect(game.state).to.deep.equal(example().state);
  });

  it('starts a new random run with an empty history', () => {
    const game = enterAll(example({ ignition: '3,3' }), ['', 'Size 2']);
    expect(game.state).to.include({ rows: 2, step: 0, burning: 0 });
    expect(game.undo()).to.equal(false);
    expect(enterAll(game, ['size 5000']).text).to.match(
      /^The size must be a whole number from 1 to 2048/,
    );
  });

  it('goes on from the middle of a Complete run', () => {
    const game = enterAll(example(), ['completeRun']);
    game.history.seek(2);
    game.ignite(3, 0);
    expect(game.redo()).to.equal(false);
    expect(loadGame(game.save()).board).to.equal('x x * 0\nx * 1 2\n0 1 2 1\n* 0 1 1');
  });

  for (const [ignition, board] of [
    ['top-row', '* * * 0\n1 2 1 2\n0 1 2 1\n1 0 1 1'],
    ['left-column', '* 1 1 0\n* 2 1 2\n0 1 2 1\n* 0 1 1'],
    ['center', '2 1 1 0\n1 2 1 2\n0 1 * 1\n1 0 1 1'],
    ['none', LANDSCAPE.trim()],
    ['(0, 1)  0,3 0,1', '2 * 1 0\n1 2 1 2\n0 1 2 1\n1 0 1 1'],
  ]) {
    it(`lights ${ignition}`, () => expect(example({ ignition }).board).to.equal(board));
  }

  for (const [setup, message] of [
    [{ size: 'abc' }, /size is "abc".*1 to 2048/],
    [{ size: 2049 }, /2048/],
    [{ density: 7 }, /density is "7".*0 to 1/],
    [{ ignition: '0,12' }, /0,12.*off the grid.*0 to 11/],
    [{ ignition: 'everywhere' }, /top-row/],
    [{ neighbors: 6 }, /4, 8/],
    [{ type2Burns: 0 }, /type2-burns/],
    [{ maxSteps: -1 }, /max-steps/],
  ]) {
    it(`refuses ${JSON.stringify(setup)}`, () => expect(() => createFire(setup)).to.throw(message));
  }

  it('explains each tree', () => {
    const game = enterAll(example(), ['']);
    const why = (row, col) => explainTree(game.game, game.setup, row, col);
    expect(why(1, 1)).to.deep.equal(['whyWillCatch', { needs: 2, count: 2 }]);
    enterAll(game, ['ignite 3 0', 'completeRun']);
    expect([why(0, 0)[0], why(0, 3)[0]]).to.deep.equal(['whyPattern', 'whyNoTree']);
    expect(why(3, 0)).to.deep.equal(['whyClicked', { step: 1 }]);
    expect(why(2, 2)).to.deep.equal(['whyCaught', { step: 4, needs: 2, count: 2 }]);
    expect(why(1, 3)).to.deep.equal(['whyNeverEnough', { needs: 2, count: 1 }]);
  });

  it('reports its landscape and its counts as CSV', () => {
    const { forest } = enterAll(example(), ['', '']).game;
    expect(landscapeCsv(forest)).to.equal(LANDSCAPE.replaceAll(' ', ','));
    expect(countsCsv(forest)).to.equal(
      'step,live,burning,burned,burnedType1,burnedType2\n0,12,1,0,0,0\n1,10,3,0,0,0\n2,8,2,3,2,1\n',
    );
  });
});
