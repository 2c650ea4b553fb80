import { emptyGrid, type Grid, pointOf, range, type Size } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { beside, type Maze } from './maze.js';

export const GENERATORS = ['backtracker', 'prim', 'wilson'] as const;
export type GeneratorName = (typeof GENERATORS)[number];

/** Rooms lie on every second row and column. A generator joins them all into one tree. */
class Rooms implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly joined: Uint8Array;
  readonly #rowAt: number[];
  readonly #colAt: number[];

  constructor(
    readonly grid: Grid,
    readonly random: Random,
  ) {
    this.#rowAt = this.#spread(grid.rows);
    this.#colAt = this.#spread(grid.cols);
    this.rows = this.#rowAt.length;
    this.cols = this.#colAt.length;
    this.joined = new Uint8Array(this.rows * this.cols);
  }

  /** An even side gets one thicker wall somewhere, so that every corner is still a room. */
  #spread(side: number): number[] {
    const count = Math.ceil(side / 2);
    const thick = side % 2 ? count : 1 + this.random.below(count - 1);
    return range(count, (index) => (index < thick ? index * 2 : index * 2 + 1));
  }

  /** Makes a random room the root of the tree. */
  plant(): number {
    const room = this.random.below(this.joined.length);
    this.join(room, room);
    return room;
  }

  /** A random neighbour that is in the tree (1), outside it (0) or either; -1 if there is none. */
  pickBeside(room: number, joined?: number): number {
    let picked = -1;
    let seen = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(this, room, direction);
      const fits = next >= 0 && (joined === undefined || this.joined[next] === joined);
      if (!fits) continue;
      seen++;
      // The newest of n takes over with a chance of 1 in n, which leaves all equally likely.
      if (this.random.below(seen) === 0) picked = next;
    }
    return picked;
  }

  join(room: number, other: number): void {
    const { cols } = this;
    this.joined[room] = 1;
    this.#dig(
      this.#rowAt[Math.floor(room / cols)],
      this.#colAt[room % cols],
      this.#rowAt[Math.floor(other / cols)],
      this.#colAt[other % cols],
    );
  }

  /** Opens a way from any cell to the room at or before it. */
  connect(cell: number): void {
    const [row, col] = pointOf(this.grid, cell);
    const before = (places: number[], place: number): number =>
      places.findLast((candidate) => candidate <= place) ?? 0;
    this.#dig(row, col, before(this.#rowAt, row), before(this.#colAt, col));
  }

  #dig(row: number, col: number, toRow: number, toCol: number): void {
    const { cells, cols } = this.grid;
    for (; row !== toRow; row += Math.sign(toRow - row)) cells[row * cols + col] = 1;
    for (; col !== toCol; col += Math.sign(toCol - col)) cells[row * cols + col] = 1;
    cells[row * cols + col] = 1;
  }
}

const CARVE: Record<GeneratorName, (rooms: Rooms) => void> = {
  backtracker(rooms) {
    const stack = new Int32Array(rooms.joined.length);
    stack[0] = rooms.plant();
    for (let top = 0; top >= 0;) {
      const next = rooms.pickBeside(stack[top], 0);
      if (next < 0) top--;
      else {
        rooms.join(next, stack[top]);
        stack[++top] = next;
      }
    }
  },

  prim(rooms) {
    const frontier: number[] = [];
    const listed = new Uint8Array(rooms.joined.length);
    let room = rooms.plant();
    listed[room] = 1;
    for (;;) {
      for (let direction = 0; direction < 4; direction++) {
        const next = beside(rooms, room, direction);
        if (next < 0 || listed[next]) continue;
        listed[next] = 1;
        frontier.push(next);
      }
      if (!frontier.length) return;
      const index = rooms.random.below(frontier.length);
      room = frontier[index];
      frontier[index] = frontier[frontier.length - 1];
      frontier.pop();
      rooms.join(room, rooms.pickBeside(room, 1));
    }
  },

  wilson(rooms) {
    const { joined } = rooms;
    // Remembering only the latest way out of each room erases the walk's loops.
    const wayOut = new Int32Array(joined.length);
    rooms.plant();
    for (let first = 0; first < joined.length; first++) {
      for (let room = first; !joined[room];) room = wayOut[room] = rooms.pickBeside(room);
      for (let room = first; !joined[room]; room = wayOut[room]) rooms.join(room, wayOut[room]);
    }
  },
};

export interface MazePlan extends Size {
  readonly generator: GeneratorName;
  readonly start: number;
  readonly exit: number;
  /** The share of rooms that get a door to one more neighbour. */
  readonly loops?: number;
}

export function generateMaze(plan: MazePlan, random: Random): Maze {
  const { start, exit, loops } = plan;
  const rooms = new Rooms(emptyGrid(plan.rows, plan.cols), random);
  CARVE[plan.generator](rooms);
  if (loops && rooms.joined.length > 1) {
    for (let room = 0; room < rooms.joined.length; room++) {
      if (random.next() < loops) rooms.join(room, rooms.pickBeside(room));
    }
  }
  rooms.connect(start);
  rooms.connect(exit);
  return { ...rooms.grid, start, exit };
}
