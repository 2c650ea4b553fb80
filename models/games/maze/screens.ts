import { gridText, pointOf } from '../../core/grid.js';
import type { History } from '../../core/history.js';
import { cornerCells, CORNERS, type Direction, type Maze } from './maze.js';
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

export const REFUSAL = 'You cannot go that way!';
export const CONGRATULATION = 'Congratulations! You found the exit.';

export function openingLines(maze: Maze): string[] {
  return [
    'Welcome to the maze!',
    'Your current position is marked with an X.',
    `To leave, find your way to ${exitName(maze)}.`,
    'Press Enter to start!',
  ];
}

export function askWay(open: readonly Direction[]): string {
  const ways = open.map((name) => `You can move ${name} (${name[0].toUpperCase()}).\n`);
  return `${ways.join('')}Which way will you go?`;
}

export function mazeScreen({ game, refused }: History<MazeRound>): string {
  if (game.status === 'intro') return openingLines(game.maze).join('\n');
  const board = `${mazeBoard(game)}\n\n`;
  if (game.status === 'finished') return board + CONGRATULATION;
  const refusal = refused === undefined ? '' : `${REFUSAL}\n\n`;
  return refusal + board + askWay(game.directions);
}
