import { define } from '../../base/define.js';
import { ArrayView } from './array-view.js';

define('array-view', ArrayView);

export { ArrayView };

declare global {
  interface HTMLElementTagNameMap {
    'array-view': ArrayView;
  }
}
