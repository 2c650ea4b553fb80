import { colourStyles } from '../../base/theme.js';
import { circle, type Look, type Shape, SQUARE } from '../../board/scene.js';

/** The colours and pictures that the game and the editor share. */
export const mazeColours = colourStyles({
  fog: ['#c5ceda', '#343c49'],
  wall: ['#3b4553', '#0b0d11'],
  corridor: ['#fff6df', '#5c5747'],
  trail: ['#b96a0a', '#f2b450'],
  player: ['#1c5bb8', '#a9c8ff'],
  exit: ['#12753f', '#7fe3a6'],
});

/** For the tools that write a file's symbols on its walls. */
export const symbolColours = /* @__PURE__ */ colourStyles({ 'on-wall': ['#fff', '#d5dae2'] });

export const SEAM: Shape = [SQUARE, 'line', 0.4];
export const FLAG: readonly Shape[] = [
  ['M8 20V4', 'exit', 1.8],
  ['M8 4h11l-3 4 3 4H8z', 'exit'],
];
export const PLAYER: readonly Shape[] = [
  [circle(12, 12, 9), 'player'],
  ['m8.5 8.5 7 7m0-7-7 7', 'surface', 2.4],
];

export const floor = (...shapes: Shape[]): Look => ({
  ground: 'corridor',
  shapes: [SEAM, ...shapes],
});
export const WALL: Look = {
  ground: 'wall',
  shapes: [['M0 6h24M0 18h24M8 6v12m8-18v6m0 12v6', 'muted', 0.25]],
};

/** A line from the middle of a cell to each side whose bit is set, in the order of directions. */
export function spokes(sides: number): string {
  const ends = ['H0', 'H24', 'V0', 'V24'].filter((_, direction) => sides & (1 << direction));
  return ['h0', ...ends].map((end) => `M12 12${end}`).join('');
}
