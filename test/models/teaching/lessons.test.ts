import { expect } from 'chai';
import { range } from '../../../models/core/grid.js';
import { LESSONS } from '../../../models/teaching/games/lessons.js';
import { createFire, createMaze, createWaldo } from '../../../models/index.js';
import { MAZE } from '../../fixtures/examples.js';
import { enterAll } from '../../support/properties.js';

const lessonOf = (tag, game, settings = {}) =>
  LESSONS[tag].lessonOf(game, { origin: 'bottom', isInPlace: false, ...settings });
const paneOf = ({ panes }, name) => panes.find((pane) => pane.name === name);
const textOf = (pane, between = '') =>
  range(pane.rows, (row) =>
    range(pane.cols, (col) => pane.valueAt(pane.toBoard([row, col]))).join(between),
  ).join('\n');
const reversed = (text) => text.split('\n').reverse().join('\n');

describe('a lesson', () => {
  it('stores the maze in reverse, or as in its file with y = 0 at the top', () => {
    const game = enterAll(createMaze({ maze: MAZE }), ['', 'U', 'U', 'R']);
    const file = MAZE.slice(4).trim();
    const [bottom, top] = ['bottom', 'top'].map((origin) =>
      lessonOf('maze-game', game, { origin }),
    );
    expect(
      ['file', 'screen'].map((name) => textOf(paneOf(bottom, name), name === 'file' ? ' ' : '')),
    ).to.deep.equal([file, game.board]);
    expect([textOf(paneOf(bottom, 'map'), ' '), textOf(paneOf(top, 'map'), ' ')]).to.deep.equal([
      reversed(file),
      file,
    ]);
    expect(textOf(paneOf(bottom, 'route'))).to.equal(reversed(game.board));
    expect([bottom, top].map((lesson) => paneOf(lesson, 'map').placeOf([1, 1]))).to.deep.equal([
      'map[3][1]',
      'map[1][1]',
    ]);
    expect(bottom.factsAt([0, 0], 'Java').join()).to.equal(
      'x = 1,y = 2,left = true,right = true,up = false,down = false',
    );
  });

  it('turns Waldo’s array into the real printout, and is the same wherever he hides', () => {
    const [game, other] = ['A 1', 'B 2'].map((hideAt) =>
      enterAll(createWaldo({ rows: 4, seats: 3, firstPlayer: 1, hideAt }), ['D 3', 'C 1']),
    );
    const lesson = lessonOf('waldo-game', game);
    expect(game.board).to.contain(textOf(paneOf(lesson, 'printout')));
    expect(paneOf(lesson, 'auditorium').placeOf([2, 0])).to.equal('auditorium[3][2]');
    expect(lessonOf('waldo-game', other).panes.map((pane) => textOf(pane, ','))).to.deep.equal(
      lesson.panes.map((pane) => textOf(pane, ',')),
    );
  });

  it('shows the fire’s next step as the game then takes it, at every step', () => {
    for (const neighbors of [4, 8]) {
      const game = createFire({ size: 7, seed: 'a', neighbors });
      for (let steps = 0; steps < 9; steps++) {
        const lesson = lessonOf('forest-fire', game);
        expect(textOf(paneOf(lesson, 'now'), ' ')).to.equal(game.board);
        game.nextStep();
        expect(textOf(paneOf(lesson, 'next'), ' ')).to.equal(game.board);
      }
    }
  });

  it('shows a fire that is updated in place racing one way and dying the other', () => {
    const inPlace = (landscape) =>
      lessonOf('forest-fire', createFire({ landscape, ignition: '0,1' }), { isInPlace: true });
    expect(textOf(paneOf(inPlace('0 2 1 1 1'), 'next'))).to.equal('0****');
    expect(textOf(paneOf(inPlace('0 1 1 1 1'), 'next'))).to.equal('0x111');
    expect(inPlace('0 2 1 1 1').idea.values.wrong).to.equal(2);
  });
});
