import type { Knowledge } from '../judging/knowledge.js';
import { fireKnowledge } from './forest-fire/checking.js';
import { FirePlaythrough } from './forest-fire/playthrough.js';
import type { AnyPlaythrough } from './list.js';
import { mazeKnowledge } from './maze/checking.js';
import { MazePlaythrough } from './maze/playthrough.js';
import { waldoKnowledge } from './waldo/checking.js';

/** What the output checker needs to know about a game. The games' own scripts leave this out. */
export function knowledgeOf(play: AnyPlaythrough): Knowledge {
  if (play instanceof MazePlaythrough) return mazeKnowledge(play);
  return play instanceof FirePlaythrough ? fireKnowledge(play) : waldoKnowledge(play);
}
