import { range } from '../../../models/core/grid.js';
import { BEARINGS, type ClueKind } from '../../../models/games/waldo/clues.js';
import type { Search, WaldoRound } from '../../../models/games/waldo/round.js';
import { rowLetter, seatName, seatOnScreen } from '../../../models/games/waldo/seats.js';
import type { Say } from '../../base/voice.js';
import type { Look, Scene } from '../../board/scene.js';
import type { WaldoMessage } from './messages.js';
import { EMPTY_SEAT, searchedSeat } from './pictures.js';

/** The board redraws a cell when its look is another object, so each search keeps its own. */
const looksOfSearches = new WeakMap<Search, Look>();

export function clueWords({ clue }: Search, kind: ClueKind, say: Say<WaldoMessage>): string {
  const bearing = BEARINGS[clue];
  if (kind === 'direction') return bearing === 'here' ? '' : say(bearing);
  return clue ? say('clueDistance', { clue }) : '';
}

/** It is made from the searches alone, and so cannot give Waldo away. */
export function waldoScene(game: WaldoRound, say: Say<WaldoMessage>): Omit<Scene, 'activate'> {
  const { rows, seats, searches } = game;
  const { clues } = game.setup;
  const looks = searches.map((search) => {
    const look = looksOfSearches.get(search) ?? searchedSeat(search, clues);
    looksOfSearches.set(search, look);
    return look;
  });
  const searchAt = (row: number, col: number): Search | undefined =>
    game.searchAt(seatOnScreen(game, row, col));
  const contentAt = (row: number, col: number): string => {
    const search = searchAt(row, col);
    return search
      ? say(search.found ? 'cellFound' : 'cellMissed', { player: search.player })
      : say('cellUnsearched');
  };
  const labelAt = (row: number, col: number): string => {
    const search = searchAt(row, col);
    const label = say('cell', {
      seat: seatName(seatOnScreen(game, row, col)),
      content: contentAt(row, col),
    });
    return [label, search && clueWords(search, clues, say)].filter(Boolean).join('. ');
  };
  return {
    rows: seats,
    cols: rows,
    name: say('boardName', { rows, seats }),
    help: say('boardHelp'),
    looks: [EMPTY_SEAT, ...looks],
    lookAt(row, col) {
      const search = searchAt(row, col);
      return search ? searches.indexOf(search) + 1 : 0;
    },
    contentAt,
    labelAt,
    // A row of the auditorium is a column on screen.
    readRow: (_, col) =>
      say('rowSummary', {
        row: rowLetter(rows - col),
        cells: range(seats, (row) => labelAt(row, col)).join(', '),
      }),
    rowHeader: (row) => row + 1,
    colHeader: (col) => rowLetter(rows - col),
    smallestCell: 26,
  };
}
