import { range } from '../../../models/core/grid.js';
import type { Maze } from '../../../models/games/maze/maze.js';
import {
  FRONTIER,
  ROUTE,
  type Solver,
  VISITED,
} from '../../../models/games/maze/workshop/solvers.js';
import type { Survey } from '../../../models/games/maze/workshop/survey.js';
import type { Say } from '../../base/voice.js';
import { circle, type Look, type Scene } from '../../board/scene.js';
import { LookBook } from '../../games/maze-game/look-book.js';
import { FLAG, floor, SEAM, spokes, WALL } from '../../games/maze-game/pictures.js';
import type { EditorMessage } from './messages.js';

const book = new LookBook<EditorMessage>();
const { add } = book;

const START: Look = {
  ...floor([circle(12, 12, 9), 'player']),
  letters: [['S', 'surface', 12, 16.5, 13]],
  dot: 'player',
};

/** Each end in a corridor, and in a wall. */
export const endLooks: Record<'start' | 'exit', Look[]> = {
  start: [START, { ...START, ground: 'wall' }],
  exit: [
    { ...floor(...FLAG), dot: 'exit' },
    { ground: 'wall', shapes: [[circle(12, 12, 11), 'corridor'], ...FLAG] },
  ],
};

export const LEGEND = {
  cellFrontier: { ...floor([circle(12, 12, 5.5), 'player', 2]), dot: 'player' },
  cellVisited: { ground: 'fog', shapes: [SEAM, [circle(12, 12, 2), 'text']] },
  cellRoute: { ...floor([spokes(3), 'trail', 6]), dot: 'trail' },
} satisfies Record<string, Look>;

const BLOCKED = add('cellWall', WALL);
const OPEN = add('cellCorridor', floor());
const AT_START = add('cellStart', ...endLooks.start);
const AT_EXIT = add('cellExit', ...endLooks.exit);
const REACHED = add('cellReached', LEGEND.cellVisited);
const BREACH = add('cellBreach', {
  ground: 'wall',
  dot: 'error',
  shapes: [['m7 7 10 10M17 7 7 17', 'breach', 3]],
});
const WAITING = add('cellFrontier', LEGEND.cellFrontier);
const SEEN = add('cellVisited', LEGEND.cellVisited);
const CURRENT = add('cellCurrent', {
  ground: 'fog',
  dot: 'player',
  shapes: [SEAM, ['m12 4 8 8-8 8-8-8z', 'player']],
});
const ON_ROUTE = add(
  'cellRoute',
  ...range(16, (sides) => ({ ...floor([spokes(sides), 'trail', 6]), dot: 'trail' })),
);

export function editorScene(
  maze: Maze,
  say: Say<EditorMessage>,
  survey?: Survey,
  solver?: Solver,
): Omit<Scene, 'activate'> {
  const { cols, cells } = maze;
  const lookAt = (row: number, col: number): number => {
    const cell = row * cols + col;
    if (cell === maze.start) return AT_START + 1 - cells[cell];
    if (cell === maze.exit) return AT_EXIT + 1 - cells[cell];
    if (!cells[cell]) return survey?.breaches.has(cell) ? BREACH : BLOCKED;
    if (!solver) return survey?.reach?.[cell] ? REACHED : OPEN;
    const mark = solver.marks[cell];
    if (mark === ROUTE) return ON_ROUTE + solver.routeSides(cell);
    if (cell === solver.current) return CURRENT;
    if (mark === FRONTIER) return WAITING;
    return mark === VISITED ? SEEN : OPEN;
  };
  return { ...book.scene(maze, lookAt, say), smallestCell: 4, drawable: true };
}
