import { pointOf, range } from '../../../models/core/grid.js';
import { corridorBeside, DIRECTIONS } from '../../../models/games/maze/maze.js';
import type { MazeRound } from '../../../models/games/maze/round.js';
import type { Say } from '../../base/voice.js';
import { circle, type Look, type Scene, type Shape, SQUARE } from '../../board/scene.js';
import { ARROWS } from '../../controls/icons.js';
import { LookBook } from './look-book.js';
import type { MazeMessage } from './messages.js';
import { FLAG, floor, PLAYER, spokes, WALL } from './pictures.js';

const book = new LookBook<MazeMessage>();
const { add } = book;

const fog = (...shapes: Shape[]): Look => ({
  ground: 'fog',
  shapes: [[SQUARE, 'surface', 0.4], ...shapes],
});
const trail = (sides: number): Shape => [spokes(sides), 'trail', 2.6];
const arrow = (way: number): Shape => [ARROWS[way], 'player', 2.2];

const UNSEEN = add('cellUnseen', fog());
const BLOCKED = add('cellWall', WALL);
const CORRIDOR = add('cellCorridor', floor());
const FAR_EXIT = add('cellExit', { ...fog(...FLAG), dot: 'exit' });
const NEAR_EXIT = add('cellExit', { ...floor(...FLAG), dot: 'exit' });
const OPEN = add('cellOpen', ...range(4, (way) => floor(arrow(way))));
const HINTED = add(
  'cellOpen',
  ...range(4, (way) => floor([circle(12, 12, 10), 'exit'], [ARROWS[way], 'surface', 2.2])),
);
const TRAIL = add(
  'cellTrail',
  ...range(16, (sides) => ({
    ...floor(trail(sides), [circle(12, 12, 2.8), 'trail']),
    dot: 'trail',
  })),
);
/** Over a trail, a full arrow would be hard to read. */
const CHEVRONS = ['m13.5 8-4 4 4 4', 'm10.5 8 4 4-4 4', 'm8 13.5 4-4 4 4', 'm8 10.5 4 4 4-4'];
const wayBack = (sides: number, chevron: string): Look => ({
  ...floor(trail(sides), [circle(12, 12, 6), 'corridor'], [chevron, 'player', 2]),
  dot: 'trail',
});
const WAY_BACK = add(
  'cellTrail',
  ...range(16, (sides) => CHEVRONS.map((chevron) => wayBack(sides, chevron))).flat(),
);
const YOU = add(
  'cellPlayer',
  ...range(16, (sides) => ({ ...floor(trail(sides), ...PLAYER), dot: 'player', vivid: true })),
);

export function placeAndWays(game: MazeRound, say: Say<MazeMessage>): string {
  const [row, col] = pointOf(game.maze, game.cell);
  const ways = game.status === 'finished' ? [] : game.directions;
  return [say('place', { row, col }), ...ways.map((way) => say(`${way}Open`))].join(' ');
}

/** Unless the map is revealed, a look depends only on what the text view would also tell. */
export function mazeScene(
  game: MazeRound,
  say: Say<MazeMessage>,
  { reveal, hinted }: { reveal: boolean; hinted?: string },
): Omit<Scene, 'activate'> {
  const { maze, cell: player, trail: walked } = game;
  const { cols } = maze;
  const ways =
    game.status === 'playing' ? range(4, (way) => corridorBeside(maze, player, way)) : [];
  const lookAt = (row: number, col: number): number => {
    const cell = row * cols + col;
    const sides = walked.get(cell);
    const way = ways.indexOf(cell);
    if (cell === player) return YOU + (sides ?? 0);
    if (way >= 0 && DIRECTIONS[way] === hinted) return HINTED + way;
    if (cell === maze.exit) return reveal || way >= 0 ? NEAR_EXIT : FAR_EXIT;
    if (sides !== undefined) return way < 0 ? TRAIL + sides : WAY_BACK + sides * 4 + way;
    if (way >= 0) return OPEN + way;
    return reveal ? [BLOCKED, CORRIDOR][maze.cells[cell]] : UNSEEN;
  };
  const [exitRow, exitCol] = pointOf(maze, maze.exit);
  return {
    ...book.scene(maze, lookAt, say),
    whereAmI: `${placeAndWays(game, say)} ${say('exitPlace', { row: exitRow, col: exitCol })}`,
    player: pointOf(maze, player),
    smallestCell: 14,
  };
}
