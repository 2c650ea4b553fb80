import { readCode, saveProblem } from '../core/save-code.js';
import { FirePlaythrough } from './forest-fire/playthrough.js';
import { MazePlaythrough } from './maze/playthrough.js';
import { WaldoPlaythrough } from './waldo/playthrough.js';

export type AnyPlaythrough = MazePlaythrough | FirePlaythrough | WaldoPlaythrough;

/** Opens the save code of any of the games. */
export function openCode(code: string): AnyPlaythrough {
  const saved = readCode(code);
  switch (saved.game) {
    case 'maze-game':
      return new MazePlaythrough(saved);
    case 'forest-fire':
      return new FirePlaythrough(saved);
    case 'waldo-game':
      return new WaldoPlaythrough(saved);
    default:
      throw saveProblem('codeOtherGame', { game: saved.game });
  }
}
