import type { Game } from '../../core/history.js';
import { distancesFrom } from './distances.js';
import { corridorBeside, type Direction, DIRECTIONS, type Maze } from './maze.js';

export type MazeStatus = 'intro' | 'playing' | 'finished';

/** The index in `DIRECTIONS` that a typed line names, or -1. */
export function directionOf(line: string): number {
  const typed = line.trim().toLowerCase();
  return DIRECTIONS.findIndex((name) => typed === name || typed === name[0]);
}

export class MazeRound implements Game {
  /** Each cell walked, with a bit for each of its sides that the player has crossed. */
  readonly trail = new Map<number, number>();
  /** The cells walked, in order. */
  readonly #route: number[];
  /** For each move, the bits of the two cells as they were before it. */
  readonly #earlierSides: number[] = [];
  #begun = false;
  #distancesToExit?: Int32Array;

  constructor(readonly maze: Maze) {
    this.#route = [maze.start];
    this.trail.set(maze.start, 0);
  }

  get cell(): number {
    return this.#route[this.moves];
  }

  get moves(): number {
    return this.#route.length - 1;
  }

  get status(): MazeStatus {
    if (!this.#begun) return 'intro';
    return this.cell === this.maze.exit ? 'finished' : 'playing';
  }

  get directions(): Direction[] {
    return DIRECTIONS.filter((_, index) => corridorBeside(this.maze, this.cell, index) >= 0);
  }

  get fewestMoves(): number {
    return this.#distances[this.maze.start] - 1;
  }

  /** The next move on a shortest route from here. */
  get bestDirection(): Direction | undefined {
    const { maze, cell } = this;
    const nearer = this.#distances[cell] - 1;
    return DIRECTIONS.find(
      (_, index) => this.#distances[corridorBeside(maze, cell, index)] === nearer,
    );
  }

  get #distances(): Int32Array {
    this.#distancesToExit ??= distancesFrom(this.maze, this.maze.exit);
    return this.#distancesToExit;
  }

  play(line: string): number {
    if (!this.#begun) {
      this.#begun = true;
      return 1;
    }
    const { cell, trail } = this;
    const direction = this.status === 'playing' ? directionOf(line) : -1;
    const next = direction < 0 ? -1 : corridorBeside(this.maze, cell, direction);
    if (next < 0) return 0;
    const [here, there] = [trail.get(cell) ?? 0, trail.get(next) ?? 0];
    this.#earlierSides.push(here | (there << 4));
    trail.set(cell, here | (1 << direction)).set(next, there | (1 << (direction ^ 1)));
    this.#route.push(next);
    return 1;
  }

  takeBack(): void {
    const sides = this.#earlierSides.pop();
    if (sides === undefined) {
      this.#begun = false;
      return;
    }
    if (sides >> 4) this.trail.set(this.cell, sides >> 4);
    else this.trail.delete(this.cell);
    this.#route.pop();
    this.trail.set(this.cell, sides & 15);
  }
}
