import type { Size } from '../../../models/core/grid.js';
import type { Say } from '../../base/voice.js';
import type { Look, Scene } from '../../board/scene.js';

/** The looks of a maze board, each with the words for what it shows. */
export class LookBook<Key extends string> {
  readonly #looks: Look[] = [];
  readonly #contents: Key[] = [];

  /** Adds looks that are spoken of alike, and returns the index of the first. */
  readonly add = (content: Key, ...looks: Look[]): number => {
    this.#contents.push(...looks.map(() => content));
    return this.#looks.push(...looks) - looks.length;
  };

  /** A cell's label follows from its look, so the two cannot disagree. */
  scene(
    { rows, cols }: Size,
    lookAt: Scene['lookAt'],
    say: Say<Key | 'cell' | 'boardName' | 'boardHelp'>,
  ): Omit<Scene, 'activate' | 'smallestCell'> {
    const contentAt = (row: number, col: number): string => say(this.#contents[lookAt(row, col)]);
    return {
      rows,
      cols,
      looks: this.#looks,
      lookAt,
      contentAt,
      labelAt: (row, col) => say('cell', { row, col, content: contentAt(row, col) }),
      name: say('boardName', { rows, cols }),
      help: say('boardHelp'),
    };
  }
}
