import { isBlank } from '../../core/settings.js';
import { characterCells, type GameComparison, type Reference } from './reference.js';
import { MAZE } from '../../games/maze/definition.js';
import { findMazeBoards } from '../games/maze/boards.js';
import type { MazePlaythrough } from '../../games/maze/playthrough.js';
import { mazeBoard } from '../../games/maze/screens.js';

function mazeReference(play: MazePlaythrough): Reference {
  const { rows, cols } = play.game.maze;
  return {
    findBoards: (output) => findMazeBoards(output, { rows, cols }),
    cellsOf: characterCells,
    appearance: `${rows} lines of ${cols} cells: X for the player, . for the route and # for the rest.`,
    *printed() {
      for (const [{ game }, move] of play.replay()) {
        if (move) yield { input: move.line, board: () => mazeBoard(game).split('\n') };
      }
    },
    mistakes: [],
  };
}

export const mazeComparison: GameComparison<MazePlaythrough> = {
  definition: MAZE,
  asks: [],
  reference: mazeReference,
  restarted({ setup }, _given, lines) {
    const play = MAZE.play({ ...setup, hints: 0 });
    // Some programs have no opening screen, and people leave out the Enter that passes it.
    if (!lines.length || !isBlank(lines[0])) play.begin();
    return play;
  },
};
