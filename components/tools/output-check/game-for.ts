import type { Playthrough } from '../../../models/core/playthrough.js';
import { excerpt } from '../../../models/core/problem.js';
import { openCode } from '../../../models/games/list.js';
import { checkProblem } from './messages.js';

/** All that the checker asks of a game, which may come from another of our scripts. */
export interface SavingGame extends Element {
  save(): string;
  load(code: string): boolean;
}

export function findGame(from: Element, id?: string | null): SavingGame | undefined {
  const root = from.getRootNode() as Partial<NonElementParentNode>;
  const element = root.getElementById?.(id ?? '') ?? document.getElementById(id ?? '');
  return element && 'save' in element && 'load' in element ? (element as SavingGame) : undefined;
}

/** A private copy of the game with that id, replayed from its save code. */
export function replayOf(from: Element, id?: string | null): Playthrough {
  const game = findGame(from, id);
  if (!game) throw checkProblem('noGame', { found: excerpt(id ?? '') });
  const code = game.save();
  if (!code) throw checkProblem('gameNotReady');
  return openCode(code);
}
