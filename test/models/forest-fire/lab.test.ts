import { expect } from 'chai';
import { PRESETS } from '../../../models/games/forest-fire/lab/presets.js';
import { Schedule } from '../../../models/games/forest-fire/lab/schedule.js';
import {
  estimateShare,
  halfCrossingDensity,
  rowsCsv,
} from '../../../models/games/forest-fire/lab/statistics.js';
import { readSweep, trialSetup } from '../../../models/games/forest-fire/lab/sweep.js';
import { runBatch } from '../../../models/games/forest-fire/lab/totals.js';
import { countClusters, runTrial } from '../../../models/games/forest-fire/lab/trial.js';
import { fireSetup } from '../../../models/games/forest-fire/setup.js';
import { createFire } from '../../../models/index.js';
import { gridsOf, holds } from '../../support/properties.js';
import { sized } from '../../support/size.js';

function sweep(options, cellsPerBatch = 1e6, order = (jobs) => jobs) {
  const schedule = new Schedule(readSweep({ seed: 'lab', ...options }), cellsPerBatch);
  const jobs = [];
  for (let job; (job = schedule.take());) jobs.push(job);
  for (const job of order(jobs)) schedule.record(job, runBatch(job.batch));
  return schedule.rows;
}

/** Means of 1,000 trials each; docs/forest-fire.md names the source. */
const PUBLISHED = {
  table4: [
    [0.185, 0.26],
    [0.689, 0.709],
    [1.481, 1.291],
    [2.467, 1.914],
    [4.127, 3.024],
  ],
  table8: [
    [0.375, 0.45],
    [1.415, 1.444],
    [3.007, 2.595],
    [5.663, 4.092],
    [10.27, 6.651],
  ],
};

describe('the fire lab', () => {
  for (const [preset, table] of Object.entries(PUBLISHED)) {
    it(`reproduces the published ${preset} within four standard errors`, () => {
      const rows = sweep(PRESETS[preset]);
      expect(rows).to.have.length(5);
      rows.forEach(({ burnedType1, burnedType2, trials }, index) =>
        [burnedType1, burnedType2].forEach(({ mean, low, high }, type) => {
          const errorOfTheirs = ((high - low) / 3.92) * Math.sqrt(trials / 1000);
          expect(mean).to.be.closeTo(table[index][type], 4 * errorOfTheirs);
        }),
      );
    });
  }

  it('finds the percolation threshold', () => {
    const rows = sweep({ ...PRESETS.threshold, ...sized({ trials: 40 }, {}) });
    expect(halfCrossingDensity(rows)).to.be.closeTo(0.5927, sized(0.006, 0.002));
  });

  it('gives the same rows however the trials are cut up and ordered', () => {
    const options = { size: 9, trials: 57, densities: '0.5, 0.9' };
    const rows = sweep(options);
    expect(rows.map(({ trials }) => trials)).to.deep.equal([57, 57]);
    expect(sweep(options, 900, (jobs) => jobs.reverse())).to.deep.equal(rows);
  });

  it('burns the forest that the game gives for the trial’s seed', () => {
    const setup = trialSetup(fireSetup({ seed: 'a', size: 20 }), 0.8, 3);
    const game = createFire({ seed: 'a/0.8/3', size: 20, density: 0.8 });
    game.completeRun();
    const { burnedType1, burnedType2 } = runTrial(setup);
    expect(game.state).to.include({ burnedType1, burnedType2 });
  });

  it('counts clusters as a flood fill does', () => {
    holds(300, gridsOf([0, 1, 1, 2], 10), (grid) => {
      const counted = countClusters({
        rows: grid.length,
        cols: grid[0].length,
        cells: Uint8Array.from(grid.flat()),
      });
      const flood = (row, col) => {
        if (grid[row]?.[col] !== 1) return false;
        grid[row][col] = 0;
        for (const step of [-1, 1]) {
          flood(row + step, col);
          flood(row, col + step);
        }
        return true;
      };
      expect(counted).to.equal(
        grid.flatMap((cells, row) => cells.filter((_, col) => flood(row, col))).length,
      );
    });
  });

  it('knows the far edge of each ignition pattern', () => {
    const crossed = (ignition, landscape) => runTrial(fireSetup({ ignition, landscape })).crossed;
    const [across, down, up] = ['000\n111\n000', '010\n010\n010', '010\n010\n000'];
    expect([crossed('left-column', across), crossed('left-column', '100\n100\n100')]).to.deep.equal(
      [1, 0],
    );
    expect([
      crossed('top-row', down),
      crossed('top-row', up),
      crossed('1,0', across),
    ]).to.deep.equal([1, 0, 0]);
    expect([crossed('center', up), crossed('center', '000\n010\n000')]).to.deep.equal([1, 0]);
  });

  it('keeps an interval’s width at 0 and 1', () => {
    expect(estimateShare(0, 100).high).to.be.closeTo(0.037, 0.0005);
    expect(estimateShare(100, 100))
      .to.include({ mean: 1, high: 1 })
      .and.have.property('low')
      .closeTo(0.963, 0.0005);
    const [{ burnedType1, burnedType2 }] = sweep({
      size: 2,
      densities: '0.00001',
      type1Fraction: 1,
      trials: 100,
    });
    expect(burnedType1).to.include({ mean: 0, low: 0 }).and.have.property('high').above(0.03);
    expect(burnedType2).to.deep.equal({ mean: 0, low: 0, high: 0 });
  });

  it('covers a known mean about 95% of the time, also near 0', () => {
    for (const density of [0.03, 0.5]) {
      // A forest of one cell burns exactly when it has a tree.
      const rows = Array.from(
        { length: 400 },
        (_, seed) =>
          sweep({ seed, size: 1, densities: [density], type1Fraction: 1, trials: 60 })[0],
      );
      for (const measure of ['burnedType1', 'crossed']) {
        const covered = rows.filter(
          (row) => row[measure].low <= density && density <= row[measure].high,
        );
        expect(covered.length / 400, `${measure} at ${density}`).to.be.within(0.92, 0.99);
      }
    }
  });

  it('writes one CSV line per density, with all that it takes to repeat the run', () => {
    const options = {
      size: 2,
      densities: '1',
      type1Fraction: 1,
      trials: 5,
      seed: 'abc',
      neighbors: 8,
    };
    const lines = rowsCsv(sweep(options), readSweep(options).fire).split('\n');
    expect(lines[0]).to.match(
      /^density,trials,burnedType1_mean,burnedType1_low,.*,seed,size,type1-fraction,ignition,type1-needs,/,
    );
    expect(lines[1]).to.match(/^1,5,4,4,4,0,0,0,1,0\.56\d+,1,1,1,1,abc,2,1,top-row,1,1,2,2,8$/);
  });

  it('reads decimal commas, and writes its rows in the order of their densities', () => {
    const options = { size: 2, trials: 1, densities: '0,9; 0,1 0.5,0.3' };
    const lines = rowsCsv(sweep(options), readSweep(options).fire).trim().split('\n');
    expect(lines.slice(1).map(parseFloat)).to.deep.equal([0.1, 0.3, 0.5, 0.9]);
  });

  for (const [options, message] of [
    [{ trials: 1e7 + 1 }, /trials.*1 to 10000000/],
    [{ densities: '0.5 2' }, /densities is "2".*0 to 1/],
    [{ densities: '0,5,0,6' }, /densities is "0,5,0,6"/],
    [{ densities: Array(101).fill(0.5) }, /101.*limit is 100/],
  ]) {
    it(`refuses with ${message}`, () => expect(() => readSweep(options)).to.throw(message));
  }
});
