// A maze file whose symbols are not known yet, and our best reading of it.
import type { Grid } from '../../../core/grid.js';
import { attempt, Problem } from '../../../core/problem.js';
import { hasValue, VALUE } from '../../../reading/lines.js';
import { sourceOf } from '../../../reading/source.js';
import { gridOf } from '../../../reading/table.js';
import { isTitle, sampleOf, WORD } from '../../../reading/titles.js';
import { type Conventions, readCells, readMaze, routeProblem } from '../maze-file.js';
import { cornerCells, type Maze, placeName } from '../maze.js';
import { borderOf, farthestFrom, gapsIn } from '../offers.js';
import { EXITS, STARTS } from '../symbols.js';

/** A text with more is no maze. */
const MOST_SYMBOLS = 16;
export const BLANK = ' ';
/** What fills a short line. It is always wall. */
export const FILLER = '';
/** In a drawing, these are seldom walls. */
const AIRY = [BLANK, ...'.·oO0', ...STARTS, ...EXITS];

/** Each cell is an index into `symbols`, whose first is `FILLER`. */
export interface ForeignMaze extends Grid {
  readonly text: string;
  readonly symbols: readonly string[];
  readonly drawn: boolean;
}

/** What a user says of a foreign maze. */
export interface Choice {
  readonly walls: readonly string[];
  readonly start: number;
  readonly exit: number;
}

/** A drawing in letters has at most a wall, a corridor, a start and an exit. */
const hasWords = (text: string): boolean => new Set(text.match(/\p{L}/gu)).size > 4;

/** What the last lines show of a file's symbols: enough to tell its rows from its titles. */
function likelySymbols(text: string): string[] {
  const samples = sourceOf(text, 'maze', [])
    .lines.filter(hasValue)
    .slice(1)
    .slice(-40)
    .map(sampleOf);
  const rows = samples.slice(-3).map((sample) => sample.match(VALUE) ?? []);
  const values = rows.flat();
  const isSeparated =
    rows.every(({ length }) => length > 1 && length === rows[0].length) &&
    values.every((value) => value.length === 1 || /^-?\d+$/.test(value) || WORD.test(value)) &&
    !values.every((value) => /^[01]{2,}$/.test(value));
  if (isSeparated) {
    const all = samples.map((sample) => sample.match(VALUE) ?? []);
    return all.filter(({ length }) => length === rows[0].length).flat();
  }
  const plain = samples.filter((sample) => !hasWords(sample)).join(' ');
  return [...(plain.match(VALUE)?.join('') ?? '')].filter((symbol) => !/\d/.test(symbol));
}

/** It is `undefined` if the text has no whole grid, whatever its symbols mean. */
export function readForeignMaze(text: string): ForeignMaze | undefined {
  const maze = attempt(() => {
    const wall = [...new Set(likelySymbols(text))].join(' ');
    const { reading, symbols: known, drawn } = readCells(text, { wall });
    // A legend or code under a drawing is no part of it, and only the user can take it out.
    if (reading.table.body.some((row) => hasWords(row.text) && isTitle(row, known.all)))
      return undefined;
    const symbols = [FILLER];
    const legend = (cell: string): number | undefined => {
      const symbol = cell || (drawn ? BLANK : undefined);
      if (symbol === undefined || symbols.length > MOST_SYMBOLS) return undefined;
      return symbols.includes(symbol) ? symbols.indexOf(symbol) : symbols.push(symbol) - 1;
    };
    return { ...gridOf(reading, legend, ''), text, symbols, drawn };
  });
  const isGrid = maze && !(maze instanceof Problem) && Math.min(maze.rows, maze.cols) > 1;
  return isGrid ? maze : undefined;
}

export function mazeBy(foreign: ForeignMaze, { walls, start, exit }: Choice): Maze {
  const values = foreign.symbols.map((symbol) =>
    Number(symbol !== FILLER && !walls.includes(symbol)),
  );
  const { rows, cols, cells } = foreign;
  return { rows, cols, cells: cells.map((symbol) => values[symbol]), start, exit };
}

/** The settings under which the file is read as chosen. `corridor` is left out unless it is needed. */
export function conventionsOf(foreign: ForeignMaze, choice: Choice): Conventions {
  const { walls, start, exit } = choice;
  const corridors = foreign.symbols.filter((symbol) => symbol.trim() && !walls.includes(symbol));
  const short = {
    wall: walls.join(' '),
    start: placeName(foreign, start),
    exit: placeName(foreign, exit),
  };
  const read = attempt(() => readMaze(foreign.text, short));
  const { cells } = mazeBy(foreign, choice);
  const isEnough =
    !(read instanceof Problem) &&
    read.cells.length === cells.length &&
    read.cells.every((value, cell) => value === cells[cell]);
  return isEnough ? short : { ...short, corridor: corridors.join(' ') };
}

/** Sets of wall symbols, the likeliest first. `isSure` if the first needs no route to back it. */
function likelyWalls(foreign: ForeignMaze, common: string[]): [string[][], isSure: boolean] {
  const alone = common.map((symbol) => [symbol]);
  const allBut = common.map((open) =>
    common.filter((symbol) => symbol !== open && symbol !== BLANK),
  );
  const solid = common.filter((symbol) => !AIRY.includes(symbol));
  if (foreign.drawn && solid.length < common.length) return [[solid, ...alone], true];
  const border = borderOf(foreign).map((cell) => foreign.symbols[foreign.cells[cell]]);
  const frame = common.find((symbol) => border.filter((other) => other !== symbol).length < 5);
  const isFramed = frame !== undefined && border.length > 12;
  return [[...(isFramed ? [[frame]] : []), ...alone, ...allBut], isFramed];
}

/** The first walls and ends that give a route. A symbol that stands in one cell alone is taken for an end. */
export function bestChoice(foreign: ForeignMaze): Choice {
  const { symbols, cells } = foreign;
  const isAlone = (index: number): boolean => cells.indexOf(index) === cells.lastIndexOf(index);
  const common = symbols.filter((_, index) => index && !isAlone(index)).sort();
  const rank = (symbol: string): number =>
    Number(EXITS.includes(symbol)) - Number(STARTS.includes(symbol));
  const marks = symbols
    .filter((symbol) => symbol.trim() && !common.includes(symbol))
    .sort((one, other) => rank(one) - rank(other) || one.localeCompare(other, 'en'))
    .map((symbol) => cells.indexOf(symbols.indexOf(symbol)));
  const [topLeft, topRight, bottomLeft, bottomRight] = cornerCells(foreign);
  const usual = { start: bottomLeft, exit: topRight };

  const routeWith = (walls: string[], mayRoam: boolean): Choice | undefined => {
    const maze = mazeBy(foreign, { walls, ...usual });
    const gaps = gapsIn(maze);
    const ends = [...new Set([...marks, ...gaps])];
    const isExit = marks.length === 1 && rank(symbols[cells[marks[0]]]) >= 0 && !foreign.drawn;
    const first = ends[0] ?? maze.cells.indexOf(1);
    const pairs = [
      marks.length === 2 ? marks : [],
      marks.length === 1 && ends.length === 2 ? (isExit ? [ends[1], ends[0]] : ends) : [],
      marks.length === 1 ? [topLeft, marks[0]] : [],
      [bottomLeft, topRight],
      [topLeft, bottomRight],
      gaps.length === 2 ? gaps : [],
      mayRoam && first >= 0 ? [first, farthestFrom(maze, first)] : [],
    ];
    const [start, exit] =
      pairs.find(([start, exit]) => exit >= 0 && !routeProblem({ ...maze, start, exit })) ?? [];
    return start === undefined ? undefined : { walls, start, exit };
  };

  const [sets, isSure] = likelyWalls(foreign, common);
  const [likeliest = []] = sets;
  let choice = routeWith(likeliest, isSure);
  for (const walls of sets.slice(1)) choice ??= routeWith(walls, false);
  return choice ?? routeWith(likeliest, true) ?? { walls: likeliest, ...usual };
}
