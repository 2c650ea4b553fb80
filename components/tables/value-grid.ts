import { css, html, nothing, type TemplateResult } from 'lit';
import { clamp, type Point, range, type Size } from '../../models/core/grid.js';
import { cursorAfter } from '../board/cursor-keys.js';
import { plainKey } from '../controls/keys.js';

export interface ValueCell {
  readonly content: unknown;
  readonly label: string;
  /** For styles to find it by. */
  readonly value?: string;
  readonly classes?: string;
  readonly isSelected?: boolean;
}

/** A small grid of values with one tab stop. Unlike a board, an element may have several. */
export interface ValueGrid extends Size {
  readonly id: string;
  readonly name: string;
  /** The part that is shown. Default: all of it. */
  readonly window?: Size & { readonly first: Point };
  readonly heads?: {
    readonly corner: unknown;
    row(row: number): unknown;
    col(col: number): unknown;
  };
  readonly cursor: Point;
  readonly classes?: string;
  readonly isMultiple?: boolean;
  cellAt(point: Point): ValueCell;
  /** The keyboard, a click or the grid's getting focus has put the cursor there. */
  moveTo(point: Point): void;
  hover?(point: Point): void;
  activate?(point: Point): void;
}

const PAGE = 5;

function onKey(grid: ValueGrid, event: KeyboardEvent): void {
  const key = plainKey(event);
  const target = cursorAfter(key, event.shiftKey, grid.cursor, PAGE);
  if (target) grid.moveTo([clamp(target[0], 0, grid.rows - 1), clamp(target[1], 0, grid.cols - 1)]);
  else if (key !== 'enter' && key !== ' ') return;
  // A key that is still down from the last screen must not answer on this one.
  else if (!event.repeat) grid.activate?.(grid.cursor);
  event.preventDefault();
}

export function renderValueGrid(grid: ValueGrid): TemplateResult {
  const { id, heads, cursor, window = { ...grid, first: [0, 0] } } = grid;
  const rows = range(window.rows, (index) => window.first[0] + index);
  const cols = range(window.cols, (index) => window.first[1] + index);
  const head = (content: unknown): TemplateResult =>
    html`<span class="head" aria-hidden="true">${content}</span>`;
  const cell = (point: Point): TemplateResult => {
    const { content, label, value, classes, isSelected } = grid.cellAt(point);
    const onClick = (): void => {
      grid.moveTo(point);
      grid.activate?.(point);
    };
    return html`<span
      role="gridcell"
      id=${[id, ...point].join('-')}
      class="${classes ?? ''} ${String(point) === String(cursor) ? 'cursor' : ''}"
      data-value=${value ?? nothing}
      aria-label=${label}
      aria-selected=${isSelected ?? nothing}
      @click=${onClick}
      @pointermove=${() => grid.hover?.(point)}
      >${content}</span
    >`;
  };
  return html`<div
    class="values ${heads ? 'headed' : ''} ${grid.classes ?? ''}"
    role="grid"
    tabindex="0"
    translate="no"
    aria-label=${grid.name}
    aria-multiselectable=${grid.isMultiple || nothing}
    aria-activedescendant=${[id, ...cursor].join('-')}
    .style=${`--cols:${window.cols}`}
    @keydown=${(event: KeyboardEvent) => onKey(grid, event)}
  >
    ${heads ? [heads.corner, ...cols.map(heads.col)].map(head) : nothing}
    ${rows.map(
      (row) =>
        html`<div role="row">
          ${heads ? head(heads.row(row)) : nothing}${cols.map((col) => cell([row, col]))}
        </div>`,
    )}
  </div>`;
}

export const valueGridStyles = css`
  .values {
    display: grid;
    grid-template-columns: repeat(var(--cols), minmax(24px, var(--side)));
    width: fit-content;
    max-width: 100%;
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .values.headed {
    grid-template-columns: auto repeat(var(--cols), minmax(24px, var(--side)));
  }
  .values [role='row'] {
    display: contents;
  }
  .values [role='gridcell'],
  .values .head {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
    white-space: pre;
  }
  .values [role='gridcell'] {
    min-height: 24px;
  }
  .values .head {
    padding: 0.125em 0.25em;
    color: var(--_muted);
    font-size: 0.75em;
  }
`;
