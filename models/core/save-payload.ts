import { emptyGrid, type Grid } from './grid.js';
import type { Move, Position } from './history.js';
import { MAX_LINE, MAX_SIDE } from './limits.js';
import { Random } from './random.js';

export interface SavedGame {
  readonly fields: readonly unknown[];
  readonly round: number;
  readonly grid?: Grid;
  readonly moves: readonly Move[];
  readonly position: Position;
}

const NEW_MOVE = 1;
const HAS_TICKS = 2;

/** Its own inverse. It keeps Waldo's seat from anyone who merely decodes the Base64. */
function scramble(bytes: Uint8Array): Uint8Array {
  const random = new Random('gridplay', bytes.length);
  return bytes.map((byte) => byte ^ random.below(256));
}

/** Nothing is compressed, so the work of opening a code grows only with its length. */
export function packGame({ fields, round, grid, moves, position }: SavedGame): string {
  const bytes: number[] = [];
  const writeNumber = (number: number): void => {
    for (; number > 127; number >>>= 7) bytes.push((number & 127) | 128);
    bytes.push(number);
  };
  const writeText = (text: string, flags = 0): void => {
    const encoded = new TextEncoder().encode(text);
    writeNumber(encoded.length * 4 + flags);
    for (const byte of encoded) bytes.push(byte);
  };

  writeText(JSON.stringify(fields));
  const { rows, cols, cells } = grid ?? emptyGrid(0, 0);
  [round, ...position, rows, cols].forEach(writeNumber);
  for (let i = 0; i < cells.length; i += 4) {
    bytes.push(cells[i] | (cells[i + 1] << 2) | (cells[i + 2] << 4) | (cells[i + 3] << 6));
  }

  const known = new Map<string, number>();
  for (const { line, ticks } of moves) {
    const key = `${ticks} ${line}`;
    const index = known.get(key);
    if (index === undefined) {
      known.set(key, known.size);
      writeText(line, ticks === 1 ? NEW_MOVE : NEW_MOVE | HAS_TICKS);
      if (ticks !== 1) writeNumber(ticks);
    } else writeNumber(index * 2);
  }

  const binary = Array.from(scramble(Uint8Array.from(bytes)), (byte) => String.fromCharCode(byte));
  return btoa(binary.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function ensure(condition: unknown): void {
  if (!condition) throw new RangeError();
}

/** Throws on anything that `packGame` could not have written. */
export function unpackGame(payload: string): SavedGame {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = scramble(new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i)));
  let at = 0;
  const readBytes = (count: number): Uint8Array => {
    ensure(at + count <= bytes.length);
    at += count;
    return bytes.subarray(at - count, at);
  };
  const readNumber = (): number => {
    for (let number = 0, scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      number += (byte & 127) * scale;
      ensure(at <= bytes.length && number < 2 ** 31);
      if (byte < 128) return number;
    }
  };
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const readText = (token: number): string => decoder.decode(readBytes(token >> 2));

  const fields = JSON.parse(readText(readNumber())) as unknown[];
  const round = readNumber();
  const position = [readNumber(), readNumber()] as const;
  const [rows, cols] = [readNumber(), readNumber()];
  ensure(fields.every((field) => field === null || typeof field !== 'object'));
  ensure(rows <= MAX_SIDE && cols <= MAX_SIDE);
  const packed = readBytes(Math.ceil((rows * cols) / 4));
  const cells = new Uint8Array(rows * cols).map((_, i) => (packed[i >> 2] >> ((i & 3) * 2)) & 3);

  const known: Move[] = [];
  const moves: Move[] = [];
  while (at < bytes.length) {
    const token = readNumber();
    if (token & NEW_MOVE) {
      known.push({ line: readText(token), ticks: token & HAS_TICKS ? readNumber() : 1 });
    }
    const move = known[token & NEW_MOVE ? known.length - 1 : token / 2];
    ensure(move.line.length <= MAX_LINE);
    moves.push(move);
  }
  const [played, ticks] = position;
  ensure(ticks ? ticks < moves[played].ticks : played <= moves.length);
  return { fields, round, grid: cells.length ? { rows, cols, cells } : undefined, moves, position };
}
