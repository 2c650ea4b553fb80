// What the symbols of a maze file stand for.
import { excerpt, problemsFrom } from '../../core/problem.js';
import type { Alphabet } from '../../reading/drawn-rows.js';

export const symbolProblems = {
  notWall:
    'wall is "{found}", but must be one character or a value in the file. Put spaces between symbols.',
  bothLists: 'wall and corridor both have "{found}".',
  twoStarts: 'Line {line} has a second start. A maze has only one.',
  twoExits: 'Line {line} has a second exit. A maze has only one.',
};
export const symbolProblem = problemsFrom(symbolProblems);

export const STARTS = [...'SAsa'];
export const EXITS = [...'EFGBefgb'];

export interface SymbolLists {
  /** The wall's symbols, with spaces between. Default: `0` among digits and `#` in a drawing. */
  wall?: string | number | null;
  /** The corridor's symbols, with spaces between. Default: `1` among digits and `.` in a drawing. */
  corridor?: string | number | null;
}

export interface Symbols extends Alphabet {
  /** 1 for a corridor and 0 for a wall. */
  readonly meanings: ReadonlyMap<string, number>;
}

export const listOf = (symbols: unknown): string[] => String(symbols ?? '').match(/\S+/g) ?? [];

/** The usual wall holds until both lists are given, and the usual corridor until its own is. */
export function symbolsOf({ wall, corridor }: SymbolLists, isDrawn: boolean): Symbols {
  const [givenWalls, givenCorridors] = [listOf(wall), listOf(corridor)];
  const both = givenWalls.find((symbol) => givenCorridors.includes(symbol));
  if (both) throw symbolProblem('bothLists', { found: excerpt(both) });

  const usualCorridor = isDrawn ? '.' : givenWalls.includes('1') ? '0' : '1';
  const corridors = givenCorridors.length ? givenCorridors : [usualCorridor];
  const usualWall = isDrawn ? '#' : corridors.includes('0') ? '1' : '0';
  const hasBothLists = (givenWalls.length || wall === ' ') && givenCorridors.length;
  const meanings = new Map<string, number>();
  const mean = (value: number, symbols: readonly string[]): void =>
    symbols.forEach((symbol) => meanings.set(symbol, value));
  if (!hasBothLists) mean(0, [usualWall]);
  mean(1, corridors);
  mean(0, givenWalls);

  const listed = [...meanings.keys()];
  // Among plain 0s and 1s, a letter is a slip.
  const hasMarks = isDrawn || givenWalls.length || givenCorridors.length;
  const marks = hasMarks ? [...STARTS, ...EXITS].filter((letter) => !meanings.has(letter)) : [];
  if (isDrawn) mean(Number(wall !== ' '), ['', ' ']);
  return {
    all: [...listed, ...marks],
    corridors: wall === ' ' ? [] : corridors,
    marks,
    meanings,
  };
}
