import type { Board, GameChecking, Knowledge } from '../../judging/knowledge.js';
import { WALDO } from './definition.js';
import { findWaldoBoards, printedSeats, seatsIn } from './judging/boards.js';
import { judgeWaldo, UNDERSTOOD } from './judging/judge.js';
import { WALDO_MODELS, WaldoProgram, type WaldoRules } from './judging/program.js';
import type { WaldoPlaythrough } from './playthrough.js';
import type { Search } from './round.js';
import { waldoBoard } from './screens.js';
import { readSeat, seatName } from './seats.js';
import { waldoSetup } from './setup.js';

function waldoKnowledge(play: WaldoPlaythrough): Knowledge {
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

export const waldoChecking: GameChecking<WaldoPlaythrough> = {
  definition: WALDO,
  judge: judgeWaldo,
  showsPlay: (output) => findWaldoBoards(output).length > 0,
  understands: (line) => !!readSeat(line) || UNDERSTOOD.test(line),
  knowledge: waldoKnowledge,
  restarted({ setup, state }, given, [firstLine = '']) {
    const { rows, seats } = WHOLE_NUMBER.test(firstLine) ? { rows: null, seats: null } : state;
    return WALDO.play(waldoSetup({ ...setup, rows, seats, ...given }, setup.round));
  },
};
