// Each element's words, for the manual and the tests.
import { labMessages } from '../../components/tools/fire-lab/messages.js';
import { fireMessages } from '../../components/games/forest-fire/messages.js';
import { editorMessages } from '../../components/tools/maze-editor/messages.js';
import { mazeMessages } from '../../components/games/maze-game/messages.js';
import { checkMessages } from '../../components/tools/output-check/messages.js';
import { waldoMessages } from '../../components/games/waldo-game/messages.js';
import { arrayMessages } from '../../components/tools/array-view/messages.js';
import { practiceMessages } from '../../components/tools/grid-practice/messages.js';

export const MESSAGE_TABLES = {
  'maze-game': mazeMessages,
  'forest-fire': fireMessages,
  'waldo-game': waldoMessages,
  'maze-editor': editorMessages,
  'fire-lab': labMessages,
  'output-check': checkMessages,
  'array-view': arrayMessages,
  'grid-practice': practiceMessages,
};
