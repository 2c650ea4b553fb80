import { agreement } from './compare.js';
import { type Board, boardsOf, type Knowledge, type Mismatch, type Symptom } from './knowledge.js';
import { LAYOUT_MISTAKES, RIGHT_LAYOUT } from './mistakes.js';

export const MISSING: Symptom = { name: 'missing-board' };
export const EXTRA: Symptom = { name: 'extra-board' };

function layoutSymptoms(knowledge: Knowledge): Symptom[] {
  return LAYOUT_MISTAKES.map(({ name, rules: { layout = RIGHT_LAYOUT } }) => ({
    name,
    *boards() {
      for (const board of boardsOf(knowledge.printed())) {
        yield layout(board.map(knowledge.cellsOf)).map((cells) => cells.join(''));
      }
    },
  }));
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
): Symptom | undefined {
  const { index } = mismatch;
  const reach = (boards: Iterable<Board>, output = found): number =>
    agreement(knowledge, judged?.(boards) ?? boards, output);
  const scores = [...knowledge.mistakes, ...layoutSymptoms(knowledge)].map(
    (mistake): [Symptom, number] => {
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
