import { expect } from 'chai';
import fc from 'fast-check';
import { range, valuesText } from '../../../models/core/grid.js';
import { attempt } from '../../../models/core/problem.js';
import { readLandscape } from '../../../models/games/forest-fire/landscape.js';
import { landscapeCsv } from '../../../models/games/forest-fire/report.js';
import { GENERATORS } from '../../../models/games/maze/generators.js';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import { createMaze } from '../../../models/index.js';
import { BLANK_FORMS, DIGIT_FORMS, EXACT_FORMS, SAVED_AS } from '../../support/maze-forms.js';
import { gridFile, gridsOf, holds } from '../../support/properties.js';
import { sized } from '../../support/size.js';

const RUNS = sized(150, 3000);
const generated = (rows, cols, seed = '', generator = undefined) => {
  const { cells } = mazeOf(mazeSetup({ rows, cols, seed, generator }));
  return range(rows, (row) => [...cells.subarray(row * cols, (row + 1) * cols)]);
};
const side = fc.integer({ min: 2, max: 13 });
const mazes = fc
  .tuple(side, side, fc.nat(), fc.constantFrom(...GENERATORS))
  .map((plan) => generated(...plan));
const saved = fc.constantFrom(...SAVED_AS);
const readBack = (read, text) => attempt(() => valuesText(read(text), ' '));

/** Whether the first values, taken for a header, promise just as many as follow. */
function passesForHeader(grid) {
  const values = grid.flat();
  const isBlock =
    grid.length > 1 && (grid[0].length > 2 || (grid.length === 2 && grid[0].length === 2));
  const isSquare = grid[0].length === 1 && values[0] ** 2 === values.length - 1;
  return (
    !isBlock && (isSquare || (values[0] * values[1] === values.length - 2 && values.length > 2))
  );
}

describe('a grid that is written and read again', () => {
  for (const [name, write] of Object.entries(DIGIT_FORMS)) {
    it(`is the same as ${name}`, () => {
      const hasHeader = /header|square|one |spreadsheet/.test(name) && name !== 'no header';
      // One value a line under "1 3" is a swapped header, and so is one line under "3 1".
      const isClear = (grid) =>
        hasHeader
          ? !/^one (long|value)/.test(name) || Math.min(grid.length, grid[0].length) > 1
          : !passesForHeader(grid);
      holds(RUNS, mazes, gridsOf([0, 1, 2], 7).filter(isClear), saved, (maze, trees, save) => {
        expect(readBack(readMaze, save(write(maze)))).to.equal(gridFile(maze));
        // Two lines of two values have no header.
        fc.pre(!hasHeader || trees.length !== 1 || trees[0].length !== 2);
        expect(readBack(readLandscape, save(write(trees)))).to.equal(gridFile(trees));
      });
    });
  }

  for (const [name, write] of Object.entries(EXACT_FORMS)) {
    it(`is the same as a drawing in ${name}`, () => {
      holds(RUNS, mazes, saved, (maze, save) => {
        expect(readBack(readMaze, save(write(maze)))).to.equal(gridFile(maze));
      });
    });
  }

  for (const [name, write] of Object.entries(BLANK_FORMS)) {
    it(`is the same as a drawing in ${name}, given a header where an edge is blank`, () => {
      holds(
        RUNS,
        mazes.filter((maze) => maze.flat().includes(0)),
        (maze) => {
          const header = `${maze.length} ${maze[0].length}\n`;
          expect(readBack(readMaze, header + write(maze))).to.equal(gridFile(maze));
          const columns = maze[0].map((_, col) => maze.map((row) => row[col]));
          const edges = [maze[0], maze.at(-1), columns[0], columns.at(-1)];
          if (edges.every((edge) => edge.includes(0)))
            expect(readBack(readMaze, write(maze))).to.equal(gridFile(maze));
        },
      );
    });
  }

  it('keeps a spreadsheet’s open row, and its open column at the edge', () => {
    expect(readBack(readMaze, '#,#,\n,,\n,#,#')).to.equal('0 0 1\n1 1 1\n1 0 0');
    expect(readBack(readMaze, '#,#,\n,,\n,#,')).to.equal('0 0 1\n1 1 1\n1 0 1');
  });

  it('is the same as the fire’s download, for every landscape of up to six cells', () => {
    for (let count = 1; count <= 6; count++) {
      for (const rows of range(count, (less) => less + 1).filter((side) => count % side === 0)) {
        for (let number = 0; number < 3 ** count; number++) {
          const cells = [...number.toString(3).padStart(count, '0')].map(Number);
          const size = { rows, cols: count / rows };
          const text = landscapeCsv({
            ...size,
            conditionAt: (row, col) => cells[row * size.cols + col],
          });
          expect(readBack(readLandscape, text), text).to.equal(valuesText({ ...size, cells }, ' '));
        }
      }
    }
    expect(readLandscape('1,2\n1,0')).to.include({ rows: 2, cols: 2 });
  });

  it('is the same with one value a line, past the most rows', () => {
    const maze = generated(101, 99);
    expect(readBack(readMaze, DIGIT_FORMS['one value a line'](maze))).to.equal(gridFile(maze));
  });
});

describe('a damaged maze.txt, at every size from 5 to 10', () => {
  /** Calls `check` with each row of each size, and a function that refuses the changed rows. */
  function eachRow(check) {
    for (let rows = 5; rows <= 10; rows++) {
      for (let cols = 5; cols <= 10; cols++) {
        const maze = generated(rows, cols, `${rows}${cols}`);
        for (let row = 0; row < rows; row++) {
          const refusal = (...replacements) => {
            const lines = [
              [rows, cols],
              ...maze.slice(0, row),
              ...replacements,
              ...maze.slice(row + 1),
            ];
            return attempt(() => createMaze({ maze: gridFile(lines) })).message;
          };
          check(maze[row], refusal, { line: row + 2, count: rows * cols, cols });
        }
      }
    }
  }
  const spliced = (values, ...change) => {
    const copy = [...values];
    copy.splice(...change);
    return copy;
  };

  it('names the line that lacks a value or has one too many', () => {
    eachRow((values, refusal, { line, count }) => {
      for (const col of values.keys()) {
        expect(refusal(spliced(values, col, 1))).to.match(
          RegExp(`${count} values.*are ${count - 1}\\..*line ${line}\\.`),
        );
        expect(refusal(spliced(values, col, 0, col % 2))).to.match(
          RegExp(`are ${count + 1}\\..*line ${line}\\.`),
        );
      }
    });
  });

  it('gives both counts for a row too few or too many', () => {
    eachRow((values, refusal, { count, cols }) => {
      expect(refusal()).to.match(RegExp(`${count} values.*are ${count - cols}\\.`));
      expect(refusal(values, values)).to.match(RegExp(`${count} values.*are ${count + cols}\\.`));
    });
  });

  it('names the line and column of a foreign symbol', () => {
    const foreign = [...'2759lOSe#.?-*é', '10', '-1', 'one', '🌲'];
    let turn = 0;
    eachRow((values, refusal, { line }) => {
      for (const col of values.keys()) {
        for (const replaced of [0, 1]) {
          const symbol = foreign[turn++ % foreign.length];
          expect(refusal(spliced(values, col, replaced, symbol))).to.contain(
            `Line ${line}, column ${col + 1} (character ${2 * col + 1}) has "${symbol}"`,
          );
        }
      }
      turn++;
    });
  });
});

describe('a maze.txt with one or two values too few or too many', () => {
  const side = fc.integer({ min: 5, max: 10 });
  const sizes = fc.oneof(
    fc.tuple(side, side),
    side.map((length) => [length, length]),
  );

  for (const [name, write] of Object.entries(DIGIT_FORMS)) {
    it(`is refused at the damaged line, with true counts, as ${name}`, () => {
      holds(RUNS, sizes, fc.nat(), fc.constantFrom(-2, -1, 1, 2), ([rows, cols], seed, change) => {
        const maze = generated(rows, cols, seed);
        const damaged = maze.map((row, index) =>
          index === seed % rows ? [...row, 1, 0].slice(0, cols + change) : row,
        );
        const text = write(Object.assign(damaged, { cols }));
        const { code, values } = attempt(() => readMaze(text));
        expect(code, text).to.be.oneOf(['fileCount', 'fileRagged']);
        const whole = code === 'fileCount' ? rows * cols : cols;
        expect(values, text).to.include({ found: whole + change, cols });
        // Where lines are not rows, no line is to blame.
        if (/one (long |value a )?line|wrapped/.test(name)) return;
        const lines = write(maze).split('\n');
        const blamed = text.split('\n').findIndex((line, index) => line !== lines[index]) + 1;
        expect(values.line, text).to.equal(blamed);
      });
    });
  }
});
