import { range } from '../../../models/core/grid.js';
import type { ClueKind } from '../../../models/games/waldo/clues.js';
import type { Search } from '../../../models/games/waldo/round.js';
import type { Player } from '../../../models/games/waldo/setup.js';
import { colourStyles } from '../../base/theme.js';
import { circle, type Lettering, type Look, type Shape } from '../../board/scene.js';

export const waldoColours = colourStyles({
  seat: ['#e3b9b4', '#7d4a4d'],
  'seat-back': ['#9c3d43', '#c9797d'],
  stage: ['#e8d5ae', '#54452c'],
  player1: ['#1c5bb8', '#8fb8ff'],
  player2: ['#8a4a00', '#ffc266'],
  found: ['#ffd23f', '#ffd23f'],
  'on-found': ['#241c00', '#241c00'],
});

/** Seen from above, with its back to the left and so facing the stage. */
const CUSHION = 'M6 4h12a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6z';
const BACK = 'M13 3.5H7.5q-3.5 0-3.5 4v9q0 4 3.5 4H13';

const STAR = `M${range(20, (point) => {
  const [angle, radius] = [(point * Math.PI) / 10, point % 2 ? 8.6 : 11.8];
  return `${(12 + radius * Math.sin(angle)).toFixed(1)} ${(12 - radius * Math.cos(angle)).toFixed(1)}`;
}).join(' ')}z`;

export const EMPTY_SEAT: Look = {
  ground: 'surface',
  shapes: [
    [CUSHION, 'seat'],
    [BACK, 'seat-back', 2.6],
  ],
};

/** Player 1 is round and player 2 square, so that colour is not all that tells them apart. */
export function token(player: Player, x = 12, y = 12, radius = 11): Look {
  const square = `M${x - radius * 0.9} ${y - radius * 0.9}h${radius * 1.8}v${radius * 1.8}h${-radius * 1.8}z`;
  return {
    shapes: [[player === 1 ? circle(x, y, radius) : square, `player${player}`]],
    letters: [[String(player), 'surface', x, y + radius * 0.5, radius * 1.4]],
  };
}

function bearingArrow(bearing: number): Shape {
  const angle = Math.atan2(Math.floor(bearing / 3) - 1, (bearing % 3) - 1);
  const at = (turn: number, radius: number): string =>
    `${14.5 + radius * Math.cos(angle + turn)} ${13.5 + radius * Math.sin(angle + turn)}`;
  return [
    `M${at(Math.PI, 5)} ${at(0, 5)}M${at(1.2, 3.5)} ${at(0, 5)} ${at(-1.2, 3.5)}`,
    'text',
    1.7,
  ];
}

export function searchedSeat({ player, clue, found }: Search, clues: ClueKind): Look {
  if (found) {
    return {
      name: 'found',
      ground: 'surface',
      shapes: [
        [STAR, 'found'],
        [STAR, 'on-found', 0.4],
      ],
      letters: [[`W${player}`, 'on-found', 12, 15, 8]],
    };
  }
  const mark = clues === 'none' ? token(player, 13, 12, 6) : token(player, 6, 6, 4.6);
  const distance: Lettering[] =
    clues === 'distance' ? [[String(clue), 'text', 14, 18, clue > 99 ? 7 : 10]] : [];
  return {
    ground: 'surface',
    shapes: [
      [CUSHION, 'control'],
      [BACK, 'line', 2.6],
      ...mark.shapes,
      ...(clues === 'direction' ? [bearingArrow(clue)] : []),
    ],
    letters: [...(mark.letters ?? []), ...distance],
  };
}
