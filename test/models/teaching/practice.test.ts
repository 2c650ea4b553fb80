import { expect } from 'chai';
import { range } from '../../../models/core/grid.js';
import { attempt } from '../../../models/core/problem.js';
import { inEnglish } from '../../../models/core/remark.js';
import { QUESTIONS } from '../../../models/teaching/games/questions.js';
import { createFire, createMaze, createWaldo } from '../../../models/index.js';
import { Practice } from '../../../models/teaching/practice.js';
import { PRACTICE_CODES } from '../../fixtures/practice-codes.js';
import { PRACTICE_V1 } from '../../fixtures/practice-v1.js';
import { enterAll } from '../../support/properties.js';
import { sized } from '../../support/size.js';

const SEEDS = sized(60, 1500);
const questionsOf = (game, kinds, more = {}, count = SEEDS) =>
  range(count, (seed) => new Practice({ game, kinds, seed, ...more }).questionAt(0));
const cellsOf = ({ rows, cols }) =>
  range(rows * cols, (cell) => [Math.floor(cell / cols), cell % cols]);
const asked = ({ prompt }) => Object.assign({}, ...prompt.map(({ values }) => values));
const words = ({ remarks }) => remarks.map(inEnglish).join(' ');
const drawn = (figure, symbols) =>
  range(figure.rows, (row) =>
    range(figure.cols, (col) => symbols[figure.contentAt([row, col])]).join(' '),
  ).join('\n');
const mazeIn = (figure) => drawn(figure, { wall: 0, corridor: 1, player: 1 });

function fireIn({ figure }, rules) {
  const ignition = cellsOf(figure).filter((cell) => /burning/.test(figure.contentAt(cell)));
  const landscape = drawn(figure, { ground: 0, tree1: 1, tree2: 2, burning1: 1, burning2: 2 });
  const fire = createFire({ landscape, ignition: ignition.join(' ') || 'none', ...rules });
  fire.nextStep();
  return fire;
}

/** For each question about one cell: the answer by the real game, and those with the indices swapped. */
const ORACLES = {
  'maze-game index'({ rows }, { y, x }) {
    return [
      [rows - 1 - y, x],
      [rows - 1 - x, y],
      [x, y],
    ];
  },
  'maze-game moves'(figure, { moves }) {
    const { row, col } = enterAll(createMaze({ maze: mazeIn(figure) }), [
      '',
      ...moves.split(' '),
    ]).state;
    return [
      [row, col],
      [figure.rows - 1 - col, figure.rows - 1 - row],
    ];
  },
  'waldo-game indices'(_, { name }) {
    const [row, seat] = [name.charCodeAt(0) - 65, name.slice(2) - 1];
    return [[row, seat]];
  },
  'waldo-game printout'({ rows, cols }, { name }) {
    const game = createWaldo({ rows: cols, seats: rows, hideAt: name });
    game.enter(name);
    const lines = game.board.split('\n').slice(1);
    const line = lines.findIndex((text) => text.includes('W'));
    return [
      [line, (lines[line].indexOf('W') - 1) / 4],
      [name.charCodeAt(0) - 65, cols - name.slice(2)],
    ];
  },
};

describe('a practice question', () => {
  for (const [name, oracle] of Object.entries(ORACLES)) {
    it(`of the kind ${name} has one right cell, the real game’s, and a swap misses it`, () => {
      for (const question of questionsOf(...name.split(' '))) {
        const [right, ...swapped] = oracle(question.figure, asked(question));
        const accepted = cellsOf(question.figure).filter(
          (cell) => question.mark(String(cell)).isRight,
        );
        expect(accepted).to.deep.equal([right]);
        expect([...swapped, [right[1], right[0]]]).not.to.deep.include(right);
      }
    });
  }

  it('about booleans has the real game’s directions, which differ with x and y swapped', () => {
    for (const question of questionsOf('maze-game', 'booleans')) {
      const { figure, solution } = question;
      const { x, y } = asked(question);
      const openFrom = (row, col) =>
        Object.entries({
          left: [row, col - 1],
          right: [row, col + 1],
          up: [row - 1, col],
          down: [row + 1, col],
        })
          .filter(
            ([, [down, across]]) => mazeIn(figure).split('\n')[down]?.split(' ')[across] === '1',
          )
          .map(([way]) => way)
          .join(' ');
      expect(solution).to.equal(openFrom(figure.rows - 1 - y, x));
      expect(question.mark(openFrom(figure.rows - 1 - x, y)).isRight).to.equal(false);
    }
  });

  for (const rules of [
    {},
    { neighbors: 8, type2Needs: 3 },
    { type1Needs: 4, type2Needs: 4, type1Burns: 3 },
    { type1Needs: 8, type2Needs: 8 },
  ]) {
    it(`about the fire agrees with the real game under ${JSON.stringify(rules)}`, () => {
      for (const question of questionsOf('forest-fire', 'catches', rules, SEEDS / 6)) {
        const rows = fireIn(question, rules).board.split('\n');
        const caught = cellsOf(question.figure).filter(
          ([row, col]) =>
            rows[row][2 * col] === '*' && /tree/.test(question.figure.contentAt([row, col])),
        );
        expect(question.solution).to.equal(caught.join(' '));
        const swapped = caught
          .map(([row, col]) => `${col},${row}`)
          .sort()
          .join(' ');
        expect(swapped === question.solution).to.equal(!caught.length);
      }
      for (const question of questionsOf('forest-fire', 'counts', rules, SEEDS / 6)) {
        const { live, burning, burned } = fireIn(question, rules).state;
        expect(question.solution).to.equal(`${live} ${burning} ${burned}`);
      }
      for (const question of questionsOf('forest-fire', 'testing', rules, 3))
        expect(question.mark(question.solution).isRight).to.equal(true);
    });
  }

  for (const game of Object.keys(QUESTIONS)) {
    it(`on testing ${game} is met by a thorough input and by its own example, and seldom by one line`, () => {
      const idle = { 'maze-game': 'U', 'forest-fire': 'nextStep', 'waldo-game': 'A 2' }[game];
      const mistakes = new Set();
      let misses = 0;
      for (const question of questionsOf(game, 'testing', {}, SEEDS / 2)) {
        const { isRight, outputs, remarks } = question.mark(question.solution);
        expect([isRight, question.list.length]).to.deep.equal([true, 3]);
        expect(outputs.faulty).not.to.equal(outputs.right);
        mistakes.add(remarks.at(-1).code);
        const typed = question.solution.replaceAll(';', ', ');
        expect(question.form.linesIn(typed).join(';')).to.equal(question.solution);
        const missed = question.mark(idle);
        if (missed.isRight) continue;
        misses++;
        const example = question.form.linesIn(missed.remarks.at(-1).values.lines);
        expect(question.mark(example.join(';')).isRight).to.equal(true);
      }
      expect(mistakes.size).to.be.above(3);
      expect(misses).to.be.above(SEEDS / 4);
    });
  }

  it('explains a wrong answer by the mistake that gives it', () => {
    const [index] = questionsOf('maze-game', 'index', {}, 1);
    const { y, x } = asked(index);
    expect(words(index.mark(`${index.figure.rows - 1 - x},${y}`))).to.contain('swapped y and x');
    const [indices] = questionsOf('waldo-game', 'indices', {}, 1);
    const { row, seat } = asked(indices);
    expect(words(indices.mark(`${row},${seat + 1}`))).to.contain('seats count from 1');
    const [catches] = questionsOf('forest-fire', 'catches', {}, 1);
    expect(words(catches.mark(''))).to.match(/catches fire too\. Burning neighbours: \d/);
  });
});

describe('a round of practice', () => {
  it('comes back whole from its code, and takes no answer after the last', () => {
    for (const game of Object.keys(QUESTIONS)) {
      const practice = new Practice({ game, seed: 'a', questions: 4 }).nextRound();
      for (let index = 0; index < 4; index++) {
        expect(practice.answer(index ? practice.questionAt(index).solution : '0,0')).to.equal(true);
        expect(Practice.fromCode(practice.save()).markings).to.deep.equal(practice.markings);
      }
      expect([practice.answer('0,0'), practice.state.answered]).to.deep.equal([false, 4]);
    }
  });

  it('keeps the score of a stored code, so its questions must never change', () => {
    for (const [code, state] of PRACTICE_CODES)
      expect(Practice.fromCode(code).state).to.deep.equal(state);
    for (const { code, ...released } of PRACTICE_V1) {
      const practice = Practice.fromCode(code);
      expect({
        marks: practice.markings.map(({ isRight }) => Number(isRight)).join(''),
        solutions: range(practice.total, (index) => practice.questionAt(index).solution).join('|'),
      }).to.deep.equal(released);
    }
  });

  it('refuses a kind of another game, a game’s code and an answer off the figure', () => {
    expect(attempt(() => new Practice({ kinds: 'catches' })).message).to.contain('index, booleans');
    expect(attempt(() => Practice.fromCode(createMaze().save())).message).to.contain('maze-game');
    expect(new Practice({ game: 'forest-fire' }).answer('9,9')).to.equal(false);
  });
});
