import { readMaze } from '../../../games/maze/maze-file.js';
import { openingLines } from '../../../games/maze/screens.js';
import type { Kit } from '../../game-grading.js';
import { screensOf } from '../../marks/test-case.js';
import { MAZE_MODELS, runMaze } from './program.js';

export const SAMPLE_MAZE = `5 6
0 1 1 0 1 1
0 1 0 0 1 0
1 1 1 1 1 0
1 0 0 1 0 0
1 1 0 1 1 1
`;
const SAMPLE_LINES = ['', ...'UUURRRRUUR'];

export const MAZE_KIT: Kit = {
  mains: ['Maze', 'MazeGame', 'Main'],
  sample: SAMPLE_MAZE,
  brief({ keys = [...'LRUD'] }) {
    const maze = readMaze(SAMPLE_MAZE);
    const screen = screensOf(SAMPLE_LINES, (lines) => runMaze(maze, lines, MAZE_MODELS.right));
    const opening = openingLines(maze).map((line) => `“${line}”`);
    return {
      summary:
        'Write a game in which the player finds their way through a maze in the dark. They see only where they are, and where they have been.',
      rules: [
        'Read the maze from maze.txt, and open that file by its name alone. It holds the number of rows, the number of columns, and then a 1 for each corridor and a 0 for each wall, row by row from the top. The maze need not be square.',
        `Begin with these four lines, word for word, and wait for Enter: ${opening.join(' ')}`,
        'The player starts bottom-left, and the exit is top-right. Show the maze the same way up as the file: X for the player, a dot for each cell that they have been to, and # for every other cell, wall or not.',
        'Under the board, name the directions in which the player can move, and no others.',
        `Read one move from each line: ${keys[0]} for left, ${keys[1]} for right, ${keys[2]} for up and ${keys[3]} for down. Clear the screen after each.`,
        'A wall, the edge of the maze, or a line that is no direction leaves the player in place. Show the same board, with a message above it.',
        'At the exit, show the last board, congratulate the player, and end.',
        'Make a maze.txt of your own, with 5 to 10 rows, 5 to 10 columns, and a route to the exit. The one in the kit is only a sample.',
        'All words but the first four lines are your own, in any language.',
      ],
      sample: [
        { caption: 'For this maze.txt', text: SAMPLE_MAZE },
        { caption: 'At the start', text: screen(0) },
        { caption: 'After Enter', text: screen(1) },
        { caption: 'After up, up, and up into a wall', text: screen(4) },
        { caption: 'At the exit', text: screen(SAMPLE_LINES.length) },
      ],
    };
  },
};
