import type { OptionValues } from '../../core/options.js';
import type { Playthrough } from '../../core/playthrough.js';
import { problemsFrom } from '../../core/problem.js';
import { checkLength } from '../../core/settings.js';
import { comparisonOf } from './list.js';

export const retraceProblems = {
  newRoundTyped: 'Line {line} of the typed lines begins a new game. Check one game at a time.',
};
const problem = problemsFrom(retraceProblems);

/** Plays the lines that were typed into another program, so that its output can be checked. */
export function retrace(play: Playthrough, given: OptionValues, typed: string): Playthrough {
  checkLength(typed.length);
  const lines = typed.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  const retraced = comparisonOf(play).restarted(play, given, lines);
  const { history } = retraced;
  lines.forEach((line, index) => {
    retraced.enter(line);
    if (retraced.history !== history) throw problem('newRoundTyped', { line: index + 1 });
  });
  return retraced;
}
