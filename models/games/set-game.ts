import type { GameDefinition } from '../core/definition.js';
import type { Grid } from '../core/grid.js';
import type { OptionValues } from '../core/options.js';
import type { Playthrough } from '../core/playthrough.js';
import { attempt, Problem } from '../core/problem.js';

const isSameGrid = (one: Grid, other?: Grid): boolean =>
  one.cols === other?.cols &&
  one.cells.length === other.cells.length &&
  one.cells.every((value, cell) => value === other.cells[cell]);

/** The set-up, with the size that the board really has. Waldo's may have been typed. */
function settingsOf({ setup, state }: Playthrough): OptionValues {
  const { rows, cols, seats } = state as OptionValues;
  return { ...setup, rows, cols, seats };
}

/**
 * Whether a student is playing the game that an instructor set. What the instructor left unset, the
 * student may choose, unless a seed or a saved position has made it one game for everyone.
 *
 * @param given The names of the options that the instructor gave, `seed` and `code` included.
 */
export function isSetGame(play: Playthrough, set: Playthrough, given: readonly string[]): boolean {
  const { definition, setup } = set;
  if (play.definition !== definition) return false;
  const [ours, theirs] = [settingsOf(set), settingsOf(play)];
  const isSame = (name: string): boolean => ours[name] === theirs[name];
  const isLeftToType = (name: string): boolean => name in definition.usualSize && !ours[name];
  const isOneGame = given.includes('code') || given.includes('seed');
  const fixed = definition.saved.filter(
    (name) => name in definition.options && (isOneGame || given.includes(name)),
  );
  if (!fixed.every((name) => isSame(name) || isLeftToType(name))) return false;

  if (setup.grid) return isSameGrid(setup.grid, play.setup.grid) && ['start', 'exit'].every(isSame);
  if (play.setup.grid) return !fixed.length;
  return !isOneGame || (isSame('seed') && isSame('round'));
}

/** Whether two texts are one file, however each was saved. */
export function isSameFile(definition: GameDefinition, one: string, other: string): boolean {
  const [ours, theirs] = [one, other].map((text) => attempt(() => definition.readFile?.(text, {})));
  if (!ours || ours instanceof Problem || theirs instanceof Problem) return one === other;
  const endsOf = (grid?: Grid & { start?: number; exit?: number }): string =>
    String([grid?.start, grid?.exit]);
  return isSameGrid(ours, theirs) && endsOf(ours) === endsOf(theirs);
}

/** Whether a game has been played to its end. Quitting is no end. */
export function isPlayedOut({ ended, state }: Playthrough): boolean {
  return ended && (state as OptionValues).status !== 'quit';
}
