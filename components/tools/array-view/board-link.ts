import { contains, type Point, type Size } from '../../../models/core/grid.js';

/** `cell-3-1`. */
const CELL_ID = /^cell-(\d+)-(\d+)$/;
/** Two rings, one of which stands out on any cell. */
const RING = 'inset 0 0 0 3px var(--_text), inset 0 0 0 5px var(--_surface)';

function pointInId(id: string | null | undefined): Point | undefined {
  const [, row, col] = CELL_ID.exec(id ?? '') ?? [];
  return row === undefined ? undefined : [Number(row), Number(col)];
}

/** Hears which cell of a game's board is pointed at, and marks one there. The game need not know. */
export class BoardLink {
  readonly #root: ShadowRoot;
  readonly #observer = new MutationObserver(() => this.#follow());
  #cursor = '';
  #marked?: Point;
  #ringed?: HTMLElement | null;
  #canvasRing?: HTMLElement;

  constructor(
    readonly game: Element & { shadowRoot: ShadowRoot },
    readonly onPoint: (cell: Point) => void,
  ) {
    this.#root = game.shadowRoot;
    this.#cursor = String(this.#cursorPoint);
    this.#root.addEventListener('pointermove', this.#onPointer);
    this.#root.addEventListener('focusin', this.#onFocus);
    this.#observer.observe(this.#root, {
      subtree: true,
      childList: true,
      attributeFilter: ['aria-activedescendant', 'data-view'],
    });
  }

  mark(cell: Point | undefined, size?: Size): void {
    this.#marked = cell && size && contains(size, ...cell) ? cell : undefined;
    this.#draw();
  }

  release(): void {
    this.#observer.disconnect();
    this.#root.removeEventListener('pointermove', this.#onPointer);
    this.#root.removeEventListener('focusin', this.#onFocus);
    this.mark(undefined);
  }

  /** A canvas board states its view: the left and top of the grid, a cell's side, and the cursor. */
  get #view(): number[] | undefined {
    return this.#root
      .querySelector<HTMLElement>('[data-view]')
      ?.dataset.view?.split(',')
      .map(Number);
  }

  get #cursorPoint(): Point | undefined {
    const view = this.#view;
    const grid = this.#root.querySelector('[aria-activedescendant]');
    return view ? [view[3], view[4]] : pointInId(grid?.getAttribute('aria-activedescendant'));
  }

  #follow(): void {
    const cursor = this.#cursorPoint;
    const isSteered =
      String(cursor) !== this.#cursor && this.#root.activeElement?.matches('.board');
    this.#cursor = String(cursor);
    if (cursor && isSteered) this.onPoint(cursor);
    this.#draw();
  }

  #draw(): void {
    const [cell, view] = [this.#marked, this.#view];
    if (this.#ringed) Object.assign(this.#ringed.style, { boxShadow: '', outline: '' });
    this.#ringed =
      cell &&
      (view ? this.#ringOnCanvas(cell, view) : this.#root.getElementById(`cell-${cell.join('-')}`));
    // Forced colours drop shadows, and paint a transparent outline.
    if (this.#ringed)
      Object.assign(this.#ringed.style, { boxShadow: RING, outline: '2px solid transparent' });
  }

  #ringOnCanvas([row, col]: Point, [left, top, side]: number[]): HTMLElement {
    const ring = (this.#canvasRing ??= document.createElement('span'));
    const overlay = this.#root.querySelector('[data-view]');
    if (ring.parentElement !== overlay) overlay?.append(ring);
    const width = Math.max(side, 16);
    const from = (edge: number, index: number): string =>
      `${edge + (index + 0.5) * side - width / 2}px`;
    Object.assign(ring.style, {
      left: from(left, col),
      top: from(top, row),
      width: `${width}px`,
      height: `${width}px`,
    });
    return ring;
  }

  #pointOnCanvas(canvas: HTMLElement, { offsetX, offsetY }: MouseEvent): Point | undefined {
    const [left, top, side] = this.#view ?? [];
    return canvas.localName === 'canvas' && side
      ? [Math.floor((offsetY - top) / side), Math.floor((offsetX - left) / side)]
      : undefined;
  }

  readonly #onPointer = (event: Event): void => {
    const target = event.target as HTMLElement;
    const cell = pointInId(target.id) ?? this.#pointOnCanvas(target, event as MouseEvent);
    if (cell) this.onPoint(cell);
  };

  readonly #onFocus = ({ target }: Event): void => {
    const cursor = (target as Element).matches('.board:focus-visible') && this.#cursorPoint;
    if (cursor) this.onPoint(cursor);
  };
}
