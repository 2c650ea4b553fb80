import { circle, type Look, type Shape, SQUARE } from '../shared/board/scene.js';
import { colourStyles } from '../shared/theme.js';

/** Lightness alone tells these apart too, for boards whose cells are mere dots. */
export const fireColours = colourStyles({
  ground: ['#f1f0de', '#20261f'],
  tree1: ['#7fc373', '#93d685'],
  tree2: ['#136070', '#25798c'],
  trunk: ['#7a5632', '#a98257'],
  flame: ['#d92f08', '#e23a0c'],
  glow: ['#ffd75e', '#ffd75e'],
  burned: ['#352b30', '#554850'],
  ash: ['#b3a8ab', '#c9bfc2'],
  'digit-dark': ['#17210f', '#17210f'],
  'digit-light': ['#fff', '#fff'],
});

const SEAM: Shape = [SQUARE, 'surface', 0.5];
const TRUNK: Shape = ['M12 18v4', 'trunk', 2.4];
const CONIFER = 'M12 1.5 17.5 10h-2.2L21 19.5H3L8.7 10H6.5z';
const FLAME =
  'M12.5 1.5c.5 4.5 7.5 7 7.5 13.5a8 7.5 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.3 2 2.7C8.5 7 10 4 12.5 1.5z';
const STUMP = 'M4 21.5c2.5-1.5 3-3 3-6V8l3 2 2-3.5 2.5 3L17 8v7.5c0 3 .5 4.5 3 6z';

const flame = (digit: string): Look => ({
  ground: 'glow',
  dot: 'flame',
  vivid: true,
  shapes: [SEAM, [FLAME, 'flame']],
  letters: [[digit, 'digit-light', 12, 19.5, 9.5]],
});
const stump = (digit: string): Look => ({
  ground: 'burned',
  shapes: [SEAM, [STUMP, 'ash']],
  letters: [[digit, 'digit-dark', 12, 19.5, 9.5]],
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
