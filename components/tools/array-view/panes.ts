import { html, nothing, type TemplateResult } from 'lit';
import { clamp, type Point, type Size } from '../../../models/core/grid.js';
import type { Pane, Wording } from '../../../models/teaching/lesson.js';
import type { Voice } from '../../base/voice.js';
import { renderValueGrid, type ValueGrid } from '../../tables/value-grid.js';
import type { ArrayMessage } from './messages.js';

export type Words = Pick<Voice<ArrayMessage>, 'say' | 'explain'>;
export type Window = NonNullable<ValueGrid['window']>;

/** The assignment's largest maze, which also fits a phone. */
const MOST_SHOWN = 10;

/** The part of the board to show. It moves only when it must, so that nothing shifts under the pointer. */
export function windowAround(board: Size, [row, col]: Point, before: Point): Window {
  const [rows, cols] = [Math.min(board.rows, MOST_SHOWN), Math.min(board.cols, MOST_SHOWN)];
  const from = (first: number, index: number, shown: number, all: number): number => {
    const isFar = index < first - 1 || index > first + shown;
    return clamp(
      isFar ? index - (shown >> 1) : clamp(first, index - shown + 1, index),
      0,
      all - shown,
    );
  };
  return {
    rows,
    cols,
    first: [from(before[0], row, rows, board.rows), from(before[1], col, cols, board.cols)],
  };
}

export const worded = (wording: Wording, voice: Words): string =>
  typeof wording === 'string' ? wording : voice.explain(wording);

/** The same cells as a window on the board, however the pane is turned. */
function windowIn(pane: Pane, { first, rows, cols }: Window): Window {
  const one = pane.fromBoard(first);
  const other = pane.fromBoard([first[0] + rows - 1, first[1] + cols - 1]);
  return {
    first: [Math.min(one[0], other[0]), Math.min(one[1], other[1])],
    rows: Math.abs(one[0] - other[0]) + 1,
    cols: Math.abs(one[1] - other[1]) + 1,
  };
}

/** Such as `map[3][1]: 0`. */
export function describe(pane: Pane, cell: Point, voice: Words): string {
  const value = pane.valueAt(cell) || voice.say('emptyValue');
  const words = voice.say('placeAndValue', { place: worded(pane.placeOf(cell), voice), value });
  return pane.verdictAt?.(cell) === 'wrong' ? voice.say('wrongValue', { cell: words }) : words;
}

export interface PaneView {
  readonly window: Window;
  readonly marked: Point;
  /** What is said of the marked cell, in all the panes. */
  readonly markedLabel: string;
  /** In a loop, whether it has yet to get to a cell, and what the cell holds until then. */
  readonly pending?: { has(cell: Point): boolean; valueAt?(cell: Point): string };
  readonly isPinned: boolean;
  togglePin?(cell: Point): void;
  moveTo(cell: Point): void;
  hover(cell: Point): void;
}

export function renderPane(pane: Pane, view: PaneView, voice: Words): TemplateResult {
  const { marked, pending } = view;
  const title = worded(pane.title, voice);
  const cursor = pane.fromBoard(marked);
  const index = (side: 0 | 1) => (at: number) => (at === cursor[side] ? html`<b>${at}</b>` : at);
  const early = { ...pane, valueAt: pending?.valueAt ?? (() => ''), verdictAt: undefined };
  const grid = renderValueGrid({
    rows: pane.rows,
    cols: pane.cols,
    id: pane.name,
    name: title,
    classes: `home ${pane.name} ${view.isPinned ? 'pinned' : ''}`,
    window: windowIn(pane, view.window),
    heads: pane.indices && {
      corner: html`<small>${pane.indices[0]}╲${pane.indices[1]}</small>`,
      row: index(0),
      col: index(1),
    },
    cursor,
    cellAt(own) {
      const cell = pane.toBoard(own);
      const shown = pending?.has(cell) ? early : pane;
      const value = shown.valueAt(cell);
      const isMarked = String(cell) === String(marked);
      return {
        content: value,
        value,
        label: isMarked ? view.markedLabel : describe(shown, cell, voice),
        classes: `${shown === early ? 'pending' : ''} ${shown.verdictAt?.(cell) ?? ''}`,
      };
    },
    moveTo: (own) => view.moveTo(pane.toBoard(own)),
    activate: (own) => view.togglePin?.(pane.toBoard(own)),
    hover: (own) => view.hover(pane.toBoard(own)),
  });
  return html`<figure part="array">
    <figcaption>${title}</figcaption>
    ${grid}
    <p class="place" translate=${pane.indices ? 'no' : nothing}>${describe(pane, marked, voice)}</p>
  </figure>`;
}
