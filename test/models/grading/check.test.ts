import { execFileSync } from 'node:child_process';
import { expect } from 'chai';
import fc from 'fast-check';
import { checkOutput, createFire, createMaze, createWaldo } from '../../../models/index.js';
import { referenceOf } from '../../../models/grading/compare/list.js';
import { retrace } from '../../../models/grading/compare/retrace.js';
import { LANDSCAPE, MAZE, MAZE_ROUTE, WALDO, WALDO_SEARCHES } from '../../fixtures/examples.js';
import { enterAll, holds } from '../../support/properties.js';

const WIDE_MAZE = '3 5\n0 0 1 1 1\n1 1 1 0 1\n1 0 0 0 1';
const CASES = {
  maze: [MAZE, () => createMaze({ maze: MAZE }), ['', 'U', 'L', ...MAZE_ROUTE.slice(1)]],
  'wide maze': [WIDE_MAZE, () => createMaze({ maze: WIDE_MAZE }), ['', ...'UURRURR']],
  fire: [
    LANDSCAPE,
    () => createFire({ landscape: LANDSCAPE, ignition: '0,0' }),
    ['nextStep', 'nextStep', 'nextStep', 'completeRun'],
  ],
  waldo: [
    'C 2',
    () => createWaldo({ hideAt: 'C 2', firstPlayer: 1 }),
    ['4', '3', 'D 3', 'D 3', 'B 1', 'G 1', ...WALDO_SEARCHES.slice(2)],
  ],
};
const played = (name) => enterAll(CASES[name][1](), CASES[name][2]);
const outputOf = (name, ...flags) =>
  execFileSync(
    process.execPath,
    [`test/programs/${name.split(' ').at(-1)}.mjs`, CASES[name][0], ...flags],
    {
      input: `${CASES[name][2].join('\n')}\n`,
      encoding: 'utf8',
    },
  );
const check = (name, ...flags) => checkOutput(played(name), outputOf(name, ...flags));
const printout = (game) => [...game.printout()].join('');

describe('checking a program’s output', () => {
  for (const [name, boards] of [
    ['maze', 10],
    ['wide maze', 8],
    ['fire', 5],
    ['waldo', 7],
  ]) {
    it(`passes the correct ${name} program`, () => {
      expect(check(name)).to.deep.include({
        match: true,
        expected: boards,
        found: boards,
        firstDifference: null,
      });
    });
  }

  for (const [name, mistake, words] of [
    ...['maze', 'wide maze'].flatMap((maze) => [
      [maze, 'upside-down', /upside down/],
      [maze, 'mirrored', /mirrored/],
      [maze, 'transposed', /Rows and columns are swapped/],
      [maze, 'missing-board', /missing/],
      [maze, 'extra-board', /extra board/],
    ]),
    ['fire', 'diagonal-spread', /diagonally/],
    ['fire', 'spread-within-step', /within a single step/],
    ['fire', 'type-2-as-type-1', /Type 2 is treated as type 1/],
    ['waldo', 'waldo-shown-early', /shown early/],
    ['waldo', 'turn-lost', /turn is lost/],
  ]) {
    it(`names ${mistake} in the ${name} program`, () => {
      const result = check(name, mistake);
      expect(result).to.include({ match: false, mistake });
      expect(result.firstDifference.message).to.match(words);
      expect(result.firstDifference.row === null).to.equal(mistake.endsWith('board'));
    });
  }

  it('judges a fire on its final board, or its first and last, and says so', () => {
    expect(check('fire', 'none', 'final')).to.include({ match: true, found: 1, judgedOn: 'final' });
    expect(check('fire', 'none', 'ends')).to.include({
      match: true,
      found: 2,
      judgedOn: 'first-and-last',
    });
    expect(check('fire', 'diagonal-spread', 'final')).to.include({
      match: false,
      mistake: 'diagonal-spread',
    });
  });

  it('does not pass a fire that breaks off after its first boards', () => {
    const start = printout(enterAll(CASES.fire[1](), ['']));
    expect(checkOutput(played('fire'), start)).to.include({
      match: false,
      mistake: 'missing-board',
    });
  });

  it('points to a single wrong cell and its input, and invents no mistake', () => {
    const output = printout(played('maze')).replace('.X###', '.Xo##');
    expect(checkOutput(played('maze'), output)).to.deep.include({
      mistake: null,
      firstDifference: {
        board: 4,
        row: 2,
        col: 2,
        message: 'On board 4, after "R", row 2, column 2 should be "#", but the output has "o".',
      },
    });
  });

  it('finds a board whose symbols are in the wrong case, and says so', () => {
    const output = printout(played('fire')).replace(/x(?= |$)/gm, 'X');
    expect(checkOutput(played('fire'), output).firstDifference.message).to.contain(
      'should be "x", but the output has "X"',
    );
  });

  it('minds spacing only when exact', () => {
    const result = checkOutput(played('maze'), outputOf('maze'), { exact: true });
    expect(result.firstDifference.message).to.contain('spacing');
  });

  it('counts indentation as spacing', () => {
    const indented = printout(played('maze')).replace(/^[#.X]{5}$/gm, '  $&');
    const matches = [false, true].map(
      (exact) => checkOutput(played('maze'), indented, { exact }).match,
    );
    expect(matches).to.deep.equal([true, false]);
  });

  it('never passes output without a board, and says what one looks like', () => {
    for (const game of [
      played('maze'),
      played('fire'),
      played('waldo'),
      createMaze(),
      createWaldo(),
    ]) {
      for (const output of ['', 'Exception in thread "main"\n...\n12']) {
        const { match, firstDifference } = checkOutput(game, output);
        expect([match, firstDifference.message.includes('A board is')]).to.deep.equal([
          false,
          true,
        ]);
      }
    }
  });

  it('passes our own printout of any game, exactly, and with boards bare or double-spaced', () => {
    const side = fc.integer({ min: 2, max: 7 });
    const lines = fc.array(
      fc.constantFrom('', 'U', 'R', 'D', 'ignite 1 1', 'completeRun', 'A 1', 'B 2', 'A 2', 'x'),
      { maxLength: 12 },
    );
    holds(200, fc.nat(), side, side, lines, (seed, rows, cols, typed) => {
      for (const game of [
        createMaze({ seed, rows, cols }),
        createFire({ seed, size: rows }),
        createWaldo({ seed, rows, seats: cols }),
      ]) {
        const output = printout(enterAll(game, ['B 1', ...typed]));
        const bare = Array.from(referenceOf(game).printed(), ({ board }) =>
          board().join('\n'),
        ).join('\n');
        for (const text of [output, bare, output.replaceAll('\n', '\r\n\r\n')]) {
          expect(checkOutput(game, text, { exact: true }).firstDifference).to.equal(null);
        }
      }
    });
  });

  it('refuses more than 16 MB', () => {
    expect(() => checkOutput(createMaze(), ' '.repeat(2 ** 24 + 1))).to.throw(/16 MB/);
  });
});

describe('retracing typed lines', () => {
  it('plays a maze with or without the opening Enter', () => {
    for (const typed of ['\r\nU\r\nU\r\n', 'U\nU'])
      expect(retrace(played('maze'), {}, typed).state.moves).to.equal(2);
  });

  it('takes the student’s landscape, seat and first player', () => {
    expect(
      retrace(createFire(), { landscape: LANDSCAPE, ignition: '0,0' }, 'completeRun\n').state
        .burned,
    ).to.equal(11);
    expect(
      retrace(createWaldo(WALDO), { hideAt: 'F 5', firstPlayer: 2 }, '6\n5\nF 5\nN').state,
    ).to.include({ winner: 2, rows: 6 });
  });

  it('refuses lines that begin another game', () => {
    expect(() => retrace(createFire(), {}, '\nstartNewRun')).to.throw(/Line 2/);
  });
});
