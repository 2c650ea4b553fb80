import type { Point } from '../../../core/grid.js';
import {
  AS_ON_BOARD,
  inBothLanguages,
  indexed,
  type Lesson,
  lessonRemark,
  nestedLoops,
  printing,
} from '../../lesson.js';
import type { WaldoState } from '../../../games/waldo/playthrough.js';
import { rowLetter } from '../../../games/waldo/seats.js';

/** It is made from the public state alone, and so cannot give Waldo away. It needs a size. */
export function waldoLesson({ rows, seats, searched, winner }: WaldoState): Lesson | undefined {
  if (!rows || !seats) return undefined;
  const stored = ([line, place]: Point): Point => [rows - 1 - place, line];
  const printed = ([row, seat]: Point): Point => [seat, rows - 1 - row];
  const cells = searched.map(({ row, seat }) => printed([row.charCodeAt(0) - 65, seat - 1]));
  const marks = new Map(
    searched.map(({ player }, index) => [
      String(cells[index]),
      `${winner && index === searched.length - 1 ? 'W' : ''}${player}`,
    ]),
  );
  const valueAt = (cell: Point): string => marks.get(String(cell)) ?? '';

  return {
    rows: seats,
    cols: rows,
    idea: lessonRemark('ideaTurned'),
    focus: cells.at(-1) ?? printed([Math.min(3, rows - 1), Math.min(2, seats - 1)]),
    factsTitle: lessonRemark('factsMarked'),
    factsAt(cell, language) {
      const [row, seat] = stored(cell);
      const letter = rowLetter(row + 1);
      const codeOf = (name: string): string =>
        language === 'Java' ? `'${name}'` : `ord('${name}')`;
      return [
        `${letter} ${seat + 1}`,
        `row = ${codeOf(letter)} - ${codeOf('A')} = ${row}`,
        `seat = ${seat + 1} - 1 = ${seat}`,
      ];
    },
    panes: [
      {
        name: 'auditorium',
        title: lessonRemark('paneStored', { name: 'auditorium[row][seat]' }),
        rows,
        cols: seats,
        indices: ['row', 'seat'],
        toBoard: printed,
        fromBoard: stored,
        valueAt,
        placeOf: (cell) => indexed('auditorium', stored(cell)),
      },
      {
        ...AS_ON_BOARD,
        name: 'printout',
        title: lessonRemark('paneScreen'),
        rows: seats,
        cols: rows,
        valueAt: (cell) => `(${valueAt(cell).padEnd(2)}|`,
        placeOf: ([row, col]) => lessonRemark('placeOnScreen', { line: row + 1, place: col + 1 }),
      },
    ],
    loops: [
      {
        title: lessonRemark('loopPrint'),
        panes: ['auditorium', 'printout'],
        code: nestedLoops(
          { name: 'seat', count: 'seats' },
          { name: 'row', count: 'rows', isReversed: true },
          ...printing('seatText(auditorium[row][seat])'),
        ),
        notes: inBothLanguages(lessonRemark('noteSeatText')),
        variablesAt: (cell) => [`seat = ${stored(cell)[1]}`, `row = ${stored(cell)[0]}`],
      },
    ],
  };
}
