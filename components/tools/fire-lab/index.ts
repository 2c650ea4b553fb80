import { define } from '../../base/define.js';
import { FireLab } from './fire-lab.js';

define('fire-lab', FireLab);

export { FireLab };

declare global {
  interface HTMLElementTagNameMap {
    'fire-lab': FireLab;
  }
}
