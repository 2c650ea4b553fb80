import type { GameDefinition } from '../core/definition.js';
import type { Size } from '../core/grid.js';
import type { OptionValues } from '../core/options.js';
import type { Playthrough } from '../core/playthrough.js';

/** A board as its lines of text. */
export type Board = readonly string[];

/** The first board that differs, for a mistake to look at. */
export interface Mismatch {
  readonly index: number;
  readonly expected: Board;
  readonly found: Board;
  /** The board before, on which both sides agree. */
  readonly previous?: Board;
  /** The line that led to the board. */
  readonly input?: string;
}

/** One of a game's usual mistakes. It is shown by a rival game or by a telltale. */
export interface Mistake {
  readonly name: string;
  readonly explanation: string;
  /** The boards that a program with this mistake would print. */
  readonly boards?: () => Iterable<Board>;
  readonly explains?: (mismatch: Mismatch) => boolean;
}

export interface Printed {
  /** The line that led to the board; none for one that is printed before any input. */
  readonly input?: string;
  /** Makes the board. It must be called before the next one is asked for. */
  readonly board: () => Board;
}

/** What the checker needs to know about one playthrough of one game. */
export interface Knowledge {
  readonly size: Size;
  /** Matches the characters that a board line is made of, spaces apart. */
  readonly symbols: RegExp;
  /** The cells of a board line, whatever its spacing. */
  cellsOf(line: string): string[];
  /** Completes the sentence "A board looks like this: …". */
  readonly appearance: string;
  printed(): Iterable<Printed>;
  /** Whether output with only the final board, or the first and last, is judged on those. */
  readonly endsSuffice?: boolean;
  readonly mistakes: readonly Mistake[];
}

export function* boardsOf(printed: Iterable<Printed>): Generator<Board> {
  for (const { board } of printed) yield board();
}

export function characterCells(line: string): string[] {
  return line.replace(/\s+/g, '').split('');
}

/** What a game gives the checker. */
export interface GameChecking<Play extends Playthrough = Playthrough> {
  readonly definition: GameDefinition<Play>;
  knowledge(play: Play): Knowledge;
  /** The same game from its start, under what a student says of their own run. */
  restarted(play: Play, given: OptionValues, lines: readonly string[]): Play;
}
