import { labMessages } from '../../components/fire-lab/messages.js';
import { fireMessages } from '../../components/forest-fire/messages.js';
import { editorMessages } from '../../components/maze-editor/messages.js';
import { mazeMessages } from '../../components/maze-game/messages.js';
import { checkMessages } from '../../components/output-check/messages.js';
import { waldoMessages } from '../../components/waldo-game/messages.js';

export const MESSAGE_TABLES = {
  'maze-game': mazeMessages,
  'forest-fire': fireMessages,
  'waldo-game': waldoMessages,
  'maze-editor': editorMessages,
  'fire-lab': labMessages,
  'output-check': checkMessages,
};

export const gapsIn = (sentence) => sentence.match(/\{\w+\}/g) ?? [];
