import { expect } from 'chai';
import { Suite } from '../../../models/grading/marks/suite.js';
import { checkOptions } from '../../../models/core/options.js';
import { Random } from '../../../models/core/random.js';
import { fireGrading } from '../../../models/grading/games/forest-fire/grading.js';
import { FIRE_MODELS, runFire } from '../../../models/grading/games/forest-fire/program.js';
import { readLandscape } from '../../../models/games/forest-fire/landscape.js';
import { RULE_OPTIONS } from '../../../models/games/forest-fire/options.js';
import { mazeGrading } from '../../../models/grading/games/maze/grading.js';
import { MAZE_MODELS, runMaze } from '../../../models/grading/games/maze/program.js';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { waldoGrading } from '../../../models/grading/games/waldo/grading.js';
import { runWaldo, WALDO_MODELS } from '../../../models/grading/games/waldo/program.js';
import { mistakeRemarks } from '../../../models/grading/judge/mistakes.js';
import { MAZE } from '../../fixtures/examples.js';
import { sized } from '../../support/size.js';

const SEEDS = Array.from({ length: sized(2, 16) }, (_, index) => `seed ${index}`);
const throwing = (random) => (size) => ({
  hidden: { row: 1 + random.below(size.rows), seat: 1 + random.below(size.seats) },
  first: 1 + random.below(2),
});

const GAMES = [
  [mazeGrading, MAZE_MODELS, ({ file, lines }, rules) => runMaze(readMaze(file), lines, rules)],
  [
    fireGrading,
    FIRE_MODELS,
    ({ file, lines, setup }, rules) =>
      runFire(readLandscape(file), checkOptions(RULE_OPTIONS, setup), lines, rules),
  ],
  [
    waldoGrading,
    WALDO_MODELS,
    ({ lines }, rules, random) => runWaldo(throwing(random), lines, rules),
  ],
];

async function resultsOf(suite, print) {
  const results = [];
  const run = async (testCase) => ({ output: print(testCase), ending: { kind: 'exit', code: 0 } });
  for await (const result of suite.results(run, MAZE)) results.push(result);
  return results;
}
const notPassed = (results) =>
  results
    .filter(({ verdict }) => verdict !== 'pass')
    .map(({ name, verdict, message }) => ({ name, verdict, message }));

it('every mistake has a faulty model', () => {
  const modelled = new Set(GAMES.flatMap(([, { mistakes }]) => mistakes.map(({ name }) => name)));
  expect([...modelled]).to.have.members(Object.keys(mistakeRemarks));
});

for (const [grading, { right, mistakes }, print] of GAMES) {
  describe(`the cases of the ${grading.name}, under ${SEEDS.length} seeds`, () => {
    const suites = SEEDS.map((seed) => new Suite(grading, { seed }));
    const resultsUnder = (suite, rules) => {
      const random = new Random(suite.options.seed);
      return resultsOf(suite, (testCase) => print(testCase, rules, random));
    };

    it('are the same for one seed, and of the same kinds for another', () => {
      const inputs = (suite) => suite.casesWith().map(({ file, lines }) => [file, lines]);
      expect(inputs(new Suite(grading, { seed: SEEDS[0] }))).to.deep.equal(inputs(suites[0]));
      expect(inputs(suites[1])).not.to.deep.equal(inputs(suites[0]));
      expect(suites[1].names).to.deep.equal(suites[0].names).and.have.lengthOf(12);
    });

    it('pass the right model, and their own examples', async () => {
      for (const suite of suites) {
        expect(notPassed(await resultsUnder(suite, right))).to.deep.equal([]);
        const ofExamples = notPassed(await resultsOf(suite, ({ example }) => example));
        expect(ofExamples.filter(({ name }) => name !== 'random-start')).to.deep.equal([]);
      }
    });

    for (const [index, { name, rules }] of mistakes.entries()) {
      it(`catch and name ${name} (model ${index})`, async () => {
        for (const suite of suites) {
          const failures = (await resultsUnder(suite, { ...right, ...rules })).filter(
            ({ verdict }) => verdict === 'fail',
          );
          expect(
            failures.map(({ mistake }) => mistake),
            suite.options.seed,
          ).to.include(name);
        }
      });
    }
  });
}

describe('the cases', () => {
  it('follow the fire’s rules in force', async () => {
    const [, , print] = GAMES[1];
    for (const rules of [
      { neighbors: 8 },
      { type2Needs: 3, type2Burns: 4 },
      { type1Needs: 2, type1Burns: 3, type2Needs: 1, type2Burns: 1 },
    ]) {
      const suite = new Suite(fireGrading, { seed: 'a', rules });
      expect(
        notPassed(await resultsOf(suite, (testCase) => print(testCase, FIRE_MODELS.right))),
      ).to.deep.equal([]);
      expect(
        notPassed(
          await resultsOf(suite, (testCase) =>
            print({ ...testCase, setup: {} }, FIRE_MODELS.right),
          ),
        ),
      ).not.to.have.length(0);
    }
  });

  it('find out which spelling a maze takes, or use the keys that are given', async () => {
    const taking =
      (keys) =>
      ({ file, lines }) =>
        runMaze(
          readMaze(file),
          lines.map((line) => 'LRUD'[keys.indexOf(line)] ?? '?'),
          MAZE_MODELS.right,
        );
    for (const keys of ['l r u d', 'left right up down', 'LEFT RIGHT UP DOWN'].map((words) =>
      words.split(' '),
    )) {
      expect(
        notPassed(await resultsOf(new Suite(mazeGrading, { seed: 'a' }), taking(keys))),
      ).to.deep.equal([]);
    }
    const keys = [...'adws'];
    expect(
      notPassed(await resultsOf(new Suite(mazeGrading, { seed: 'a', keys }), taking(keys))),
    ).to.deep.equal([]);
    expect(
      (await resultsOf(new Suite(mazeGrading, { seed: 'a' }), taking(keys)))[0].verdict,
    ).to.equal('unclear');
  });

  it('run a case ten times if Waldo is always found before its point, and are then unclear', async () => {
    let runs = 0;
    const [result] = await resultsOf(
      new Suite(waldoGrading, { seed: 'a' }, 'repeated-seat'),
      ({ lines }) => {
        runs++;
        return runWaldo(
          () => ({ hidden: { row: 2, seat: 3 }, first: 1 }),
          lines,
          WALDO_MODELS.right,
        );
      },
    );
    expect([runs, result.verdict]).to.deep.equal([10, 'unclear']);
  });

  it('doubt a Waldo that is never random', async () => {
    const fixed = ({ lines }) =>
      runWaldo(
        ({ rows, seats }) => ({ hidden: { row: rows, seat: Math.min(3, seats) }, first: 1 }),
        lines,
        WALDO_MODELS.right,
      );
    const results = await resultsOf(new Suite(waldoGrading, { seed: 'a' }), fixed);
    expect(results.at(-1)).to.include({ name: 'random-start', verdict: 'unclear' });
  });
});
