export const MAX_ROWS = 26;
export const MAX_SEATS = 99;

/** Both count from 1: row 1 is row A. */
export interface Seat {
  readonly row: number;
  readonly seat: number;
}

export interface Auditorium {
  readonly rows: number;
  readonly seats: number;
}

export function rowLetter(row: number): string {
  return String.fromCharCode(64 + row);
}

export function seatName({ row, seat }: Seat): string {
  return `${rowLetter(row)} ${seat}`;
}

/** A row and a seat number, such as `D 3` or `D3`. */
const SEAT = /^([A-Z])[\s,]*(\d{1,9})$/;

/** `D 3`, `D3`, `d 3` and `D,3` are the same seat. It need not exist. */
export function readSeat(text: string): Seat | undefined {
  const match = SEAT.exec(text.trim().toUpperCase());
  return match ? { row: match[1].charCodeAt(0) - 64, seat: Number(match[2]) } : undefined;
}

export function hasSeat({ rows, seats }: Auditorium, { row, seat }: Seat): boolean {
  return row <= rows && seat >= 1 && seat <= seats;
}

/** A number that no other seat of any auditorium has. */
export function seatKey({ row, seat }: Seat): number {
  return row * (MAX_SEATS + 1) + seat;
}

/** The stage is on the right, so row A is the last column on screen. */
export function seatOnScreen({ rows }: Auditorium, screenRow: number, screenCol: number): Seat {
  return { row: rows - screenCol, seat: screenRow + 1 };
}
