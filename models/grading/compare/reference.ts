import type { GameDefinition } from '../../core/definition.js';
import type { OptionValues } from '../../core/options.js';
import type { Playthrough } from '../../core/playthrough.js';
import type { MistakeName } from '../judge/mistakes.js';
import { Output } from '../output/output.js';
import type { PrintedBoard } from '../output/printed-board.js';
import { SYMBOL } from '../output/symbol-blocks.js';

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

/** One of a game's usual mistakes, as it shows in one known game. */
export interface KnownMistake {
  readonly name: MistakeName;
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

/** One playthrough of one game, as the thing that an output is compared with. */
export interface Reference {
  findBoards(output: Output): PrintedBoard[];
  /** The cells of a board line, whatever its spacing. */
  cellsOf(line: string): string[];
  /** The same cells as they were printed, where spacing is part of a cell. */
  printedCells?(line: string): string[];
  /** Completes the sentence "A board looks like this: …". */
  readonly appearance: string;
  printed(): Iterable<Printed>;
  /** Whether output with only the final board, or the first and last, is judged on those. */
  readonly endsSuffice?: boolean;
  readonly mistakes: readonly KnownMistake[];
}

export function* boardsOf(printed: Iterable<Printed>): Generator<Board> {
  for (const { board } of printed) yield board();
}

export function characterCells(line: string): string[] {
  return line.match(SYMBOL) ?? [];
}

/** What a game gives the comparison. */
export interface GameComparison<Play extends Playthrough = Playthrough> {
  readonly definition: GameDefinition<Play>;
  /** The set-up properties in which a student's own run may differ from the game on the page. */
  readonly asks: readonly string[];
  reference(play: Play): Reference;
  /** The same game from its start, under what a student says of their own run. */
  restarted(play: Play, given: OptionValues, lines: readonly string[]): Play;
}

/** The boards in an output, each row with its indentation, which counts as spacing here. */
export function boardsIn(printed: string, reference: Reference): Board[] {
  const output = new Output(printed);
  return reference
    .findBoards(output)
    .map(({ rows }) => rows.map((row) => output.indentOf(row) + row.text));
}
