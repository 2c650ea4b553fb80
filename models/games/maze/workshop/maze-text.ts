import { gridText, valuesText } from '../../../core/grid.js';
import { hasUsualEnds, type Maze } from '../maze.js';

/** The assignment's exact format or, since that cannot move the start or exit, a drawing. */
export function mazeText(maze: Maze): string {
  if (hasUsualEnds(maze)) return `${maze.rows} ${maze.cols}\n${valuesText(maze, ' ')}\n`;
  const drawing = gridText(maze, (row, col) => {
    const cell = row * maze.cols + col;
    if (cell === maze.start) return 'S';
    return cell === maze.exit ? 'E' : '#.'[maze.cells[cell]];
  });
  return `${drawing}\n`;
}
