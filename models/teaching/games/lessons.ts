import { openGame } from '../../core/definition.js';
import type { Lesson, LessonSettings } from '../lesson.js';
import { FIRE } from '../../games/forest-fire/definition.js';
import { fireLesson } from './forest-fire/lesson.js';
import { MAZE } from '../../games/maze/definition.js';
import { mazeLesson } from './maze/lesson.js';
import type { WaldoState } from '../../games/waldo/playthrough.js';
import { waldoLesson } from './waldo/lesson.js';

/** What a lesson may ask of a game in play: its documented members. */
export interface ShownGame {
  readonly state: unknown;
  save(): string;
}

interface Teaching {
  /** The one setting that its lesson has a switch for. */
  readonly setting?: keyof LessonSettings;
  lessonOf(game: ShownGame, settings: LessonSettings): Lesson | undefined;
}

/** The games whose arrays can be shown, by their tags. */
export const LESSONS: Record<string, Teaching | undefined> = {
  [MAZE.tag]: {
    setting: 'origin',
    lessonOf: (game, settings) => mazeLesson(openGame(MAZE, game.save()).game, settings),
  },
  [FIRE.tag]: {
    setting: 'isInPlace',
    lessonOf(game, settings) {
      const play = openGame(FIRE, game.save());
      return fireLesson(play.game.forest, play.setup, settings);
    },
  },
  'waldo-game': { lessonOf: ({ state }) => waldoLesson(state as WaldoState) },
};
