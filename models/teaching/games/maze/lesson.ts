import { type Point, pointOf } from '../../../core/grid.js';
import {
  AS_ON_BOARD,
  indexed,
  type Lesson,
  lessonRemark,
  type LessonSettings,
  nestedLoops,
  type Pane,
  printing,
} from '../../lesson.js';
import { DIRECTIONS } from '../../../games/maze/maze.js';
import type { MazeRound } from '../../../games/maze/round.js';

const BOOLEANS = { Java: ['false', 'true'], Python: ['False', 'True'] };

export function mazeLesson(game: MazeRound, { origin }: LessonSettings): Lesson {
  const { rows, cols, cells } = game.maze;
  const isReversed = origin === 'bottom';
  /** Between a place on the board and `[y][x]`, either way. */
  const flip = ([row, col]: Point): Point => [isReversed ? rows - 1 - row : row, col];
  const mapAt = ([row, col]: Point): string => String(cells[row * cols + col]);
  const routeAt = ([row, col]: Point): string => {
    const cell = row * cols + col;
    return cell === game.cell ? 'X' : game.trail.has(cell) ? '.' : '#';
  };
  const array = (name: string, valueAt: Pane['valueAt']): Pane => ({
    name,
    title: `${name}[y][x]`,
    rows,
    cols,
    indices: ['y', 'x'],
    toBoard: flip,
    fromBoard: flip,
    valueAt,
    placeOf: (cell) => indexed(name, flip(cell)),
  });
  const variablesAt = (cell: Point): string[] => [`y = ${flip(cell)[0]}`, `x = ${cell[1]}`];
  const [down, across] = [
    { name: 'y', count: 'rows', isReversed },
    { name: 'x', count: 'cols' },
  ];
  const player = pointOf(game.maze, game.cell);
  const text = { rows, cols, ...AS_ON_BOARD };

  return {
    rows,
    cols,
    idea: lessonRemark(isReversed ? 'ideaBottom' : 'ideaTop'),
    focus: player,
    followsPlayer: true,
    secret: `${cols} ${new TextDecoder().decode(cells)}`,
    factsTitle: lessonRemark('factsPlayer'),
    factsAt: (_, language) => [
      ...variablesAt(player).reverse(),
      ...DIRECTIONS.map(
        (way) => `${way} = ${BOOLEANS[language][Number(game.directions.includes(way))]}`,
      ),
    ],
    panes: [
      {
        ...text,
        name: 'file',
        title: lessonRemark('paneFile'),
        isSpoiler: true,
        valueAt: mapAt,
        // The file's first line holds the size.
        placeOf: ([row, col]) => lessonRemark('placeInFile', { line: row + 2, place: col + 1 }),
      },
      { ...array('map', mapAt), isSpoiler: true },
      array('route', routeAt),
      {
        ...text,
        name: 'screen',
        title: lessonRemark('paneScreen'),
        valueAt: routeAt,
        placeOf: ([row, col]) => lessonRemark('placeOnScreen', { line: row + 1, place: col + 1 }),
      },
    ],
    loops: [
      {
        title: lessonRemark('loopRead'),
        panes: ['file', 'map'],
        code: nestedLoops(down, across, [
          'map[y][x] = file.nextInt();',
          'map[y][x] = int(values.pop(0))',
        ]),
        notes: { Python: lessonRemark('noteValues') },
        variablesAt,
      },
      {
        title: lessonRemark('loopPrint'),
        panes: ['route', 'screen'],
        code: nestedLoops(down, across, ...printing('route[y][x]')),
        variablesAt,
      },
    ],
  };
}
