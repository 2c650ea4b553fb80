// What a student's program would hold at one moment of a game. Every cell is named by its place on
// the game's board, so that one cell can be marked in all the arrays at once.
import type { Point, Size } from '../core/grid.js';
import { type Remark, remarksFrom } from '../core/remark.js';

export const lessonRemarks = {
  paneFile: 'The file',
  paneScreen: 'The printed screen',
  paneCounts: 'Burning neighbours',
  paneNow: '{name}: this step',
  paneNext: '{name}: the next step',
  paneInPlace: '{name}, updated in place',
  paneApart: '{name}, with two grids',
  paneStored: '{name}, as it is stored',
  placeInFile: 'line {line}, value {place}',
  placeOnScreen: 'line {line}, place {place}',
  placeCounted: 'around {name}',
  factsPlayer: 'The player:',
  factsMarked: 'The marked cell:',
  noteValues:
    'values is the list file.read().split(), after the size. pop(0) takes its first item.',
  noteNextState:
    'You write nextState. It counts the burning neighbours of grid[row][col], and returns what that cell becomes.',
  noteSeatText: 'You write seatText. It returns the four characters of one seat, such as (1 |',
  loopRead: 'Read the file',
  loopPrint: 'Print it',
  loopUpdate: 'Update it',
  ideaBottom: 'y = 0 is the bottom row, so the rows are filled in reverse and printed in reverse.',
  ideaTop: 'y = 0 is the top row, so the arrays lie like the file, and moving up lowers y.',
  ideaTurned:
    'The stage is on the right, so a stored row is a printed column, and row A is printed last.',
  ideaTwoGrids: 'Each cell of the next step is worked out from this step, which is left unchanged.',
  ideaInPlace:
    'In a single grid, the cells above and to the left are a step ahead when they are counted. Cells that come out wrong: {wrong}.',
  ideaInPlaceSame:
    'A single grid happens to get this step right. Light more trees, or take a step, and look again.',
};
export const lessonRemark = remarksFrom(lessonRemarks);

/** Code, such as `map[3][1]`, is the same in every language. Words are a remark. */
export type Wording = string | Remark;

/** One array, file or printout. Its own cells count from its top left, as it is drawn. */
export interface Pane extends Size {
  readonly name: string;
  readonly title: Wording;
  /** It would give the game away, so it stays covered until it is asked for. */
  readonly isSpoiler?: boolean;
  /** The indices down its side and along its top. A file or a printout has none. */
  readonly indices?: readonly [rows: string, cols: string];
  toBoard(own: Point): Point;
  fromBoard(cell: Point): Point;
  valueAt(cell: Point): string;
  /** How a program, or a reader of the file, gets to the cell. */
  placeOf(cell: Point): Wording;
  /** Where two panes that should be the same differ, which of them this one is. */
  verdictAt?(cell: Point): 'right' | 'wrong' | undefined;
}

export const LANGUAGES = ['Java', 'Python'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Two nested loops. They visit the board's cells as a page is read. */
export interface Loop {
  readonly title: Remark;
  /** The panes that it shows, by name. It fills the last. */
  readonly panes: readonly string[];
  /** The outer loop's line, the inner loop's, the body, and any lines that end them. */
  readonly code: Record<Language, readonly string[]>;
  /** What a name in the code stands for. */
  readonly notes?: Partial<Record<Language, Remark>>;
  variablesAt(cell: Point): string[];
  /** What the filled pane holds before the loop gets to a cell. Default: nothing. */
  valueBefore?(cell: Point): string;
}

export interface Lesson extends Size {
  readonly idea: Remark;
  readonly panes: readonly Pane[];
  readonly loops: readonly Loop[];
  /** The cell to mark until another is pointed at. */
  readonly focus: Point;
  /** The focus is the player, whom the mark follows even while another cell is pointed at. */
  readonly followsPlayer?: boolean;
  /** Stands for what the spoilers hold. When it changes, they are covered again. */
  readonly secret?: string;
  /** Whose the facts are. */
  readonly factsTitle: Remark;
  /** Variables and workings, as code. */
  factsAt(cell: Point, language: Language): string[];
}

/** The switches that a lecturer has. */
export interface LessonSettings {
  readonly origin: 'bottom' | 'top';
  readonly isInPlace: boolean;
}

/** For a pane that lies just like the board. */
export const AS_ON_BOARD = {
  toBoard: (own: Point): Point => own,
  fromBoard: (cell: Point): Point => cell,
};

export const indexed = (name: string, [row, col]: Point): string => `${name}[${row}][${col}]`;

interface Counter {
  readonly name: string;
  readonly count: string;
  readonly isReversed?: boolean;
}
type Statement = readonly [java: string, python: string];

/** @param afterRow Follows the inner loop, such as the end of a printed line. */
export function nestedLoops(
  outer: Counter,
  inner: Counter,
  body: Statement,
  afterRow?: Statement,
): Loop['code'] {
  const java = ({ name, count, isReversed }: Counter): string =>
    isReversed
      ? `for (int ${name} = ${count} - 1; ${name} >= 0; ${name}--) {`
      : `for (int ${name} = 0; ${name} < ${count}; ${name}++) {`;
  const python = ({ name, count, isReversed }: Counter): string =>
    `for ${name} in ${isReversed ? `reversed(range(${count}))` : `range(${count})`}:`;
  const ending = (language: number): string[] => (afterRow ? [`  ${afterRow[language]}`] : []);
  return {
    Java: [java(outer), `  ${java(inner)}`, `    ${body[0]}`, '  }', ...ending(0), '}'],
    Python: [python(outer), `  ${python(inner)}`, `    ${body[1]}`, ...ending(1)],
  };
}

export const inBothLanguages = (note: Remark): Loop['notes'] => ({ Java: note, Python: note });

export const printing = (cell: string): [Statement, Statement] => [
  [`System.out.print(${cell});`, `print(${cell}, end="")`],
  ['System.out.println();', 'print()'],
];
