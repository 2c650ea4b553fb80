import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Point, range } from '../../models/core/grid.js';
import { picture } from './picture.js';
import type { Scene } from './scene.js';

export const cellId = ([row, col]: Point): string => `cell-${row}-${col}`;

export function pointOfCell(element: Element | null): Point | undefined {
  const id = element?.closest('[role=gridcell]')?.id;
  return id ? (id.split('-').slice(1).map(Number) as [number, number]) : undefined;
}

/** The rows of a board that is small enough to be real DOM. Each label names its own place. */
export function renderCells(scene: Scene, cursor: Point): TemplateResult {
  const { rows, cols, rowHeader, colHeader } = scene;
  const cell = (row: number, col: number): unknown => {
    const isCursor = row === cursor[0] && col === cursor[1];
    const look = scene.looks[scene.lookAt(row, col)];
    const label = scene.labelAt(row, col, isCursor);
    return guard(
      [look, label, isCursor],
      () =>
        html`<div
          role="gridcell"
          id=${cellId([row, col])}
          class=${isCursor ? 'cursor' : ''}
          aria-label=${label}
        >
          ${picture(look)}
        </div>`,
    );
  };
  return html`${
    colHeader
      ? html`<div class="heads" aria-hidden="true">
          <b></b>${range(cols, (col) => html`<span>${colHeader(col)}</span>`)}
        </div>`
      : nothing
  }${range(
    rows,
    (row) =>
      html`<div role="row">
        ${rowHeader ? html`<b aria-hidden="true">${rowHeader(row)}</b>` : nothing}${range(cols, (col) => cell(row, col))}
      </div>`,
  )}`;
}

/** Scrolls the board's own frame, and never the page, until a cell is in view. */
export function scrollToCell(frame: HTMLElement, point: Point): void {
  const cell = frame.querySelector<HTMLElement>(`#${cellId(point)}`);
  if (!cell) return;
  const nearest = (now: number, at: number, room: number): number => {
    const margin = Math.min(cell.offsetWidth * 2.5, (room - cell.offsetWidth) / 2);
    return Math.min(at - margin, Math.max(now, at + cell.offsetWidth + margin - room));
  };
  frame.scrollTo(
    nearest(frame.scrollLeft, cell.offsetLeft, frame.clientWidth),
    nearest(frame.scrollTop, cell.offsetTop, frame.clientHeight),
  );
}
