import type { Grid } from '../core/grid.js';
import type { OptionValues } from '../core/options.js';
import type { Playthrough } from '../core/playthrough.js';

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
 * student may choose.
 *
 * @param given The names of the options that the instructor gave, `seed` and `code` included.
 */
export function isSetGame(play: Playthrough, set: Playthrough, given: readonly string[]): boolean {
  const { definition, setup } = set;
  if (play.definition !== definition) return false;
  const [ours, theirs] = [settingsOf(set), settingsOf(play)];
  const isSame = (name: string): boolean => ours[name] === theirs[name];
  const options = definition.saved.filter((name) => name in definition.options);
  const isPosition = given.includes('code');
  const fixed = options.filter((name) => isPosition || given.includes(name));
  // A size that the set game still asks for is the student's to type.
  if (!fixed.every((name) => isSame(name) || ours[name] === null)) return false;

  if (setup.grid) return isSameGrid(setup.grid, play.setup.grid) && ['start', 'exit'].every(isSame);
  const isSeeded = isPosition || given.includes('seed');
  if (play.setup.grid) return !isSeeded && !fixed.length;
  if (!isSeeded) return true;
  // Choosing a setting begins another round. Another round alone is another game.
  const hasChosen = options.some((name) => definition.options[name].followsGame && !isSame(name));
  return isSame('seed') && (isSame('round') || hasChosen);
}

/** Whether a game has been played to its end. Quitting is no end. */
export function isPlayedOut({ ended, state }: Playthrough): boolean {
  return ended && (state as OptionValues).status !== 'quit';
}
