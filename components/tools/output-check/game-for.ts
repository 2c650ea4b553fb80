import type { Playthrough } from '../../../models/core/playthrough.js';
import { excerpt } from '../../../models/core/problem.js';
import { openCode } from '../../../models/games/list.js';
import { findGame } from '../../base/find-game.js';
import { checkProblem } from './messages.js';

/** A private copy of the game with that id, replayed from its save code. */
export function replayOf(from: Element, id?: string | null): Playthrough {
  const game = findGame(from, id);
  if (!game) throw checkProblem('noGame', { found: excerpt(id ?? '') });
  const code = game.save();
  if (!code) throw checkProblem('gameNotReady');
  return openCode(code);
}
