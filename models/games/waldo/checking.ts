import type { Board, GameChecking, Knowledge } from '../../judging/knowledge.js';
import { WALDO } from './definition.js';
import type { WaldoPlaythrough } from './playthrough.js';
import type { Search } from './round.js';
import { waldoBoard } from './screens.js';
import { seatName } from './seats.js';
import { waldoSetup } from './setup.js';

/** `(|`, `(1|` or `(W2|`, once the spaces are gone. */
const PRINTED_SEAT = /\([^(|]*\|/g;

function waldoKnowledge(play: WaldoPlaythrough): Knowledge {
  const { rows, seats, searches } = play.game;
  const boardAfter = (made: readonly Search[]): Board =>
    waldoBoard({ rows, seats }, made).split('\n').slice(1, -1);
  const showsWaldo = (board: Board): boolean => board.some((line) => line.includes('W'));

  /** The boards of a game in which the given kinds of refusal pass the turn. */
  const losingTurns = (...kinds: string[]) =>
    function* (): Generator<Board> {
      const made: Search[] = [];
      let swapped = false;
      for (const [{ game }, move] of play.replay()) {
        if (move?.ticks === 0 && kinds.includes(game.refusal(move.line) ?? '')) swapped = !swapped;
        for (const search of game.searches.slice(made.length)) {
          made.push(swapped ? { ...search, player: search.player === 1 ? 2 : 1 } : search);
          yield boardAfter(made);
        }
      }
    };

  return {
    size: { rows: seats, cols: rows },
    symbols: /[(|W12]/g,
    cellsOf: (line) => line.replace(/\s+/g, '').match(PRINTED_SEAT) ?? [],
    appearance: 'one line per seat number, with a seat such as "(  |" or "(1 |" for each row.',
    *printed() {
      for (const [index, search] of searches.entries()) {
        yield { input: seatName(search), board: () => boardAfter(searches.slice(0, index + 1)) };
      }
    },
    mistakes: [
      {
        name: 'waldo-shown-early',
        explanation: 'Waldo is shown early. He stays hidden until he is found.',
        explains: ({ expected, found }) => showsWaldo(found) && !showsWaldo(expected),
      },
      ...[
        ['noSeat', 'searchedAlready', 'unreadable'],
        ['noSeat', 'searchedAlready'],
        ['noSeat'],
        ['searchedAlready'],
        ['unreadable'],
      ].map((kinds) => ({
        name: 'turn-lost',
        explanation: 'A turn is lost on a refused seat. The same player should try again.',
        boards: losingTurns(...kinds),
      })),
    ],
  };
}

/** A line that holds a size, such as ` 6 `. */
const WHOLE_NUMBER = /^\s*\d+\s*$/;

export const waldoChecking: GameChecking<WaldoPlaythrough> = {
  definition: WALDO,
  knowledge: waldoKnowledge,
  restarted({ setup, state }, given, [firstLine = '']) {
    const { rows, seats } = WHOLE_NUMBER.test(firstLine) ? { rows: null, seats: null } : state;
    return WALDO.play(waldoSetup({ ...setup, rows, seats, ...given }, setup.round));
  },
};
