import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { createGame, openGame } from '../../../models/core/definition.js';
import { readCode, writeCode } from '../../../models/core/save-code.js';
import { GAMES, openCode } from '../../../models/games/list.js';

describe('the list of games', () => {
  it('has one for each element, and no letter twice', () => {
    expect(GAMES.map(({ tag }) => tag)).to.have.members(readdirSync('components/games'));
    const letters = [...GAMES.map(({ letter }) => letter), 'e'];
    expect([...new Set(letters)]).to.deep.equal(letters);
    expect(letters.join(''))
      .to.match(/^[a-z]+$/)
      .and.have.length(letters.length);
  });

  it('lets a new game take any free letter', () => {
    const [known] = GAMES;
    const added = { ...known, tag: 'added-game', letter: 'z' };
    const code = writeCode(added, readCode(createGame(known, {}).save()));
    expect(openGame(added, `https://example.com/?gridplay-added-game=${code}`).text).to.equal(
      createGame(known, {}).text,
    );
    expect(() => openGame(known, code)).to.throw('for another game: gp1z…');
  });

  for (const game of GAMES) {
    describe(game.tag, () => {
      const options = Object.entries(game.options);

      it('opens its own code, which the others refuse', () => {
        const play = createGame(game, { seed: 'a' });
        expect(openCode(play.save()).definition).to.equal(game);
        for (const other of GAMES.filter((each) => each !== game)) {
          expect(() => openGame(other, play.save())).to.throw('for another game');
        }
      });

      it('spells each attribute as its property, with dashes', () => {
        const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
        expect(options.map(([, { attribute }]) => attribute)).to.deep.equal(
          options.map(([name]) => dashed(name)),
        );
      });

      it('gives the same game for defaults, blanks and nothing', () => {
        const saved = (valueOf) =>
          createGame(
            game,
            Object.fromEntries(options.map(([name, option]) => [name, valueOf(option)])),
          ).save();
        const bare = createGame(game, {}).save();
        expect([saved((option) => option.default), saved(() => null)]).to.deep.equal([bare, bare]);
      });

      for (const [name, { attribute, range }] of options.filter(([, option]) => option.range)) {
        it(`keeps ${attribute} from ${range.min} to ${range.max}`, () => {
          expect(createGame(game, { [name]: range.min }).setup[name]).to.equal(range.min);
          for (const outside of [range.min - 1, range.max + 1]) {
            expect(() => createGame(game, { [name]: outside })).to.throw(
              `${attribute} is "${outside}"`,
            );
          }
        });
      }
    });
  }
});
