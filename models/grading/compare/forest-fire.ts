import {
  type Board,
  characterCells,
  type GameComparison,
  type Reference,
  type Mismatch,
  type KnownMistake,
} from './reference.js';
import { readCommand } from '../../games/forest-fire/commands.js';
import { FIRE } from '../../games/forest-fire/definition.js';
import type { FireRules } from '../../games/forest-fire/forest.js';
import { findFireBoards } from '../games/forest-fire/boards.js';
import { FIRE_MODELS } from '../games/forest-fire/program.js';
import { RULE_NAMES } from '../../games/forest-fire/options.js';
import type { FirePlaythrough } from '../../games/forest-fire/playthrough.js';
import { fireBoard } from '../../games/forest-fire/screens.js';
import { fireSetup } from '../../games/forest-fire/setup.js';

/** Whether a tree caught fire too soon, next to one that only caught fire in the same step. */
function spreadsWithinStep({ previous, expected, found, input }: Mismatch): boolean {
  if (!previous || readCommand(input ?? '').name !== 'nextstep') return false;
  const [before, right, theirs] = [previous, expected, found].map((board) =>
    board.map(characterCells),
  );
  const isLive = (cell?: string): boolean => cell === '1' || cell === '2';
  const justLit = (row: number, col: number): boolean =>
    isLive(before[row]?.[col]) && ['*', 'x'].includes(theirs[row]?.[col]);
  return right.some((cells, row) =>
    cells.some(
      (cell, col) =>
        isLive(cell) &&
        justLit(row, col) &&
        (justLit(row - 1, col) ||
          justLit(row + 1, col) ||
          justLit(row, col - 1) ||
          justLit(row, col + 1)),
    ),
  );
}

function fireReference(play: FirePlaythrough): Reference {
  const { setup } = play;
  const { rows, cols } = play.game.forest;
  const withRules = (rules: Partial<FireRules>) =>
    function* (): Generator<Board> {
      const rival = FIRE.play({ ...setup, ...rules });
      yield rival.board.split('\n');
      for (const { line } of play.history.played) {
        rival.enter(line);
        yield rival.board.split('\n');
      }
    };
  // This comparison has one name for both of the ways to mistake type 2.
  const rivals = FIRE_MODELS.mistakes.flatMap(({ name, rules: { spreadsBy } }): KnownMistake[] =>
    spreadsBy
      ? [
          {
            name: name === 'type-2-burns-one-step' ? 'type-2-as-type-1' : name,
            boards: withRules(spreadsBy(setup)),
          },
        ]
      : [],
  );
  return {
    findBoards: (output) => findFireBoards(output, { rows, cols }),
    cellsOf: characterCells,
    appearance: `${rows} lines of ${cols} cells: 0, 1 or 2, * for burning and x for burned.`,
    endsSuffice: true,
    *printed() {
      for (const [{ game }, move] of play.replay()) {
        yield { input: move?.line, board: () => fireBoard(game.forest).split('\n') };
      }
    },
    mistakes: [...rivals, { name: 'spread-within-step', explains: spreadsWithinStep }],
  };
}

export const fireComparison: GameComparison<FirePlaythrough> = {
  definition: FIRE,
  asks: ['landscape', 'ignition', ...RULE_NAMES],
  reference: fireReference,
  restarted: ({ setup }, given) =>
    FIRE.play(fireSetup({ ...setup, ...given }, setup.round, setup.grid)),
};
