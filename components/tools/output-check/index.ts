import { define } from '../../base/define.js';
import { OutputCheck } from './output-check.js';

define('output-check', OutputCheck);

export { OutputCheck };

declare global {
  interface HTMLElementTagNameMap {
    'output-check': OutputCheck;
  }
}
