import { expect } from 'chai';
import { createWaldo, loadGame } from '../../../models/index.js';
import { WALDO, WALDO_SEARCHES } from '../../fixtures/examples.js';
import { enterAll } from '../../support/properties.js';
import { sized } from '../../support/size.js';

const ask = (player) =>
  `Player ${player}, enter row letter and seat number to search separated by a space: `;
const after = (lines, setup = {}) => enterAll(createWaldo({ ...WALDO, ...setup }), lines);

describe('finding Waldo', () => {
  it('prints the first sample, whether the size is typed or given', () => {
    const typed = after(['4', '3', 'D 3'], { rows: null, seats: null });
    expect(typed.text).to.equal(`To find Waldo, we need to know:
How many rows are in the auditorium
How many seats are on each row

Please enter the number of rows: 4
Please enter the number of seats on each row: 3

Rows start at A and seats start at one '1'

Player 1, enter row letter and seat number to search separated by a space: D 3
================
(  |(  |(  |(  |
(  |(  |(  |(  |
(1 |(  |(  |(  |
================
${ask(2)}`);
    expect(after(['D 3']).text).to.equal(typed.text);
    expect(after(['4', 'D 3'], { rows: null }).text).to.equal(typed.text);
    expect(after(['3', 'D 3'], { seats: null }).text).to.equal(typed.text);
  });

  it('ends the first sample', () => {
    expect(after(WALDO_SEARCHES).text.split(`${ask(1)}C 2\n`)[1]).to.equal(`================
(2 |(  |(2 |(2 |
(  |(W1|(  |(1 |
(1 |(  |(1 |(  |
================
Great job player 1!
Would you like to find Waldo again[Y/N]?`);
  });

  it('plays the second sample', () => {
    const game = after(['F1', 'A 3', 'B 1', 'B 5', 'C 3', 'F 5'], {
      rows: 6,
      seats: 5,
      firstPlayer: 2,
      hideAt: 'F 5',
    });
    expect(game.state).to.include({ status: 'finished', winner: 1, player: null });
    expect(game.board).to.equal(`========================
(2 |(  |(  |(  |(2 |(  |
(  |(  |(  |(  |(  |(  |
(  |(  |(  |(2 |(  |(1 |
(  |(  |(  |(  |(  |(  |
(W1|(  |(  |(  |(1 |(  |
========================`);
  });

  for (const [line, reply] of [
    ['g1', 'There is no seat G 1.'],
    ['A 0', 'There is no seat A 0.'],
    ['d,3', 'D 3 has been searched already.'],
    ['3 D', 'Type a row letter and a seat number, such as A 1.'],
    ['', 'Type a row letter and a seat number, such as A 1.'],
  ]) {
    it(`answers "${line}" and asks the same player again`, () => {
      expect(after(['D3', line]).text.split('\n').slice(-3)).to.deep.equal([
        ask(2) + line,
        reply,
        ask(2),
      ]);
    });
  }

  it('asks for a new size on y, keeps the tally, and ends on n', () => {
    const game = after(['C 2', 'maybe']);
    expect(game.text).to.match(/\[Y\/N\]\? maybe\nType Y or N\.\nWould you.*\?$/);
    game.enter('y');
    expect(game.state).to.deep.equal({
      status: 'setup',
      rows: null,
      seats: null,
      player: null,
      winner: null,
      searched: [],
    });
    enterAll(game, ['27', '1', '1', 'A 1', 'n']);
    expect(game.text).to.contain('from 1 to 26');
    expect(game.state.status).to.equal('quit');
    expect(loadGame(game.save()).wins.reduce((a, b) => a + b)).to.equal(2);
  });

  it('hides him, and chooses who begins, evenly', () => {
    const counts = {};
    for (let seed = 0; seed < 3000; seed++) {
      const game = createWaldo({ seed, rows: 2, seats: 3 });
      const first = game.state.player;
      const { row, seat } = enterAll(game, ['A1', 'A2', 'A3', 'B1', 'B2', 'B3']).state.searched.at(
        -1,
      );
      counts[first + row + seat] = (counts[first + row + seat] ?? 0) + 1;
    }
    expect(Object.keys(counts)).to.have.length(12);
    for (const count of Object.values(counts)) expect(count).to.be.closeTo(250, 55);
  });

  it('returns from a look at the timeline before it plays or saves', () => {
    const game = after(['D 3', 'B 1']);
    const code = game.save();
    game.review(0);
    expect([game.state.searched.length, game.save()]).to.deep.equal([0, code]);
    game.search('A', 1);
    expect(game.state.searched).to.have.length(3);
  });

  for (const [setup, message] of [
    [{ rows: 27 }, /rows.*1 to 26/],
    [{ seats: 100 }, /seats.*1 to 99/],
    [{ ...WALDO, hideAt: 'E 1' }, /hide-at is "E 1".*D 3/],
    [{ firstPlayer: 3 }, /first-player/],
  ]) {
    it(`refuses ${JSON.stringify(setup)}`, () =>
      expect(() => createWaldo(setup)).to.throw(message));
  }
});

describe('Waldo for one student', () => {
  it('gives clues', () => {
    expect(after(['A 1'], { clues: 'distance' }).text).to.contain('=\nWaldo is 3 seats away.\n');
    expect(
      after(['A 1', 'C 3', 'D 2'], { clues: 'direction' }).state.searched.map(({ clue }) => clue),
    ).to.deep.equal(['down-left', 'up', 'right']);
  });

  it('makes one undo of a search and the computer’s reply', () => {
    const game = after(['A 1'], { opponent: 'computer', rows: 9, seats: 9 });
    expect(game.state.searched.map(({ player }) => player)).to.deep.equal([1, 2]);
    expect(game.text.split(ask(2))).to.have.length(2);
    game.undo();
    expect(game.state.searched).to.deep.equal([]);
  });

  it('has a computer whose choice does not depend on where Waldo is', () => {
    for (const clues of ['none', 'distance', 'direction']) {
      const openings = ['A 2', 'D 7', 'I 8'].map((hideAt) => {
        const [{ row, seat }] = after([], {
          opponent: 'computer',
          firstPlayer: 2,
          rows: 9,
          seats: 9,
          hideAt,
          clues,
        }).state.searched;
        return row + seat;
      });
      expect(new Set(openings).size).to.equal(1);
    }
  });

  // Halving 99 seats takes 7 searches; two distances from corners leave one seat.
  for (const [clues, most] of [
    ['direction', 7],
    ['distance', 3],
  ]) {
    it(`has a computer that needs at most ${most} searches with ${clues} clues`, () => {
      for (let seed = 0; seed < sized(2, 12); seed++) {
        const game = createWaldo({
          seed,
          rows: 26,
          seats: 99,
          opponent: 'computer',
          firstPlayer: 2,
          clues,
        });
        for (let seat = 1; game.state.status === 'playing'; seat++) game.search('A', seat);
        expect(game.state.searched.filter(({ player }) => player === 2).length).to.be.within(
          1,
          most,
        );
      }
    });
  }
});
