import { define } from '../../base/define.js';
import { MazeEditor } from './maze-editor.js';

define('maze-editor', MazeEditor);

export { MazeEditor };

declare global {
  interface HTMLElementTagNameMap {
    'maze-editor': MazeEditor;
  }
}
