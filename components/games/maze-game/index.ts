import { define } from '../../base/define.js';
import { MazeGame } from './maze-game.js';

define('maze-game', MazeGame);

export { MazeGame };

declare global {
  interface HTMLElementTagNameMap {
    'maze-game': MazeGame;
  }
}
