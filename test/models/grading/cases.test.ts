import { expect } from 'chai';
import { Random } from '../../../models/core/random.js';
import { runWaldo } from '../../../models/grading/games/waldo/program.js';
import { mistakeRemarks } from '../../../models/grading/judge/mistakes.js';
import { Suite } from '../../../models/grading/marks/suite.js';
import { lostIn, MODELLED, resultsOf, resultsOfModel } from '../../support/models.js';
import { sized } from '../../support/size.js';

const SEEDS = Array.from({ length: sized(1, 8) }, (_, index) => `seed ${index}`);
const PAIRS = sized(6, 80);

/** The skill that each mistake costs. The last two cost that of the action at which the model has them. */
const CHARGED = {
  maze: {
    opening: ['no-wait-for-enter', 'enter-not-enough'],
    board: ['upside-down', 'mirrored', 'transposed', 'square-only'],
    moves: ['file-upside-down', 'trail-lost'],
    walls: ['walks-through-walls'],
    edges: ['crashes-at-edge'],
    directions: ['closed-direction-offered'],
    refusals: ['silent-refusal', 'missing-board', 'extra-board'],
  },
  fire: {
    display: ['upside-down', 'mirrored', 'transposed'],
    'type-1': ['diagonal-spread', 'spread-within-step', 'wraps-at-edge'],
    'type-2': [
      'type-2-as-type-1',
      'type-2-burns-one-step',
      'type-2-burns-too-long',
      'clicked-type-2-burns-one-step',
    ],
    'complete-run': ['one-ring'],
    counts: ['wrong-counts'],
    click: ['empty-cell-lit', 'missing-board', 'extra-board'],
  },
  waldo: {
    board: ['upside-down', 'mirrored', 'transposed'],
    refusals: ['turn-lost', 'searched-twice'],
    hidden: ['waldo-shown-early'],
    congratulation: ['wrong-player-congratulated'],
    again: ['cannot-play-again'],
    found: ['finder-number-missing', 'missing-board', 'extra-board'],
  },
};

const notPassed = ({ cases }) =>
  cases
    .filter(({ verdict }) => verdict !== 'pass')
    .map(({ name, message }) => `${name}: ${message}`);
const withVerdict = (results, wanted) =>
  results.skills.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);

/** The fire's `transposed` among these is a click with its row and column swapped. */
const namedIn = ({ mistakes, further }) => [
  ...mistakes,
  ...further.filter(({ name, rules }) => name && !rules.aim),
];

/** These change where play goes, so that it may never come to another fault. */
const mayHideAnother = ({ name, rules }) =>
  name === 'enter-not-enough' ||
  rules.read ||
  rules.canStart ||
  rules.canEnter ||
  rules.stopsAfterOneRing;

/** An Enter that is taken for a move shows only in the board that refuses it. */
const hidesEnter = (pair) =>
  pair.some(({ rules }) => rules.hears) &&
  pair.some(
    ({ rules }) => rules.fatalLook || rules.boardsOnRefusal === 0 || rules.asksAgainForJunk,
  );

it('every mistake has a faulty model', () => {
  const names = Object.values(MODELLED).flatMap(({ models }) =>
    namedIn(models).map(({ name }) => name),
  );
  expect([...new Set(names)]).to.have.members(Object.keys(mistakeRemarks));
});

for (const [game, { grading, models }] of Object.entries(MODELLED)) {
  describe(`the cases of the ${game}, under ${SEEDS.length} seeds`, () => {
    const faults = namedIn(models);
    const skillOf = ({ name }) =>
      Object.keys(CHARGED[game]).find((skill) => CHARGED[game][skill].includes(name));

    it('are the same for one seed, and of the same kinds for another', () => {
      const [one, same, other] = ['a', 'a', 'b'].map((seed) => new Suite(grading, { seed }));
      const inputs = (suite) => suite.casesWith().map(({ file, lines }) => [file, lines]);
      expect(inputs(same)).to.deep.equal(inputs(one)).and.not.deep.equal(inputs(other));
      expect(other.names).to.deep.equal(one.names).and.have.lengthOf(12);
    });

    it('give the right model full marks, and pass their own examples', async () => {
      for (const seed of SEEDS) {
        const results = await resultsOfModel(game, { seed });
        expect([notPassed(results), lostIn(results)]).to.deep.equal([[], {}]);
        expect(results).to.include({
          mark: { maze: 30, fire: 16, waldo: 20 }[game],
          needsPerson: false,
        });
        const ofExamples = await resultsOfModel(game, { seed, edit: (_, { example }) => example });
        expect(
          notPassed(ofExamples).filter((line) => !line.startsWith('random-start')),
        ).to.deep.equal([]);
      }
    });

    for (const [index, fault] of faults.entries()) {
      it(`name ${fault.name}, and charge it to ${skillOf(fault)} alone (model ${index})`, async () => {
        for (const seed of SEEDS) {
          const results = await resultsOfModel(game, { faults: [fault], seed });
          expect(withVerdict(results, 'fail'), seed).to.deep.equal([skillOf(fault)]);
          expect(results.needsPerson, seed).to.equal(false);
          expect(
            results.skills.map(({ mistake }) => mistake),
            seed,
          ).to.include(fault.name);
          expect(
            results.cases.map(({ mistake }) => mistake),
            seed,
          ).to.include(fault.name);
          const stopsPlay =
            fault.name === 'enter-not-enough' ||
            fault.rules.fatalLook ||
            fault.rules.boardsOnFind === 0 ||
            fault.rules.read ||
            fault.rules.canStart;
          if (!stopsPlay) expect(withVerdict(results, 'untried'), seed).to.deep.equal([]);
        }
      });
    }

    it(`charge each of two faults to its own skill, in ${PAIRS} pairs`, async () => {
      const random = new Random('pairs');
      const wrong = [];
      for (let count = 0; count < PAIRS; count++) {
        const one = faults[random.below(faults.length)];
        const others = faults.filter(
          (fault) =>
            skillOf(fault) !== skillOf(one) &&
            !Object.keys(fault.rules).some((rule) => rule in one.rules && rule !== 'spreadsBy'),
        );
        const pair = [one, others[random.below(others.length)]];
        const results = await resultsOfModel(game, { faults: pair });
        const [failed, charged] = [withVerdict(results, 'fail'), pair.map(skillOf)];
        const isRight =
          failed.length &&
          failed.every((skill) => charged.includes(skill)) &&
          (pair.some(mayHideAnother) ||
            hidesEnter(pair) ||
            charged.every((skill) => skill in lostIn(results)));
        if (!isRight)
          wrong.push(
            `${pair.map((fault) => `${fault.name} ${faults.indexOf(fault)}`)}: ${JSON.stringify(lostIn(results))}`,
          );
      }
      expect(wrong).to.deep.equal([]);
    });
  });
}

describe('the cases', () => {
  const { maze, fire, waldo } = MODELLED;

  it('follow the fire’s rules in force', async () => {
    for (const rules of [
      { neighbors: 8 },
      { type2Needs: 3, type2Burns: 4 },
      { type1Needs: 2, type1Burns: 3, type2Needs: 1, type2Burns: 1 },
    ]) {
      const suite = new Suite(fire.grading, { seed: 'a', rules });
      const under = (change) =>
        resultsOf(suite, (testCase) => fire.print({ ...testCase, ...change }, fire.models.right));
      expect(lostIn(await under({}))).to.deep.equal({});
      expect(notPassed(await under({ setup: {} }))).not.to.have.length(0);
    }
  });

  it('give a fire only square forests, unless tall is asked for', () => {
    const sizesIn = (only?) =>
      new Suite(fire.grading, { seed: 'a' }, only)
        .casesWith()
        .map(({ file }) => file.split('\n')[0]);
    expect([[...new Set(sizesIn())], sizesIn('tall')]).to.deep.equal([['6 6', '9 9'], ['8 4']]);
  });

  it('find out which keys a maze takes, or use those that are given', async () => {
    const lostWith = async (keys, options = {}) =>
      lostIn(
        await resultsOf(new Suite(maze.grading, { seed: 'a', ...options }), ({ file, lines }) =>
          maze.print(
            { file, lines: lines.map((line) => 'LRUD'[keys.indexOf(line)] ?? '?') },
            maze.models.right,
          ),
        ),
      );
    for (const words of ['l r u d', 'left right up down', 'LEFT RIGHT UP DOWN', 'a d w s'])
      expect(await lostWith(words.split(' ')), words).to.deep.equal({});
    const keys = [...'4682'];
    expect(await lostWith(keys, { keys })).to.deep.equal({});
    expect(await lostWith(keys)).to.include({ moves: 'unclear', walls: 'untried' });
  });

  it('run a case twenty times if Waldo is always found before its point, and are then unclear', async () => {
    let runs = 0;
    const results = await resultsOf(
      new Suite(waldo.grading, { seed: 'a' }, 'repeated-seat'),
      ({ lines }) => {
        runs++;
        return runWaldo(
          () => ({ hidden: { row: 2, seat: 3 }, first: 1 }),
          lines,
          waldo.models.right,
        );
      },
    );
    expect([runs, results.cases[0].verdict, results.needsPerson]).to.deep.equal([
      20,
      'unclear',
      true,
    ]);
  });

  it('fail only random for a Waldo whose seat or first player never changes', async () => {
    const random = new Random('dice');
    for (const dice of [
      ({ rows, seats }) => ({
        hidden: { row: rows, seat: Math.ceil(seats / 2) },
        first: 1 + random.below(2),
      }),
      ({ rows, seats }) => ({
        hidden: { row: 1 + random.below(rows), seat: 1 + random.below(seats) },
        first: 1,
      }),
    ]) {
      const results = await resultsOf(new Suite(waldo.grading, { seed: 'a' }), ({ lines }) =>
        runWaldo(dice, lines, waldo.models.right),
      );
      expect(lostIn(results)).to.deep.equal({ random: 'fail' });
      expect(results.cases.at(-1)).to.include({ name: 'random-start', verdict: 'fail' });
    }
  });

  it('leave out a skill at 0 marks, with the cases that serve only it', async () => {
    const suite = new Suite(maze.grading, {
      seed: 'a',
      marks: { edges: 0, 'own-maze': 0, opening: 0, moves: 7.5 },
    });
    const results = await resultsOf(suite, (testCase) =>
      maze
        .print(testCase, { ...maze.models.right, fatalMove: 'left' })
        .replace('the maze!', 'my maze!'),
    );
    expect(results).to.include({ mark: 23.5, outOf: 23.5 });
    expect([results.cases.length, notPassed(results)]).to.deep.equal([7, []]);
  });
});
