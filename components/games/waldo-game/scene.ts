import { range } from '../../../models/core/grid.js';
import { BEARINGS, type ClueKind } from '../../../models/games/waldo/clues.js';
import type { Search, WaldoRound } from '../../../models/games/waldo/round.js';
import { rowLetter, seatName, seatOnScreen } from '../../../models/games/waldo/seats.js';
import type { Say } from '../../base/voice.js';
import type { Look, Scene } from '../../board/scene.js';
import type { WaldoMessage } from './messages.js';
import { EMPTY_SEAT, searchedSeat } from './pictures.js';

/** The board draws each look once, and labels a cell anew when its look is another object. */
const knownLooks = new Map<string, Look>();

function lookOf(search: Search, clues: ClueKind): Look {
  const key = [search.player, search.found, search.clue, clues].join();
  const look = knownLooks.get(key) ?? searchedSeat(search, clues);
  knownLooks.set(key, look);
  return look;
}

export function clueWords({ clue }: Search, kind: ClueKind, say: Say<WaldoMessage>): string {
  const bearing = BEARINGS[clue];
  if (kind === 'direction') return bearing === 'here' ? '' : say(bearing);
  return clue ? say('clueDistance', { clue }) : '';
}

/** It is made from the searches alone, and so cannot give Waldo away. */
export function waldoScene(game: WaldoRound, say: Say<WaldoMessage>): Omit<Scene, 'activate'> {
  const { rows, seats, searches } = game;
  const { clues } = game.setup;
  const latest = searches.at(-1);
  const looks = [EMPTY_SEAT];
  const lookOfSeat = new Uint16Array(rows * seats);
  for (const search of searches) {
    const look = lookOf(search, clues);
    if (!looks.includes(look)) looks.push(look);
    lookOfSeat[(search.seat - 1) * rows + rows - search.row] = looks.indexOf(look);
  }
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
    looks,
    lookAt: (row, col) => lookOfSeat[row * rows + col],
    contentAt,
    labelAt,
    // A row of the auditorium is a column on screen.
    readRow: (_, col) =>
      say('rowSummary', {
        row: rowLetter(rows - col),
        cells: range(seats, (row) => labelAt(row, col)).join(', '),
      }),
    latest: latest && [latest.seat - 1, rows - latest.row],
    isTurned: true,
    rowHeader: (row) => row + 1,
    colHeader: (col) => rowLetter(rows - col),
    smallestCell: 24,
  };
}
