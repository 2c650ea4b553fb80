import type { PrintedBoard } from '../../output/printed-board.js';
import { byFrequency } from '../../output/tally.js';

// Works out which of a program's symbols means burning, and which burned.

export type Role = 'empty' | 'type1' | 'type2' | 'burning' | 'burned' | 'unknown';

/** The role of each condition of a cell. */
export const ROLES: readonly Role[] = [
  'empty',
  'type1',
  'type2',
  'burning',
  'burning',
  'burned',
  'burned',
];

export interface Legend {
  readonly burning?: string;
  readonly burned?: string;
  /** What stands for no tree, in a program that prints no `0`. */
  readonly empty?: string;
}

const PLAIN_ROLES = new Map<string, Role>([
  ['0', 'empty'],
  ['1', 'type1'],
  ['2', 'type2'],
]);
const USUALLY_BURNING = '*FfB^@!';
const USUALLY_BURNED = 'xX.-_#';
const MAY_BE_EMPTY = '.-_';
/** Only this many of the commonest marks can be the two that matter. */
const MOST_MARKS = 3;

/** A cell without the type that some programs add, so `*` for `*2`. */
export const markOf = (cell: string): string =>
  cell.length === 2 && '012'.includes(cell[1]) ? cell[0] : cell;

export function roleOf(cell: string, legend: Legend): Role {
  const plain = PLAIN_ROLES.get(cell);
  if (plain) return plain;
  const mark = markOf(cell);
  if (mark === legend.empty) return 'empty';
  if (mark === legend.burned) return 'burned';
  return mark === legend.burning ? 'burning' : 'unknown';
}

function* marksIn(boards: readonly PrintedBoard[]): Generator<string> {
  for (const { cells } of boards)
    for (const row of cells) for (const cell of row) if (!PLAIN_ROLES.has(cell)) yield markOf(cell);
}

/** Every legend that the boards could have, the most usual first. */
export function legendsFor(boards: readonly PrintedBoard[]): Legend[] {
  const all = byFrequency(marksIn(boards)).slice(0, MOST_MARKS);
  const hasZero = boards.some(({ cells }) => cells.some((row) => row.includes('0')));
  const empty = hasZero
    ? undefined
    : [...new Set(marksIn(boards.slice(0, 1)))].find((mark) => MAY_BE_EMPTY.includes(mark));
  const legends: Legend[] = [];
  for (const blank of empty ? [undefined, empty] : [undefined]) {
    const marks = all.filter((mark) => mark !== blank);
    if (marks.length > 1) {
      for (const burning of marks) {
        for (const burned of marks)
          if (burned !== burning) legends.push({ burning, burned, empty: blank });
      }
      continue;
    }
    const [mark] = marks;
    legends.push({ burned: mark, empty: blank });
    // Were a lone `x` read as burning, a fire that stops too soon would pass as one in mid-run.
    if (mark && !USUALLY_BURNED.includes(mark)) legends.push({ burning: mark, empty: blank });
  }
  const usualness = ({ burning = ' ', burned = ' ' }: Legend): number =>
    Number(USUALLY_BURNING.includes(burning)) + Number(USUALLY_BURNED.includes(burned));
  return legends.sort((a, b) => usualness(b) - usualness(a));
}
