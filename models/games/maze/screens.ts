import { gridText, pointOf } from '../../core/grid.js';
import type { History } from '../../core/history.js';
import { cornerCells, CORNERS, type Maze } from './maze.js';
import type { MazeRound } from './round.js';

export function mazeBoard({ maze, trail, cell: player }: MazeRound): string {
  return gridText(maze, (row, col) => {
    const cell = row * maze.cols + col;
    if (cell === player) return 'X';
    return trail.has(cell) ? '.' : '#';
  });
}

function exitName(maze: Maze): string {
  const corners = cornerCells(maze);
  const corner = maze.exit === corners[1] ? 'top-right' : CORNERS[corners.indexOf(maze.exit)];
  const [row, col] = pointOf(maze, maze.exit);
  return corner ? `the ${corner} corner` : `row ${row}, column ${col}`;
}

export function mazeScreen({ game, refused }: History<MazeRound>): string {
  if (game.status === 'intro') {
    return `Welcome to the maze!
Your current position is marked with an X.
To leave, find your way to ${exitName(game.maze)}.
Press Enter to start!`;
  }
  const board = `${mazeBoard(game)}\n\n`;
  if (game.status === 'finished') return `${board}Congratulations! You found the exit.`;
  const refusal = refused === undefined ? '' : 'You cannot go that way!\n\n';
  const ways = game.directions.map((name) => `You can move ${name} (${name[0].toUpperCase()}).\n`);
  return `${refusal}${board}${ways.join('')}Which way will you go?`;
}
