import { define } from '../../base/define.js';
import { WaldoGame } from './waldo-game.js';

define('waldo-game', WaldoGame);

export { WaldoGame };

declare global {
  interface HTMLElementTagNameMap {
    'waldo-game': WaldoGame;
  }
}
