import { LANDSCAPE, MAZE, MAZE_ROUTE, WALDO_SEARCHES } from '../fixtures/examples.js';

/** For each game: a known set-up, the lines that play it to its end, and a bad attribute. */
export const SAMPLES = [
  {
    tag: 'maze-game',
    attributes: { maze: MAZE },
    lines: ['', ...MAZE_ROUTE],
    end: 'finished',
    bad: ['rows', '0'],
  },
  {
    tag: 'forest-fire',
    attributes: { landscape: LANDSCAPE, ignition: '0,0' },
    lines: Array(7).fill('nextStep'),
    end: 'out',
    bad: ['size', 'abc'],
  },
  {
    tag: 'waldo-game',
    attributes: { rows: '4', seats: '3', 'first-player': '1', 'hide-at': 'C 2' },
    lines: WALDO_SEARCHES,
    end: 'finished',
    bad: ['seats', '100'],
  },
];
