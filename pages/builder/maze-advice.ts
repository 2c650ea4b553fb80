import { attempt, Problem } from '../../models/core/problem.js';
import { insideOut, readPlayableMaze } from '../../models/games/maze/offers.js';
import type { Settings } from './preview.js';

/** Why the settings' maze cannot be played, or that it looks inside out. Either may be an `Offer`. */
export function adviceOn({ maze: text, strict, ...conventions }: Settings): Problem | undefined {
  if (!text) return undefined;
  const isStrict = strict !== undefined;
  const maze = attempt(() => readPlayableMaze(text, conventions, isStrict));
  if (maze instanceof Problem) return maze;
  return isStrict ? undefined : insideOut(text, maze, conventions);
}
