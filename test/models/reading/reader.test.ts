import { expect } from 'chai';
import fc from 'fast-check';
import { readLandscape } from '../../../models/games/forest-fire/landscape.js';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { valuesText } from '../../../models/core/grid.js';
import { attempt, Problem } from '../../../models/core/problem.js';
import { gridFile, gridsOf, holds } from '../../support/properties.js';
import { DIGIT_FORMS, DRAWN_FORMS, SAVED_AS } from '../../support/maze-forms.js';

describe('the grid reader', () => {
  for (const [name, write] of Object.entries(DIGIT_FORMS)) {
    it(`reads digits as ${name}, however they are saved`, () => {
      holds(150, gridsOf([0, 1, 2], 12, 3), fc.constantFrom(...SAVED_AS), (trees, save) => {
        const maze = trees.map((row) => row.map((value) => value % 2));
        expect(valuesText(readLandscape(save(write(trees))), ' ')).to.equal(gridFile(trees));
        expect(valuesText(readMaze(save(write(maze))), ' ')).to.equal(gridFile(maze));
      });
    });
  }

  for (const [name, write] of Object.entries(DRAWN_FORMS)) {
    it(`reads a drawing with ${name}, however it is saved`, () => {
      holds(150, gridsOf([0, 1], 8), fc.constantFrom(...SAVED_AS), (inner, save) => {
        const edge = [0, ...inner[0].map(() => 0), 0];
        const grid = [edge, ...inner.map((row) => [0, ...row, 0]), edge];
        expect(valuesText(readMaze(save(write(grid))), ' ')).to.equal(gridFile(grid));
      });
    });
  }

  it('reads every start and exit letter in either case', () => {
    for (const start of 'SsAa') {
      for (const exit of 'EeFfGgBb')
        expect(readMaze(`#${start}${exit}\n#..`)).to.include({ rows: 2, start: 1, exit: 2 });
    }
  });

  it('keeps spaces that are corridors at the edge of a drawing', () => {
    expect(valuesText(readMaze('  ###E\n     #\n  ##  \n  S###'), '')).to.equal(
      '0001\n1110\n0011\n1000',
    );
  });

  it('finds the maze among a solver’s other arrays', () => {
    const maze = 'maze = [[0,1,1],\n[1,1,0],\n[1,0,0]]';
    for (const other of [
      'int[][] DIRS = {{0,1},{1,0},{0,-1},{-1,0}};',
      'String[] names = {"left","right"};',
      'visited = [[0]*6 for _ in range(5)]',
      'dr = [0, 1, 0, -1]',
      'for dr, dc in [(0,1),(1,0),(0,-1),(-1,0)]:',
    ]) {
      for (const text of [`${other}\n${maze}`, `${maze}\n${other}`])
        expect(valuesText(readMaze(text), ''), text).to.equal('011\n110\n100');
    }
  });

  it('takes another wall symbol', () => {
    expect(valuesText(readMaze('XXE\nS.X', { wall: 'X' }), '')).to.equal('001\n110');
    expect(valuesText(readMaze('1 0\n0 0', { wall: '1' }), '')).to.equal('01\n11');
  });

  it('takes a first line for a header only if the count after it fits', () => {
    expect(readLandscape('2 2\n1 0\n0 1')).to.include({ rows: 2, cols: 2 });
    expect(readLandscape('2 2\n1 0\n0 1\n1 1')).to.include({ rows: 4, cols: 2 });
    expect(readLandscape('2 2 1\n1 1 1')).to.include({ rows: 2, cols: 3 });
    expect(readMaze(`10 10\n${'1 '.repeat(100)}`)).to.include({ rows: 10, cols: 10 });
  });

  for (const [name, text, cause] of [
    ['a cut-off file', '3 3\n1 1 1\n1 1 1\n1', /9 values.*are 7.*line 4/],
    ['a missing row', '3 3\n1 1 1\n1 1 1\n', /9 values.*are 6.*line 4/],
    [
      'a second matrix',
      `10 10\n${'1 1 1 1 1 1 1 1 1 1\n'.repeat(20)}`,
      /100 values.*are 200.*line 12/,
    ],
    [
      'coordinate lines',
      '3 3\n0 1\n2 2\n1 1 1\n1 1 1\n1 1 1',
      /lines 2 and 3 are not rows of a 3 × 3 maze/,
    ],
    ['a header alone', '5 5', /25 values.*are 0/],
    ['a swapped header', '2 3\n1 1\n1 1\n1 1', /swapped/],
    ['a swapped header over a drawing', '2 3\nS.\n..\n.E', /swapped/],
    ['a drawing narrower than its header', '2 3\n.E\nS.', /6 values.*are 4/],
    ['a short row', '1 1 1\n1 1\n1 1 1', /Line 2 has 2 values.*have 3/],
    ['a short first row', '1 1\n1 0 1\n1 0 1', /Line 1 has 2 values/],
    ['a wrong digit', '2 3\n1 1 1\n1 7 1', /Line 3, column 2 .* "7"/],
    ['a wrong first digit', '7 1 1\n1 1 1\n1 1 1', /Line 1, column 1 .* "7"/],
    ['a wrong packed digit', '111\n121\n111', /Line 2, column 2 .* "2"/],
    ['a two-digit value', '1 1 1\n1 10\n1 1 1', /Line 2, column 2 .* "10"/],
    ['a negative value', '1 1 1\n1 -1 1\n1 1 1', /Line 2, column 2 .* "-1"/],
    ['a letter in the first row', '1 l 1\n1 1 1\n1 1 1', /Line 1, column 2 .* "l"/],
    ['a word in the first row', '1 one 1\n1 1 1\n1 1 1', /Line 1, column 2 .* "one"/],
    ['letters in a packed first row', '1lO11\n11111\n11111', /Line 1, column 2/],
    ['empty spreadsheet cells', '1,,1\n1,,1\n1,,1', /Line 1, column 2/],
    ['a stray symbol in a drawing', '###\n#?E\nS.#', /Line 2, column 2 .* "\?"/],
    ['two starts', 'S.E\nS..', /Line 2 has a second start/],
    ['empty cells between tabs', '1\t\t1\t0\n1\t1\t\t1\n\t1\t1\t1', /Line 1, column 2/],
    ['empty cells at the ends', ',1,1\n1,1,\n1,1,', /Line 1, column 1/],
    ['a stray comma in a drawing', '###\n#,E\nS.#', /Line 2, column 2 .* ","/],
    [
      'a slip in an array’s first row',
      'int[][] m = {{?,1},\n{0,1},{1,1}};',
      /Line 1, column 1 .* "\?"/,
    ],
    ['a slip in a wrapped row', '[[1,1,\n7],\n[1,1,1]]', /Line 2, column 3 \(character 1\)/],
    ['two arrays', 'a = [[1,1],[1,1]]\nb = [[1,0],[1,1]]', /Line 2 begins a second array/],
    ['a row between printed rows', '[1, 1, 1]\n1 1\n[1, 1, 1]', /Line 2 has 2 values/],
    ['an unclosed comment', '1 1 1\n1 1 1 /*\n1 1 1', /Line 2, column 4/],
    ['a wrong header over even rows', `5 7\n${'1 1 1 1 1\n'.repeat(5)}`, /35 values.*are 25/],
    ['a long declaration', `a = new ${'1'.repeat(50_000)};`, /Line 1, column 1/],
    ['endless lines of #', '#\n'.repeat(4e6), /past the limit/],
    ['endless lines of 1', '1\n'.repeat(4e6), /past the limit/],
    ['endless brackets', ']'.repeat(8e6), /past the limit/],
    ['a web page', '<!DOCTYPE html><title>404</title>', /web page, not a maze file/],
    ['words alone', 'Not found', /not a maze file/],
    ['a binary file', 'PK\x03\x04\0\0', /plain text/],
    ['a header past the limit', '99999 99999\n1 1', /limit is 2048 × 2048/],
    ['rows past the limit', '0 1 1\n'.repeat(2049), /2049 × 3.*limit/],
    ['a drawing past the limit', `${'#'.repeat(5000)}\n${'.\n'.repeat(5000)}`, /limit/],
    ['more than 16 MB', '1'.repeat(2 ** 24 + 1), /16 MB/],
  ]) {
    it(`names the cause for ${name}`, () => expect(() => readMaze(text)).to.throw(cause));
  }

  it('gives a whole grid or a named cause for any text', () => {
    const piece = fc.constantFrom(
      ...'0011122 \n\n\r\t,;"[]{}#..SEx5-=/',
      '10',
      'maze',
      '\ufeff',
      '🌲',
    );
    const text = fc.oneof(
      fc.string({ unit: piece, maxLength: 40, size: 'max' }),
      fc.string({ unit: 'binary' }),
    );
    const outcomes = new Set();
    holds(8000, text, (file) => {
      for (const [read, most] of [
        [readMaze, 1],
        [readLandscape, 2],
      ]) {
        const grid = attempt(() => read(file));
        outcomes.add(grid instanceof Problem ? 'refused' : 'read');
        if (grid instanceof Problem)
          expect(grid.message).not.to.match(/\{[a-z]{3,}\}|undefined|NaN/);
        else {
          expect(grid.cells)
            .to.have.length(grid.rows * grid.cols)
            .and.not.have.length(0);
          expect(Math.max(...grid.cells)).to.be.at.most(most);
        }
      }
    });
    expect([...outcomes]).to.have.members(['read', 'refused']);
  });
});
