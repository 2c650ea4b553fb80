import type { Board, GameComparison, Reference } from './reference.js';
import { WALDO } from '../../games/waldo/definition.js';
import { findWaldoBoards, printedSeats, seatsIn } from '../games/waldo/boards.js';
import { WALDO_MODELS, WaldoProgram, type WaldoRules } from '../games/waldo/program.js';
import type { WaldoPlaythrough } from '../../games/waldo/playthrough.js';
import type { Search } from '../../games/waldo/round.js';
import { waldoBoard } from '../../games/waldo/screens.js';
import { readSeat, seatName } from '../../games/waldo/seats.js';
import { waldoSetup } from '../../games/waldo/setup.js';

function waldoReference(play: WaldoPlaythrough): Reference {
  const { rows, seats, searches } = play.game;
  const boardAfter = (made: readonly Search[]): Board =>
    waldoBoard({ rows, seats }, made).split('\n').slice(1, -1);
  const showsWaldo = (board: Board): boolean => board.some((line) => line.includes('W'));

  const losingTurns = (rules: WaldoRules) =>
    function* (): Generator<Board> {
      if (!searches.length) return;
      const program = new WaldoProgram({ rows, seats }, searches[0].player, rules);
      for (const [{ game }, move] of play.replay()) {
        if (move?.ticks === 0 && game.status === 'playing')
          program.refuse(program.refusal(readSeat(move.line)) ?? 'unreadable');
        for (const search of game.searches.slice(program.searches)) {
          program.search(search, search.found);
          yield program.board.map((row) => row.join(''));
        }
      }
    };
  const rivals = WALDO_MODELS.mistakes
    .filter(({ rules }) => rules.losesTurn)
    .map(({ name, rules }) => ({ name, boards: losingTurns({ ...WALDO_MODELS.right, ...rules }) }));

  return {
    findBoards: (output) => findWaldoBoards(output, seats),
    cellsOf: seatsIn,
    printedCells: printedSeats,
    appearance: 'one line per seat number, with a seat such as "(  |" or "(1 |" for each row.',
    *printed() {
      for (const [index, search] of searches.entries()) {
        yield { input: seatName(search), board: () => boardAfter(searches.slice(0, index + 1)) };
      }
    },
    mistakes: [
      {
        name: 'waldo-shown-early',
        explains: ({ expected, found }) => showsWaldo(found) && !showsWaldo(expected),
      },
      ...rivals,
    ],
  };
}

/** A line that holds a size, such as ` 6 `. */
const WHOLE_NUMBER = /^\s*\d+\s*$/;

export const waldoComparison: GameComparison<WaldoPlaythrough> = {
  definition: WALDO,
  asks: ['hideAt', 'firstPlayer'],
  reference: waldoReference,
  restarted({ setup, state }, given, [firstLine = '']) {
    const { rows, seats } = WHOLE_NUMBER.test(firstLine) ? { rows: null, seats: null } : state;
    return WALDO.play(waldoSetup({ ...setup, rows, seats, ...given }, setup.round));
  },
};
