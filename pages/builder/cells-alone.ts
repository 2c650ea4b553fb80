import { gridText, valuesText } from '../../models/core/grid.js';
import { attempt, Problem } from '../../models/core/problem.js';
import { readLandscape } from '../../models/games/forest-fire/landscape.js';
import { readForeignMaze } from '../../models/games/maze/workshop/foreign-maze.js';

/** A word of a title, a comment or code. */
const WORD = /\p{L}{3}/u;

function mazeCells(text: string): string {
  const maze = readForeignMaze(text);
  if (!maze) return text;
  const { rows, cols, cells, symbols, drawn } = maze;
  const between = drawn && symbols.every((symbol) => [...symbol].length < 2) ? '' : ' ';
  return `${rows} ${cols}\n${gridText(maze, (row, col) => symbols[cells[row * cols + col]], between)}\n`;
}

function landscapeCells(text: string): string {
  const grid = attempt(() => readLandscape(text));
  return grid instanceof Problem ? text : `${grid.rows}x${grid.cols}\n${valuesText(grid, ' ')}\n`;
}

/** A file without its words. It may be a model solution, which students must not get with the maze. */
export function cellsAlone(attribute: string, text: string): string {
  if (!WORD.test(text)) return text;
  return attribute === 'maze' ? mazeCells(text) : landscapeCells(text);
}
