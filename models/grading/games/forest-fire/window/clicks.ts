import type { MistakeName } from '../../../judge/mistakes.js';
import { cellsOf, changedIn, type Frame, placeOf } from './forests.js';
import { cellAt } from './lattice.js';
import { doubted, type Note, seenIn, windowRemark } from './notes.js';

const isLive = (symbol?: string): boolean => symbol === '1' || symbol === '2';

/** The one tree that a click has lit, whichever it was aimed at. */
export function litBy(frame: Frame): number | undefined {
  const [cell, ...others] = changedIn(frame);
  const isLit = isLive(frame.previous?.symbols[cell]) && frame.symbols[cell] === '*';
  return isLit && !others.length ? cell : undefined;
}

/** What one click shows. A click beside the forest, or one that rightly does nothing, shows nothing. */
export function checkClick(frame: Frame): Note | undefined {
  const { previous, picture } = frame;
  const cell = previous && picture.click && cellAt(previous.lattice, picture.click);
  if (!previous || cell === undefined) return undefined;
  const [lit, changed] = [litBy(frame), changedIn(frame)];
  const wasLive = isLive(previous.symbols[cell]);
  if (lit === cell) return seenIn('click', frame);
  if (!wasLive && !changed.length) return undefined;

  const { row, col } = placeOf(frame, cell);
  const symbols = previous.symbols.map((symbol, each) => (each === cell && wasLive ? '*' : symbol));
  const fault = (remark: Note['remark'], mistake?: MistakeName): Note =>
    doubted(
      {
        skill: 'click',
        verdict: 'fail',
        remark,
        mistake,
        shot: frame,
        board: { cells: cellsOf({ ...frame, symbols }), cell: [row, col] },
      },
      picture.listensOnWindow &&
        mistake !== 'transposed' &&
        'its clicks count from the title bar, whose height differs between systems',
    );
  if (!changed.length) return fault(windowRemark('deadClick', { row, col }));
  if (lit !== undefined) {
    const { row: litRow, col: litCol } = placeOf(frame, lit);
    const isSwapped = litRow === col && litCol === row;
    return fault(
      windowRemark('strayClick', { row, col, litRow, litCol }),
      isSwapped ? 'transposed' : undefined,
    );
  }
  const due = wasLive ? 'light that tree alone' : 'do nothing, since there is no live tree';
  const lightsEmpty = previous.symbols[cell] === '0' && changed.includes(cell);
  return fault(
    windowRemark('wrongClick', { row, col, due }),
    lightsEmpty ? 'empty-cell-lit' : undefined,
  );
}
