import { range } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { clueFor, type ClueKind } from './clues.js';
import { type Auditorium, MAX_ROWS, MAX_SEATS, type Seat, seatKey } from './seats.js';

/**
 * The computer's next search. It is told what both players can see, and not where Waldo is.
 * Of the seats that fit every clue so far, it takes one whose own clue leaves fewest on average.
 */
export function chooseSeat(
  { rows, seats }: Auditorium,
  kind: ClueKind,
  misses: readonly (Seat & { clue: number })[],
  random: Random,
): Seat {
  const searched = new Set(misses.map(seatKey));
  let possible = range(rows * seats, (index) => ({
    row: 1 + Math.floor(index / seats),
    seat: 1 + (index % seats),
  })).filter((seat) => !searched.has(seatKey(seat)));

  if (kind !== 'none') {
    possible = possible.filter((seat) =>
      misses.every((miss) => clueFor(kind, miss, seat) === miss.clue),
    );
    const groups = new Int32Array(MAX_ROWS + MAX_SEATS);
    const scores = possible.map((guess) => {
      groups.fill(0);
      for (const waldo of possible) groups[clueFor(kind, guess, waldo)]++;
      return groups.reduce((sum, size) => sum + size * size, 0);
    });
    const best = Math.min(...scores);
    possible = possible.filter((_, index) => scores[index] === best);
  }
  return possible[random.below(possible.length)];
}
