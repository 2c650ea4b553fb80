import { isBlank } from '../../core/settings.js';
import { characterCells, type GameChecking, type Knowledge } from '../../judging/knowledge.js';
import { MAZE } from './definition.js';
import { findMazeBoards } from './judging/boards.js';
import { judgeMaze } from './judging/judge.js';
import type { MazePlaythrough } from './playthrough.js';
import { mazeBoard } from './screens.js';

function mazeKnowledge(play: MazePlaythrough): Knowledge {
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

export const mazeChecking: GameChecking<MazePlaythrough> = {
  definition: MAZE,
  judge: judgeMaze,
  knowledge: mazeKnowledge,
  restarted({ setup }, _given, lines) {
    const play = MAZE.play({ ...setup, hints: 0 });
    // Some programs have no opening screen, and people leave out the Enter that passes it.
    if (!lines.length || !isBlank(lines[0])) play.begin();
    return play;
  },
};
