import { isBlank } from '../../../core/settings.js';
import type { TypedLine } from '../../output/output.js';
import { DIGITS, NO, YES } from '../../../games/waldo/round.js';
import {
  type Auditorium,
  MAX_ROWS,
  MAX_SEATS,
  readSeat,
  type Seat,
  seatKey,
} from '../../../games/waldo/seats.js';
import type { SeatRefusal, WaldoProgram } from './program.js';

/** A seat as the assignment asks for it, such as `D 3`. Any other spelling may be refused. */
const PLAIN_SEAT = /^[A-Z] \d+$/;
/** A size, or part of one: `4` or `4 3`. */
const NUMBERS = /^\d{1,9}(?:[\s,]+\d{1,9})?$/;
/** A row on a line of its own, such as `D`, which its seat number may follow. */
const ROW_ALONE = /^[a-z]$/i;
/** A size is looked for in this many lines. */
const MOST_SIZE_LINES = 20;

export interface TypedEntry extends TypedLine {
  readonly seat?: Seat;
  /** A program that takes `d3` takes `a1` too. It is `undefined` for a plain seat. */
  readonly spelling?: string;
}

function entryOf(line: TypedLine): TypedEntry {
  const { text } = line;
  const spelling = text.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d+/g, '1');
  return { ...line, seat: readSeat(text), spelling: PLAIN_SEAT.test(text) ? undefined : spelling };
}

/** The typed lines of a Waldo program, and how far it has read them. */
export class Entries {
  readonly #entries: TypedEntry[] = [];
  #next = 0;
  /** The numbers of the blank lines, which a program may skip or refuse, from last to first. */
  readonly #blanks: number[];
  /** Whether the program has taken or refused each spelling so far. It must keep to that. */
  readonly #takes = new Map<string, boolean>();

  constructor(lines: readonly TypedLine[]) {
    this.#blanks = lines
      .filter(({ text }) => isBlank(text))
      .map(({ number }) => number)
      .reverse();
    const filled = lines.filter(({ text }) => !isBlank(text));
    for (let at = 0; at < filled.length; at++) {
      const { text, number } = filled[at];
      const isSplit =
        ROW_ALONE.test(text) && !YES.test(text) && DIGITS.test(filled[at + 1]?.text ?? '');
      if (isSplit) at++;
      this.#entries.push(entryOf({ number, text: isSplit ? `${text}\n${filled[at].text}` : text }));
    }
  }

  get next(): TypedEntry | undefined {
    return this.#entries[this.#next];
  }

  get left(): readonly TypedEntry[] {
    return this.#entries.slice(this.#next);
  }

  /** Returns a function that comes back to this place. */
  bookmark(): () => void {
    const [next, takes] = [this.#next, [...this.#takes]];
    return () => {
      this.#next = next;
      this.#takes.clear();
      for (const [spelling, isTaken] of takes) this.#takes.set(spelling, isTaken);
    };
  }

  /**
   * Reads past a game's size. A program may refuse numbers for reasons of its own, so the size of
   * its board counts if it is among them. Without a typed size, it counts anyway.
   */
  takeSize(shown: Auditorium): Auditorium {
    const numbers: { value: number; end: number }[] = [];
    for (
      let at = this.#next;
      at < this.#next + MOST_SIZE_LINES && this.#entries[at] && !this.#entries[at].seat;
      at++
    ) {
      const text = this.#entries[at].text.trim();
      for (const value of NUMBERS.test(text) ? text.split(/\D+/) : [])
        numbers.push({ value: Number(value), end: at + 1 });
    }
    const pair = (
      isRows: (value: number) => boolean,
      isSeats: (value: number) => boolean,
    ): Auditorium | undefined => {
      const rows = numbers.findIndex(({ value }) => isRows(value));
      const seats =
        rows < 0 ? undefined : numbers.slice(rows + 1).find(({ value }) => isSeats(value));
      if (seats) this.#next = seats.end;
      return seats && { rows: numbers[rows].value, seats: seats.value };
    };
    return (
      pair(
        (rows) => rows === shown.rows,
        (seats) => seats === shown.seats,
      ) ??
      pair(
        (rows) => rows > 0 && rows <= MAX_ROWS,
        (seats) => seats > 0 && seats <= MAX_SEATS,
      ) ??
      shown
    );
  }

  /** Why the program must or may refuse the next line. `isShown` tells whether its board has a seat. */
  refusalOfNext(program: WaldoProgram, isShown: (seat: Seat) => boolean): SeatRefusal | undefined {
    const { seat, spelling } = this.next ?? {};
    const refusal = this.next && program.refusal(seat);
    if (refusal || !seat || spelling === undefined) return refusal;
    // If the same seat is typed again, the board does not tell which of the two was taken.
    const again = this.#entries[this.#next + 1]?.seat;
    if (again && seatKey(again) === seatKey(seat) && !this.#takes.has(spelling))
      return isShown(seat) ? undefined : 'unreadable';
    if (!this.#takes.has(spelling)) this.#takes.set(spelling, isShown(seat));
    return this.#takes.get(spelling) ? undefined : 'unreadable';
  }

  /** Reads past a blank line just before the next entry, and returns whether there is one. */
  takeBlank(): boolean {
    const blanks = this.#blanks;
    const previous = this.#entries[this.#next - 1]?.number ?? 0;
    while (blanks[blanks.length - 1] < previous) blanks.pop();
    const isNext = blanks[blanks.length - 1] < (this.next?.number ?? Infinity);
    if (isNext) blanks.pop();
    return isNext;
  }

  skip(): void {
    this.#next++;
  }

  /** Reads on to the answer to "again?", and returns it. Lines that are neither Y nor N are passed over. */
  takeAnswer(): TypedEntry | undefined {
    while (this.next && !YES.test(this.next.text.trim()) && !NO.test(this.next.text.trim()))
      this.skip();
    const answer = this.next;
    this.skip();
    return answer;
  }
}
