import { define } from '../../base/define.js';
import { ForestFire } from './forest-fire.js';

define('forest-fire', ForestFire);

export { ForestFire };

declare global {
  interface HTMLElementTagNameMap {
    'forest-fire': ForestFire;
  }
}
