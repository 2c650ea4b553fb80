import type { Grid } from './grid.js';
import {
  type OptionProperties,
  type OptionTable,
  type OptionValues,
  textOption,
} from './options.js';
import type { Playthrough } from './playthrough.js';
import type { Problem } from './problem.js';
import { type CodeKind, readCode } from './save-code.js';
import type { SavedGame } from './save-payload.js';
import { isBlank } from './settings.js';

/** All that the rest of Gridplay knows about one game. */
export interface GameDefinition<Play extends Playthrough = Playthrough> extends CodeKind {
  readonly title: string;
  /** Its own options. Those that every game has are `START_OPTIONS` and the shell's. */
  readonly options: OptionTable;
  /** The options that give the board's size, with the values that a scored game has if it is given none. */
  readonly usualSize: Readonly<Record<string, unknown>>;
  /** The option that holds a file's text, if the game reads files. `src` then fetches it. */
  readonly fileOption?: string;
  /** Throws a `Problem` for a bad file. It tells a file between the element's tags from other text. */
  readFile?(text: string, values: OptionValues): Grid;
  /** Rewords the refusal of a file for a player, who cannot change the page. */
  forPlayer?(problem: Problem): Problem;
  /** The set-up's fields in the order that a save code holds them. New ones go at the end. */
  readonly saved: readonly string[];
  /** Checks the options and the seed, and gives the set-up of the first round. */
  setUp(values: OptionValues): Play['setup'];
  /** Checks the fields of a save code as strictly as a page's attributes. */
  restore(fields: OptionValues, round: number, grid?: Grid): Play['setup'];
  /** A round before its first move. */
  start(setup: Play['setup']): Play['game'];
  play(origin: Play['setup'] | SavedGame): Play;
  /** Applies the options whose change `adjusts` the game in play. */
  adjustPlay?(play: Play, values: OptionValues): void;
}

/** The options that say where any game starts. */
export const START_OPTIONS = {
  /** Any text. The same seed and attributes always give the same game. Default: a fresh one. */
  seed: textOption({
    attribute: 'seed',
    label: 'Seed (the same game for everyone)',
    hint: 'a fresh game',
  }),
  /** A save code to start from. It wins over the other set-up attributes. */
  code: textOption({ attribute: 'code', label: 'Save code', builder: 'hidden' }),
};

/** What a model takes: the set-up properties of its element, apart from `src` and `code`. */
export type ModelOptions<Table extends OptionTable> = Partial<
  Omit<OptionProperties<Table>, 'src'>
> & {
  /** Any text. The same seed and options always give the same game. */
  seed?: string | number | null;
};

/** Throws a `Problem` for a bad set-up. */
export function createGame<Play extends Playthrough>(
  definition: GameDefinition<Play>,
  values: object,
): Play {
  return definition.play(definition.setUp({ ...values }));
}

/** Throws a `Problem` for a bad code, or for that of another game. */
export function openGame<Play extends Playthrough>(
  definition: GameDefinition<Play>,
  code: string,
): Play {
  return definition.play(readCode(code, definition));
}

/**
 * A file's text, as the value of the option that holds it. There a blank value means that no file
 * was given, so a blank file goes to its reader first, which refuses it with a `Problem`.
 */
export function nonBlankFile(
  reader: { readFile?(text: string, values: OptionValues): unknown },
  text: string,
): string {
  if (isBlank(text)) reader.readFile?.(text, {});
  return text;
}
