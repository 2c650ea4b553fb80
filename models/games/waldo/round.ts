import type { Game } from '../../core/history.js';
import { Random } from '../../core/random.js';
import { clueFor } from './clues.js';
import { chooseSeat } from './computer.js';
import {
  type Auditorium,
  hasSeat,
  MAX_ROWS,
  MAX_SEATS,
  readSeat,
  type Seat,
  seatKey,
} from './seats.js';
import type { Player, WaldoSetup } from './setup.js';

export type WaldoStatus = 'setup' | 'playing' | 'finished' | 'quit';
export type Refusal =
  'badRows' | 'badSeats' | 'tooSmall' | 'unreadable' | 'noSeat' | 'searchedAlready' | 'yesOrNo';

export interface Search extends Seat {
  readonly player: Player;
  readonly clue: number;
  readonly found: boolean;
}

export const COMPUTER: Player = 2;

/** `Y` or `yes`, in either case. */
export const YES = /^y(es)?$/i;
/** `N` or `no`, in either case. */
export const NO = /^no?$/i;

/** `12`, but not `1e1` or `0x1`, which `Number` would also take. */
export const DIGITS = /^\d+$/;

export class WaldoRound implements Game, Auditorium {
  /** Both are 0 until they are known. */
  rows: number;
  seats: number;
  readonly searches: Search[] = [];
  readonly #bySeat = new Map<number, Search>();
  #hasQuit = false;
  #waldo!: Seat;
  #firstPlayer!: Player;
  /** For each accepted line, what there was before it. */
  readonly #before: [rows: number, seats: number, searches: number][] = [];

  constructor(readonly setup: WaldoSetup) {
    this.rows = setup.rows ?? 0;
    this.seats = setup.seats ?? 0;
    this.#hideWhenSized();
  }

  get status(): WaldoStatus {
    if (!this.rows || !this.seats) return 'setup';
    if (this.#hasQuit) return 'quit';
    return this.winner ? 'finished' : 'playing';
  }

  get player(): Player | null {
    return this.status === 'playing' ? this.#turn : null;
  }

  get winner(): Player | null {
    const latest = this.searches.at(-1);
    return latest?.found ? latest.player : null;
  }

  get #turn(): Player {
    return (this.#firstPlayer + this.searches.length) % 2 ? 1 : 2;
  }

  searchAt(seat: Seat): Search | undefined {
    return this.#bySeat.get(seatKey(seat));
  }

  /** Why a line cannot be played now, if it cannot. */
  refusal(line: string): Refusal | undefined {
    if (this.status === 'setup') return this.sizeRefusal(this.rows ? 'seats' : 'rows', line);
    if (this.status !== 'playing') return NO.test(line.trim()) ? undefined : 'yesOrNo';
    const seat = readSeat(line);
    if (!seat) return 'unreadable';
    if (!hasSeat(this, seat)) return 'noSeat';
    return this.searchAt(seat) && 'searchedAlready';
  }

  sizeRefusal(side: keyof Auditorium, line: string): Refusal | undefined {
    const count = DIGITS.test(line.trim()) ? Number(line) : 0;
    if (side === 'rows' && !(count >= 1 && count <= MAX_ROWS)) return 'badRows';
    if (side === 'seats' && !(count >= 1 && count <= MAX_SEATS)) return 'badSeats';
    const hidden = readSeat(this.setup.hideAt ?? '');
    return hidden && count < hidden[side === 'rows' ? 'row' : 'seat'] ? 'tooSmall' : undefined;
  }

  play(line: string): number {
    const { status } = this;
    if (status === 'quit' || this.refusal(line)) return 0;
    this.#before.push([this.rows, this.seats, this.searches.length]);
    const seat = readSeat(line);
    if (status === 'setup') {
      this[this.rows ? 'seats' : 'rows'] = Number(line);
      this.#hideWhenSized();
    } else if (seat) {
      this.#search(seat);
      this.#letComputerSearch();
    } else this.#hasQuit = true;
    return 1;
  }

  takeBack(): void {
    const [rows, seats, searches] = this.#before.pop() ?? [0, 0, 0];
    this.rows = rows;
    this.seats = seats;
    this.#hasQuit = false;
    for (const search of this.searches.splice(searches)) this.#bySeat.delete(seatKey(search));
  }

  #hideWhenSized(): void {
    if (this.status === 'setup') return;
    const { seed, round, firstPlayer, hideAt } = this.setup;
    const random = new Random(seed, round);
    const drawn = { row: 1 + random.below(this.rows), seat: 1 + random.below(this.seats) };
    this.#waldo = readSeat(hideAt ?? '') ?? drawn;
    this.#firstPlayer = firstPlayer ?? (random.below(2) ? 2 : 1);
    this.#letComputerSearch();
  }

  #search(seat: Seat): void {
    const search = {
      ...seat,
      player: this.#turn,
      clue: clueFor(this.setup.clues, seat, this.#waldo),
      found: seatKey(seat) === seatKey(this.#waldo),
    };
    this.searches.push(search);
    this.#bySeat.set(seatKey(seat), search);
  }

  #letComputerSearch(): void {
    const { opponent, clues, seed, round } = this.setup;
    if (opponent !== 'computer' || this.player !== COMPUTER) return;
    const random = new Random(seed, round, this.searches.length);
    this.#search(chooseSeat(this, clues, this.searches, random));
  }
}
