import { expect } from 'chai';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { MazeDraft } from '../../../models/games/maze/workshop/draft.js';
import { DRAFT_V1 } from '../../fixtures/codes-v1.js';
import { MAZE } from '../../fixtures/examples.js';

describe('a maze draft', () => {
  let draft;
  beforeEach(() => (draft = new MazeDraft(readMaze(MAZE))));

  it('writes the assignment’s exact format', () => expect(draft.file).to.equal(MAZE));

  it('makes one undo of one stroke', () => {
    draft.paint([0], 1, 'stroke');
    draft.paint([1], 1, 'stroke');
    expect(draft.text).to.contain('5 5\n1 1 1 1 1\n');
    draft.undo();
    expect([draft.text, draft.canUndo]).to.deep.equal([MAZE, false]);
  });

  it('keeps unreadable text, and lets nothing draw over it', () => {
    draft.type('5 5\n0 0 1');
    draft.paint([0], 1);
    draft.place('start', 2);
    draft.resize(6, 6);
    expect([draft.text, draft.file]).to.deep.equal(['5 5\n0 0 1', MAZE]);
    expect(draft.problem.message).to.contain('25');
  });

  it('draws a maze whose exit has moved, and reads that back', () => {
    draft.place('exit', 0);
    expect(draft.file).to.equal('E#...\n##.##\n...#.\n.#...\nS####\n');
    expect(readMaze(draft.file)).to.deep.include({ cells: draft.maze.cells, start: 20, exit: 0 });
  });

  it('resizes from the bottom-left, and keeps the ends in their corners', () => {
    draft.resize(3, 6);
    expect(draft.file).to.equal('3 6\n1 1 1 0 1 1\n1 0 1 1 1 1\n1 0 0 0 0 1\n');
  });

  it('opens a version-1 code with its half-typed text', () => {
    expect(MazeDraft.fromCode(DRAFT_V1.code)).to.include({
      text: DRAFT_V1.text,
      file: DRAFT_V1.file,
    });
  });
});

it('an end that is dragged along walls and back leaves the maze as it was', () => {
  const draft = new MazeDraft(readMaze(MAZE));
  const drag = {};
  for (const cell of [21, 22, 23, 22, 21, 20]) draft.place('start', cell, drag);
  expect(draft.file).to.equal(MAZE);
  for (const cell of [21, 22]) draft.place('start', cell, drag);
  expect([...draft.maze.cells.slice(20)]).to.deep.equal([1, 0, 1, 0, 0]);
});
