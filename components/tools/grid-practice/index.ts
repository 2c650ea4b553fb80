import { define } from '../../base/define.js';
import { GridPractice } from './grid-practice.js';

define('grid-practice', GridPractice);

export { GridPractice };

declare global {
  interface HTMLElementTagNameMap {
    'grid-practice': GridPractice;
  }
}
