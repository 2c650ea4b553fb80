import { attempt, Problem } from '../../core/problem.js';
import { isBlank } from '../../core/settings.js';
import { characterCells, type GameChecking, type Knowledge } from '../../judging/knowledge.js';
import { MAZE } from './definition.js';
import { findMazeBoards } from './judging/boards.js';
import { judgeMaze } from './judging/judge.js';
import { welcomeIn } from './judging/messages.js';
import { readMaze } from './maze-file.js';
import type { MazePlaythrough } from './playthrough.js';
import { directionOf } from './round.js';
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

/** The player beside an unvisited cell, as in `X##` or `# X`. */
const PLAYER_BY_WALL = /X[ \t]{0,4}#|#[ \t]{0,4}X/;

export const mazeChecking: GameChecking<MazePlaythrough> = {
  definition: MAZE,
  judge: judgeMaze,
  showsPlay: ({ text }) => welcomeIn(text) >= 0 || PLAYER_BY_WALL.test(text),
  understands: (line) => directionOf(line) >= 0,
  isSetupFile(text) {
    const maze = attempt(() => readMaze(text));
    if (maze instanceof Problem) return false;
    // Typed keys such as `s` and `a` can pass for a drawing, or a typed number for a row.
    return maze.rows > 1 && maze.cols > 1 && (!maze.drawn || text.includes('#'));
  },
  knowledge: mazeKnowledge,
  restarted({ setup }, _given, lines) {
    const play = MAZE.play({ ...setup, hints: 0 });
    // Some programs have no opening screen, and people leave out the Enter that passes it.
    if (!lines.length || !isBlank(lines[0])) play.begin();
    return play;
  },
};
