import { expect } from 'chai';
import fc from 'fast-check';
import { FIRE } from '../../../models/games/forest-fire/definition.js';
import { createFire, createMaze, createWaldo, loadGame } from '../../../models/index.js';
import { csv } from '../../../models/core/csv.js';
import { checksum, readCode, writeCode } from '../../../models/core/save-code.js';
import { CODES_V1 } from '../../fixtures/codes-v1.js';
import { LANDSCAPE, MAZE, WALDO } from '../../fixtures/examples.js';
import { PINNED_GAMES } from '../../fixtures/pinned.js';
import { enterAll, holds } from '../../support/properties.js';

const CREATE = { 'maze-game': createMaze, 'forest-fire': createFire, 'waldo-game': createWaldo };
const seed = fc.string({ unit: 'binary', maxLength: 6 });
const pair = (first, second) => fc.tuple(first, second).map((parts) => parts.join(' '));
const GAMES = {
  'maze-game': [
    fc.record({ seed, maze: fc.constantFrom(null, MAZE), rows: fc.constantFrom(2, 6) }),
    fc.constantFrom(...'LRUDUR', ''),
  ],
  'forest-fire': [
    fc.record({
      seed,
      landscape: fc.constantFrom(null, LANDSCAPE),
      size: fc.constantFrom(3, 7),
      maxSteps: fc.constantFrom(null, 3),
    }),
    fc.oneof(
      fc.constantFrom('', 'nextStep', 'nextStep', 'completeRun', 'quit', 'size 5'),
      pair(fc.constant('ignite'), pair(fc.nat(4), fc.nat(4))),
    ),
  ],
  'waldo-game': [
    fc.record({
      seed,
      rows: fc.constantFrom(null, 3),
      seats: fc.constantFrom(null, 3),
      opponent: fc.constantFrom('human', 'computer'),
      clues: fc.constantFrom('none', 'distance', 'direction'),
    }),
    fc.oneof(fc.constantFrom('3', '2', 'y', 'N'), pair(fc.constantFrom(...'ABCD'), fc.nat(3))),
  ],
};

const seen = ({ state, text, board }) => ({ state, text, board });

for (const [tag, [setups, moves]] of Object.entries(GAMES)) {
  const action = fc.oneof(
    { weight: 8, arbitrary: moves.map((line) => ['enter', line]) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }).map((line) => ['enter', line]) },
    { weight: 2, arbitrary: fc.constantFrom(['undo'], ['undo'], ['redo'], ['restart']) },
  );
  const games = fc
    .tuple(setups, fc.array(action, { maxLength: 30, size: 'max' }))
    .map(([setup, actions]) => {
      const game = CREATE[tag](setup);
      for (const [method, line] of actions) game[method](line);
      return game;
    });

  describe(`the history of ${tag}`, () => {
    it('is the same game after save and load, backwards and forwards too', () => {
      holds(200, games, (game) => {
        const copy = loadGame(game.save());
        expect(copy.save())
          .to.match(/^[\w-]+$/)
          .and.equal(game.save());
        expect(seen(copy)).to.deep.equal(seen(game));
        for (const walk of ['redo', 'undo']) {
          while (game[walk]()) expect([copy[walk](), seen(copy)]).to.deep.equal([true, seen(game)]);
          expect(copy[walk]()).to.equal(false);
        }
      });
    });

    it('is unchanged by undo then redo', () => {
      holds(200, games, (game) => {
        const before = [seen(game), game.save()];
        fc.pre(game.undo());
        game.redo();
        expect([seen(game), game.save()]).to.deep.equal(before);
      });
    });

    it('undoes a move to the very screen before it', () => {
      holds(200, games, moves, (game, line) => {
        const before = seen(game);
        fc.pre(game.enter(line) && game.undo());
        expect(seen(game)).to.deep.equal(before);
      });
    });

    it('shows, at any point of the timeline, what playing up to there shows', () => {
      holds(100, games, fc.nat(), (game, time) => {
        game.history.seek(time % (game.history.length + 1));
        const [replayed] = [...game.replay()].at(-1);
        expect(replayed.time).to.equal(game.history.time);
        expect(seen(Object.assign(loadGame(game.save()), { history: replayed }))).to.deep.equal(
          seen(game),
        );
      });
    });

    it('accepts no damaged code', () => {
      const letter = fc.constantFrom(...'AQgw09_-');
      holds(600, games, fc.nat(), fc.nat(3), fc.option(letter), (game, place, removed, added) => {
        const code = game.save();
        const at = place % code.length;
        const damaged = code.slice(0, at) + (added ?? '') + code.slice(at + removed);
        fc.pre(damaged !== code);
        expect(game.load(damaged)).to.equal(false);
        expect(game.save()).to.equal(code);
      });
    });
  });
}

describe('a refused line', () => {
  it('is skipped by undo, and does not cost what could be redone', () => {
    const game = enterAll(createMaze({ maze: MAZE }), ['', 'U', 'U', 'U']);
    game.undo();
    expect(game.state.moves).to.equal(1);
    game.enter('nonsense');
    game.redo();
    expect(game.state.moves).to.equal(2);
  });
});

describe('save codes', () => {
  const code = enterAll(createMaze({ maze: MAZE }), ['', 'U']).save();
  const forged = (changes) => writeCode(FIRE, { ...readCode(createFire().save()), ...changes });

  it('of version 1 still open', () => {
    for (const { code, text, stateAtEnd } of CODES_V1) {
      const game = loadGame(code);
      expect(game.text).to.equal(text);
      while (game.redo());
      expect(game.state).to.deep.equal(stateAtEnd);
    }
  });

  it('use the standard CRC-32', () =>
    expect(parseInt(checksum('123456789'), 36)).to.equal(0xcbf43926));

  it('open after e-mail has wrapped them, or from a whole link', () => {
    for (const text of [
      ` ${code.slice(0, 20)}\r\n${code.slice(20)}\n`,
      `https://example.edu/a?b=1&gridplay-maze-game=${code}#c`,
    ]) {
      expect(loadGame(text).save()).to.equal(code);
    }
  });

  it('say that they are cut off, wherever the cut is', () => {
    for (let length = 3; length < code.length; length++)
      expect(() => loadGame(code.slice(0, length))).to.throw(/cut off/);
  });

  for (const [name, text, words] of [
    ['altered', code.slice(0, 12) + (code[12] === 'A' ? 'B' : 'A') + code.slice(13), /altered/],
    ['foreign', 'eyJhIjoxfQ', /not a Gridplay save code/],
    ['newer', code.replace('gp1', 'gp2'), /newer version/],
    ['oversized', code.padEnd(2 ** 24 + 1, 'A'), /16 MB/],
    ['asking for a huge forest', forged({ fields: ['', 1e6] }), /size.*2048/],
    ['holding an object', forged({ fields: [{ toString: 1 }] }), /altered/],
    [
      'asking for endless steps',
      forged({ moves: [{ line: 'completeRun', ticks: 2 ** 30 }] }),
      /altered/,
    ],
    ['pointing past their moves', forged({ position: [5, 0] }), /altered/],
    [
      'holding a line past the limit',
      forged({ moves: [{ line: 'x'.repeat(999), ticks: 0 }] }),
      /altered/,
    ],
  ]) {
    it(`say when they are ${name}`, () => expect(() => loadGame(text)).to.throw(words));
  }

  it('of another game are refused by load', () => expect(createFire().load(code)).to.equal(false));

  it('stay under 400 characters for classroom games', () => {
    const seats = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5].map((seat) => `${row} ${seat}`));
    const landscape = createFire({ ignition: 'none' }).board;
    for (const game of [
      enterAll(createMaze({ seed: 'a1b2c3d', maze: `10 10 ${'1 '.repeat(100)}` }), [
        '',
        ...'UDRL'.repeat(40),
      ]),
      enterAll(createFire({ seed: 'a1b2c3d', landscape }), [
        'ignite 9 9',
        'ignite 5 2',
        ...Array(40).fill('nextStep'),
      ]),
      enterAll(createWaldo({ seed: 'a1b2c3d', hideAt: 'F 5' }), ['6', '5', ...seats]),
    ]) {
      expect(game.save().length).to.be.below(400);
    }
  });

  it('do not show Waldo’s seat, even when decoded', () => {
    const code = createWaldo(WALDO).save();
    expect(enterAll(loadGame(code), ['C 2']).state.status).to.equal('finished');
    const payload = code.replace(/^.*?-/, '');
    expect(Buffer.from(payload, 'base64url').toString('latin1')).not.to.match(/C ?2/);
  });

  it('carry 100,000 moves in a byte each', () => {
    const long = enterAll(createMaze({ maze: MAZE }), ['', ...'UD'.repeat(50_000)]).save();
    expect(long.length).to.be.below(134_000);
    expect(loadGame(long).state.moves).to.equal(100_000);
  });
});

describe('pinned seeds', () => {
  for (const { tag, setup, lines, board } of PINNED_GAMES) {
    it(`${tag} ${JSON.stringify(setup)}`, () => {
      expect(enterAll(CREATE[tag](setup), lines.split(',')).board.split('\n')).to.deep.equal(board);
    });
  }
});

describe('CSV', () => {
  it('keeps text as text', () => {
    expect(csv([['=1+1', '@a', '-b', ' +c', 'd,"e"\n', -1]])).to.equal(
      `'=1+1,'@a,'-b,' +c,"d,""e""\n",-1\n`,
    );
  });
});
