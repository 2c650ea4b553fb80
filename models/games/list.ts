import type { GameDefinition } from '../core/definition.js';
import type { Playthrough } from '../core/playthrough.js';
import { otherGameProblem, readCode } from '../core/save-code.js';
import { FIRE } from './forest-fire/definition.js';
import { MAZE } from './maze/definition.js';
import { WALDO } from './waldo/definition.js';

/** Every game, in the order in which pages offer them. */
export const GAMES: readonly GameDefinition[] = [MAZE, FIRE, WALDO];

export function gameWithTag(tag: string | null): GameDefinition | undefined {
  return GAMES.find((game) => game.tag === tag);
}

/** Opens the save code of any of the games. */
export function openCode(code: string): Playthrough {
  const saved = readCode(code);
  const game = GAMES.find(({ letter }) => letter === saved.letter);
  if (!game) throw otherGameProblem(saved.letter);
  return game.play(saved);
}
