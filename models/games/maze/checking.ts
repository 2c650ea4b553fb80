import { characterCells, type Knowledge } from '../../judging/knowledge.js';
import type { MazePlaythrough } from './playthrough.js';
import { mazeBoard } from './screens.js';

export function mazeKnowledge(play: MazePlaythrough): Knowledge {
  const { rows, cols } = play.game.maze;
  return {
    size: { rows, cols },
    symbols: /[#.X]/g,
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
