import { range } from '../core/grid.js';
import { agreement } from './compare.js';
import { type Board, boardsOf, type Knowledge, type Mismatch, type Mistake } from './knowledge.js';

export const MISSING: Mistake = { name: 'missing-board', explanation: 'A board is missing.' };
export const EXTRA: Mistake = { name: 'extra-board', explanation: 'There is an extra board.' };

/** The mistakes that any game's board can show. */
function layoutMistakes(knowledge: Knowledge): Mistake[] {
  const redrawn = (redraw: (cells: string[][]) => string[][]) =>
    function* (): Generator<Board> {
      for (const board of boardsOf(knowledge.printed())) {
        yield redraw(board.map(knowledge.cellsOf)).map((cells) => cells.join(''));
      }
    };
  return [
    {
      name: 'upside-down',
      explanation: 'The board is upside down: its first row is printed last.',
      boards: redrawn((rows) => rows.reverse()),
    },
    {
      name: 'mirrored',
      explanation: 'The board is mirrored: left and right are swapped.',
      boards: redrawn((rows) => rows.map((cells) => cells.reverse())),
    },
    {
      name: 'transposed',
      explanation: 'Rows and columns are swapped.',
      boards: redrawn((rows) => range(rows[0].length, (col) => rows.map((cells) => cells[col]))),
    },
  ];
}

function* without<Item>(items: Iterable<Item>, skipped: number): Generator<Item> {
  let index = 0;
  for (const item of items) if (index++ !== skipped) yield item;
}

/**
 * The mistake that accounts for most of the output, so long as it gets past the first difference.
 * `judged` picks, from all of a game's boards, those that the output is judged on.
 */
export function diagnose(
  knowledge: Knowledge,
  found: readonly Board[],
  mismatch: Mismatch,
  judged?: (boards: Iterable<Board>) => Iterable<Board>,
): Mistake | undefined {
  const { index } = mismatch;
  const reach = (boards: Iterable<Board>, output = found): number =>
    agreement(knowledge, judged?.(boards) ?? boards, output);
  const scores = [...knowledge.mistakes, ...layoutMistakes(knowledge)].map(
    (mistake): [Mistake, number] => {
      if (mistake.boards) return [mistake, reach(mistake.boards())];
      // A telltale ranks below a rival game that explains even one whole board.
      return [mistake, mistake.explains?.(mismatch) ? index + 0.5 : 0];
    },
  );
  if (!judged) {
    const expected = (): Iterable<Board> => boardsOf(knowledge.printed());
    // One lucky board is not enough: a fire that runs ahead also matches a later board.
    scores.push(
      [MISSING, reach(without(expected(), index)) - 0.75],
      [EXTRA, reach(expected(), [...without(found, index)]) - 0.75],
    );
  }
  const [mistake, best] = scores.reduce((most, next) => (next[1] > most[1] ? next : most));
  return best > index ? mistake : undefined;
}
