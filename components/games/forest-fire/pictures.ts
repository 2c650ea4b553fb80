import { colourStyles } from '../../base/theme.js';
import { circle, type Look, type Shape, SQUARE } from '../../board/scene.js';

/** These differ in lightness too, for boards whose cells are mere dots. */
export const fireColours = colourStyles({
  ground: ['#f1f0de', '#20261f'],
  tree1: ['#7fc373', '#93d685'],
  tree2: ['#136070', '#25798c'],
  trunk: ['#7a5632', '#a98257'],
  flame: ['#d92f08', '#e23a0c'],
  glow: ['#ffd75e', '#ffd75e'],
  burned: ['#40363b', '#554850'],
  ash: ['#c9bfc2', '#c9bfc2'],
  'digit-dark': ['#17210f', '#17210f'],
  'digit-light': ['#fff', '#fff'],
});

const SEAM: Shape = [SQUARE, 'surface', 0.5];
const TRUNK: Shape = ['M12 18v4', 'trunk', 2.4];
const CONIFER = 'M12 1.5 17.5 10h-2.2L21 19.5H3L8.7 10H6.5z';
const FLAME =
  'M12.5 1.5c.5 4.5 7.5 7 7.5 13.5a8 7.5 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.3 2 2.7C8.5 7 10 4 12.5 1.5z';
const STUMP = 'M3 21.5c2.2-1 3-2.5 3-5V9h12v7.5c0 2.5.8 4 3 5z';
const CUT = 'M6 9a6 2.3 0 0 0 12 0A6 2.3 0 0 0 6 9';

const flame = (digit: string): Look => ({
  ground: 'glow',
  dot: 'flame',
  vivid: true,
  shapes: [SEAM, [FLAME, 'flame']],
  letters: [[digit, 'digit-light', 12, 19.5, 9.5]],
});
const stump = (digit: string): Look => ({
  ground: 'burned',
  shapes: [SEAM, [STUMP, 'ash'], [CUT, 'burned'], [CUT, 'ash', 0.9]],
  letters: [[digit, 'digit-dark', 12, 20.2, 9.5]],
});

/** Indexed by `Forest.conditionAt`. */
export const FIRE_LOOKS: readonly Look[] = [
  { ground: 'ground', shapes: [SEAM] },
  {
    ground: 'ground',
    dot: 'tree1',
    shapes: [SEAM, TRUNK, [CONIFER, 'tree1'], [CONIFER, 'digit-dark', 0.4]],
    letters: [['1', 'digit-dark', 12, 17.5, 9.5]],
  },
  {
    ground: 'ground',
    dot: 'tree2',
    shapes: [SEAM, TRUNK, [circle(12, 10.5, 8.5), 'tree2']],
    letters: [['2', 'digit-light', 12, 14, 9.5]],
  },
  flame('1'),
  flame('2'),
  stump('1'),
  stump('2'),
];
