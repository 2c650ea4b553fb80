import type { Seat } from './seats.js';

export const CLUE_KINDS = ['none', 'distance', 'direction'] as const;
export type ClueKind = (typeof CLUE_KINDS)[number];

/** As seen on screen, where right is towards the stage and up is towards seat 1. */
export const BEARINGS = [
  'up-left',
  'up',
  'up-right',
  'left',
  'here',
  'right',
  'down-left',
  'down',
  'down-right',
] as const;
export type Bearing = (typeof BEARINGS)[number];
const HERE = BEARINGS.indexOf('here');

/** What searching one seat would tell if Waldo were in another: a distance or a bearing's index. */
export function clueFor(kind: ClueKind, searched: Seat, waldo: Seat): number {
  const right = searched.row - waldo.row;
  const down = waldo.seat - searched.seat;
  if (kind === 'distance') return Math.abs(right) + Math.abs(down);
  if (kind === 'none') return 0;
  // The bearings are a 3 × 3 table around `here`.
  return HERE + Math.sign(down) * 3 + Math.sign(right);
}
