import { beside, corridorBeside, type Maze } from '../maze.js';

export const SOLVERS = ['breadthFirst', 'depthFirst', 'aStar', 'wallFollower'] as const;
export type SolverName = (typeof SOLVERS)[number];
export type Outcome = 'found' | 'noRoute' | 'circles';

/** What `Solver.marks` holds for a cell; 0 is untouched. */
export const FRONTIER = 1;
export const VISITED = 2;
export const ROUTE = 3;

/** A cell to explore, times four, plus the direction that leads into it. */
type Entry = number;

interface Frontier {
  add(entry: Entry, from: number): void;
  take(): Entry | undefined;
  /** Whether a cell that is already waiting is added again when found from another side. */
  readonly addsAgain: boolean;
}

const FRONTIERS = {
  breadthFirst(): Frontier {
    let [nearer, farther]: Entry[][] = [[], []];
    return {
      addsAgain: false,
      add: (entry) => farther.push(entry),
      take() {
        if (!nearer.length) [nearer, farther] = [farther.reverse(), nearer];
        return nearer.pop();
      },
    };
  },

  depthFirst(): Frontier {
    const stack: Entry[] = [];
    return { addsAgain: true, add: (entry) => stack.push(entry), take: () => stack.pop() };
  },

  /** On a grid, a move leaves the estimate as it is or adds 2, so two stacks do a heap's work. */
  aStar({ cols, exit }: Maze): Frontier {
    const toGo = (cell: number): number =>
      Math.abs(Math.floor(cell / cols) - Math.floor(exit / cols)) +
      Math.abs((cell % cols) - (exit % cols));
    let [best, worse]: Entry[][] = [[], []];
    return {
      addsAgain: true,
      add: (entry, from) => (toGo(entry >> 2) < toGo(from) ? best : worse).push(entry),
      take() {
        if (!best.length) [best, worse] = [worse, best];
        return best.pop();
      },
    };
  },
};

/** Left, up, right, down, as indices into `DIRECTIONS`. */
const CLOCKWISE = [0, 2, 1, 3];

/** A search that can be watched: each step explores one cell, or walks one move. */
export class Solver {
  readonly marks: Uint8Array;
  current: number;
  explored = 0;
  outcome?: Outcome;
  /** The cells of the route that it found, from the exit back to the start. */
  readonly route: number[] = [];
  /** For each visited cell, the direction in which it was first entered. */
  readonly #enteredBy: Uint8Array;
  readonly #steps: Generator<void, Outcome>;

  constructor(
    readonly maze: Maze,
    readonly name: SolverName,
  ) {
    this.marks = new Uint8Array(maze.cells.length);
    this.#enteredBy = new Uint8Array(maze.cells.length);
    this.current = maze.start;
    this.#steps =
      name === 'wallFollower' ? this.#followWall() : this.#search(FRONTIERS[name](maze));
    if (!maze.cells[maze.start]) this.outcome = 'noRoute';
  }

  get routeLength(): number | undefined {
    return this.route.length ? this.route.length - 1 : undefined;
  }

  /** For a cell on the route, a bit for each side through which the route passes. */
  routeSides(cell: number): number {
    let sides = 1 << (this.#enteredBy[cell] ^ 1);
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(this.maze, cell, direction);
      const leadsOn = this.marks[next] === ROUTE && this.#enteredBy[next] === direction;
      if (leadsOn && next !== this.maze.start) sides |= 1 << direction;
    }
    return sides;
  }

  advance(steps: number): this {
    for (; steps > 0 && !this.outcome; steps--)
      this.outcome = this.#steps.next().value ?? undefined;
    return this;
  }

  /** Returns whether the cell is the exit. */
  #visit(cell: number, direction: number): boolean {
    this.current = cell;
    if (this.marks[cell] !== VISITED) {
      this.marks[cell] = VISITED;
      this.#enteredBy[cell] = direction;
      this.explored++;
    }
    if (cell === this.maze.exit) this.#markRoute();
    return cell === this.maze.exit;
  }

  #markRoute(): void {
    const { maze } = this;
    for (let cell = maze.exit; ; cell = beside(maze, cell, this.#enteredBy[cell] ^ 1)) {
      this.marks[cell] = ROUTE;
      this.route.push(cell);
      if (cell === maze.start) return;
    }
  }

  *#search(frontier: Frontier): Generator<void, Outcome> {
    const { maze, marks } = this;
    for (
      let entry: Entry | undefined = maze.start * 4;
      entry !== undefined;
      entry = frontier.take()
    ) {
      const cell = entry >> 2;
      if (marks[cell] === VISITED) continue;
      if (this.#visit(cell, entry & 3)) return 'found';
      for (let direction = 0; direction < 4; direction++) {
        const next = corridorBeside(maze, cell, direction);
        if (next < 0 || marks[next] === VISITED || (marks[next] && !frontier.addsAgain)) continue;
        marks[next] = FRONTIER;
        frontier.add(next * 4 + direction, cell);
      }
      yield;
    }
    return 'noRoute';
  }

  /** Keeps its left hand on the wall. Leaving a cell the same way twice means a circle. */
  *#followWall(): Generator<void, Outcome> {
    const { maze } = this;
    const leftBy = new Uint8Array(maze.cells.length);
    const isOpen = (heading: number): boolean =>
      corridorBeside(maze, this.current, CLOCKWISE[heading]) >= 0;
    let heading = [1, 2, 3, 0].find((way) => !isOpen((way + 3) % 4)) ?? 1;
    if (this.#visit(maze.start, 0)) return 'found';
    for (;;) {
      yield;
      const turn = [3, 0, 1, 2].find((quarters) => isOpen((heading + quarters) % 4));
      if (turn === undefined) return 'noRoute';
      heading = (heading + turn) % 4;
      if (leftBy[this.current] & (1 << heading)) return 'circles';
      leftBy[this.current] |= 1 << heading;
      const direction = CLOCKWISE[heading];
      if (this.#visit(beside(maze, this.current, direction), direction)) return 'found';
    }
  }
}
