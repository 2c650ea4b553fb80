import { expect } from 'chai';
import '../../components/tools/fire-lab/index.js';
import { activate, all, click, fillIn, mount, one, placeIn, shown, until } from '../support/dom.js';
import { sendMouse } from '../support/input.js';

const lab = (more = {}) =>
  mount('fire-lab', {
    size: '40',
    densities: '0.5 0.9',
    'type1-fraction': '1',
    trials: '900',
    seed: 'lab',
    ...more,
  });

describe('<fire-lab>', () => {
  it('gives identical rows on the main thread and on any number of workers', async () => {
    const element = await lab();
    const runs = [];
    for (const workers of [0, 1, 3]) runs.push(await Object.assign(element, { workers }).run());
    expect(runs[0].map(({ density, trials }) => [density, trials])).to.deep.equal([
      [0.5, 900],
      [0.9, 900],
    ]);
    expect(runs[0][1].crossed).to.include({ mean: 1, high: 1 });
    expect(runs.slice(1)).to.deep.equal([runs[0], runs[0]]);
    expect(await shown(element, '.status')).to.contain(
      'Half the fires cross at a density of about 0.',
    );
    expect([all(element, 'tbody tr').length, all(element, '.legend li').length]).to.deep.equal([
      2, 3,
    ]);
  });

  it('says how long a long sweep will take, and Cancel keeps the rows so far', async () => {
    const element = await lab({ trials: '10000000' });
    const run = element.run();
    await until(() => /About \d+ (minutes|hours) to go/.test(one(element, '.status').textContent));
    await activate(element, 'Cancel');
    const rows = await run;
    // A density has no row until its first batch is back.
    const kept = rows.reduce((sum, { trials }) => sum + trials, 0);
    expect(kept).to.be.within(1, 9_999_999);
    expect(await shown(element, '.status')).to.contain(`Trials kept: ${kept} of`);
  });

  it('opens one of a point’s own forests', async () => {
    const element = await lab({ trials: '1' });
    const rows = await element.run();
    await until(() => one(element, '.u-over')?.offsetWidth);
    await click(one(element, '.u-over'), 0.9, 0.5);
    await until(() => one(element, 'forest-fire'));
    const forest = one(element, 'forest-fire');
    await forest.completeRun();
    expect(forest.state.burnedType1).to.equal(rows[1].burnedType1.mean).and.be.above(0);
  });

  it('names a run by the rules that differ, and gives a point’s values under the pointer', async () => {
    const element = await lab({ trials: '5' });
    await element.run();
    await Object.assign(element, { neighbors: 8 }).run();
    await until(() => one(element, '.u-over')?.offsetWidth);
    expect(all(element, '.legend li').map((name) => /Neighbours 8/.test(name.textContent))).to.eql([
      true,
      false,
    ]);
    one(element, '.u-over').scrollIntoView();
    await sendMouse({ type: 'move', position: placeIn(one(element, '.u-over'), 0.9, 0.5) });
    expect(await shown(element, '.readout')).to.equal('Density 0.9: 1.000 (0.566 to 1.000)');
  });

  it('names a bad field and its range at once, and runs nothing', async () => {
    const element = await lab();
    await fillIn(element, 'Trials per density', '0');
    expect(await shown(element, '[role=alert]'))
      .to.contain('trials is "0"')
      .and.contain('1 to 10000000');
    expect(await element.run()).to.deep.equal([]);
    await fillIn(element, 'Trials per density', '2');
    expect([element.error, one(element, '[role=alert]')]).to.deep.equal([null, null]);
  });

  it('runs a preset from its button', async () => {
    const element = await lab();
    await activate(element, '4 × 4 table');
    await until(() => one(element, '.status').textContent.includes('Finished'));
    expect(
      parseFloat(one(element, 'tbody tr:last-child td:nth-of-type(2)').textContent),
    ).to.be.closeTo(4.127, 0.3);
  });
});
