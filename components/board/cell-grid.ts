import {
  html,
  type LitElement,
  nothing,
  type ReactiveController,
  render,
  type TemplateResult,
} from 'lit';
import { type Point, range } from '../../models/core/grid.js';
import { define } from '../base/define.js';
import { mosaic, picture } from './picture.js';
import type { Look, Scene } from './scene.js';

interface Cell {
  readonly node: HTMLElement;
  readonly row: number;
  readonly col: number;
  /** The look that its label was written for. The cursor's cell has none, since its label says more. */
  labelledFor?: Look;
}

export const cellId = ([row, col]: Point): string => `cell-${row}-${col}`;

export function pointOfCell(element: Element | null): Point | undefined {
  const id = element?.closest('[role=gridcell]')?.id;
  return id ? (id.split('-').slice(1).map(Number) as [number, number]) : undefined;
}

/** Only a custom element has internals. */
const CELL_TAG = 'gridplay-cell';
if (globalThis.HTMLElement) define(CELL_TAG, class extends HTMLElement {});

function withRole(role: string, tag = 'div'): HTMLElement {
  const node = document.createElement(tag);
  node.setAttribute('role', role);
  return node;
}

/**
 * A board that is small enough for an ARIA grid: one picture, under empty cells that carry the
 * labels. The cells are kept by hand, since a template would look at each of them on every move.
 */
export class CellGrid implements ReactiveController {
  #rowGroup?: HTMLElement;
  #cells: Cell[] = [];
  #scene?: Scene;
  #wording?: object;
  #marked?: Cell;

  constructor(host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#onPrint);
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#onPrint);
  }

  /** @param wording Another object whenever the element's words have changed. */
  render(scene: Scene, cursor: Point, wording: object): TemplateResult {
    const { rows, cols, rowHeader, colHeader } = scene;
    if (rows !== this.#scene?.rows || cols !== this.#scene.cols) this.#build(scene);
    this.#label(scene, cursor, wording !== this.#wording);
    this.#scene = scene;
    this.#wording = wording;
    const headers = (side: string, count: number, header: Scene['rowHeader']): unknown =>
      header
        ? html`<div class="heads ${side}" aria-hidden="true" translate="no">
            ${range(count, (index) => html`<span>${header(index)}</span>`)}
          </div>`
        : nothing;
    return html`${mosaic(scene)}${this.#rowGroup}${headers('down', rows, rowHeader)}${headers('across', cols, colHeader)}`;
  }

  /** Rings one cell, in place of the last. */
  mark(point?: Point): void {
    this.#marked?.node.classList.remove('marked');
    this.#marked =
      point && this.#cells.find(({ row, col }) => row === point[0] && col === point[1]);
    this.#marked?.node.classList.add('marked');
  }

  /** A screen reader would count from 1 and by the screen, so it is given the game's own rows and names. */
  #build({ rows, cols, isTurned, rowHeader = String, colHeader = String }: Scene): void {
    this.#cells = [];
    const lines = range(isTurned ? cols : rows, (line) => {
      const rowNode = withRole('row');
      for (let place = 0; place < (isTurned ? rows : cols); place++) {
        const [row, col] = isTurned ? [place, cols - 1 - line] : [line, place];
        const node = rowNode.appendChild(withRole('gridcell', CELL_TAG));
        node.id = cellId([row, col]);
        // As attributes, these two would be reported as unknown by a course's accessibility checker.
        const internals = node.attachInternals();
        internals.ariaRowIndexText = `${isTurned ? colHeader(col) : row}`;
        internals.ariaColIndexText = `${isTurned ? rowHeader(row) : col}`;
        this.#cells.push({ node, row, col });
      }
      return rowNode;
    });
    this.#rowGroup = withRole('rowgroup');
    this.#rowGroup.className = isTurned ? 'turned' : '';
    this.#rowGroup.append(...lines);
  }

  #label(scene: Scene, cursor: Point, hasNewWords: boolean): void {
    for (const cell of this.#cells) {
      const { node, row, col } = cell;
      const isCursor = row === cursor[0] && col === cursor[1];
      const look = scene.looks[scene.lookAt(row, col)];
      if (look === cell.labelledFor && !isCursor && !hasNewWords) continue;
      cell.labelledFor = isCursor ? undefined : look;
      node.setAttribute('aria-label', scene.labelAt(row, col, isCursor));
      node.classList.toggle('cursor', isCursor);
    }
  }

  /** A pattern is printed no sharper than the screen, so on paper each cell has a picture of its own. */
  readonly #onPrint = (): void => {
    const scene = this.#scene;
    if (!scene || !this.#rowGroup?.isConnected) return;
    for (const { node, row, col } of this.#cells)
      render(picture(scene.looks[scene.lookAt(row, col)]), node);
    const clear = (): void => this.#cells.forEach(({ node }) => render(nothing, node));
    addEventListener('afterprint', clear, { once: true });
  };
}
