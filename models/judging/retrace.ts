import { problemsFrom } from '../core/problem.js';
import { checkLength, isBlank } from '../core/settings.js';
import { FirePlaythrough } from '../games/forest-fire/playthrough.js';
import { fireSetup } from '../games/forest-fire/setup.js';
import type { AnyPlaythrough } from '../games/list.js';
import { MazePlaythrough } from '../games/maze/playthrough.js';
import { WaldoPlaythrough } from '../games/waldo/playthrough.js';
import { waldoSetup } from '../games/waldo/setup.js';

export const retraceProblems = {
  newRoundTyped: 'Line {line} of the typed lines begins a new game. Check one game at a time.',
};
const problem = problemsFrom(retraceProblems);

/** The same game from its start, under what a student says of their own run. */
function restarted(play: AnyPlaythrough, given: object, lines: string[]): AnyPlaythrough {
  if (play instanceof MazePlaythrough) {
    // Some programs have no opening screen, and people leave out the Enter that passes it.
    if (!isBlank(lines[0]) || !lines.length) lines.unshift('');
    return new MazePlaythrough({ ...play.setup, hints: 0 });
  }
  const { round, grid } = play.setup;
  if (play instanceof FirePlaythrough) {
    return new FirePlaythrough(fireSetup({ ...play.setup, ...given }, round, grid));
  }
  const typesSize = /^\s*\d+\s*$/.test(lines[0]);
  const { rows, seats } = typesSize ? { rows: null, seats: null } : play.state;
  return new WaldoPlaythrough(waldoSetup({ ...play.setup, rows, seats, ...given }, round));
}

/** Plays the lines that were typed into another program, so that its output can be checked. */
export function retrace(play: AnyPlaythrough, given: object, typed: string): AnyPlaythrough {
  checkLength(typed.length);
  const lines = typed ? typed.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/) : [];
  const retraced = restarted(play, given, lines);
  const { history } = retraced;
  lines.forEach((line, index) => {
    retraced.enter(line);
    if (retraced.history !== history) throw problem('newRoundTyped', { line: index + 1 });
  });
  return retraced;
}
