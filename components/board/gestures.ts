/** A press that moves less than this many pixels is still a click. */
const CLICK_SLACK = 6;

export interface GestureTarget {
  /** An event's place in the canvas's own pixels. */
  placeOf(event: MouseEvent): [x: number, y: number];
  /** Whether a drag with one pointer pans. */
  dragPans(): boolean;
  pan(right: number, down: number): void;
  zoom(factor: number, spot: [x: number, y: number]): void;
}

/** Drag, pinch and modifier-wheel. A plain wheel is left to scroll the page. */
export class Gestures {
  wasDragged = false;
  #hasPinched = false;
  readonly #pointers = new Map<number, [number, number]>();

  constructor(readonly target: GestureTarget) {}

  listen(canvas: HTMLElement): void {
    const active = { passive: false };
    canvas.addEventListener('pointerdown', (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, this.target.placeOf(event));
      this.wasDragged = this.#hasPinched = this.#pointers.size > 1;
      // A pinch, unlike a tap, would leave the board without focus, and so idle.
      if (this.#hasPinched) canvas.parentElement?.focus({ preventScroll: true });
    });
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    // Left alone, a pinch and the finger that stays after it would scroll the page.
    canvas.addEventListener(
      'touchmove',
      (event) => this.#hasPinched && event.cancelable && event.preventDefault(),
      active,
    );
    canvas.addEventListener('wheel', (event) => this.#wheel(event), active);
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    this.target.zoom(2 ** (-pixels / 200), this.target.placeOf(event));
  }

  #move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from || !event.buttons) return;
    const [x, y] = this.target.placeOf(event);
    const other = [...this.#pointers.values()].find((place) => place !== from);
    if (other) {
      const gap = ([a, b]: number[]): number => Math.hypot(a - other[0], b - other[1]) || 1;
      this.target.zoom(gap([x, y]) / gap(from), other);
      // The other finger stayed put and this one is followed, so the two pan and zoom as one.
      const growth = gap([x, y]) / gap(from);
      const drift = (axis: number, now: number): number =>
        other[axis] + (from[axis] - other[axis]) * growth - now;
      this.target.pan(drift(0, x) / 2, drift(1, y) / 2);
    } else {
      const isDrag = this.wasDragged || Math.hypot(x - from[0], y - from[1]) > CLICK_SLACK;
      if (!isDrag) return;
      this.wasDragged = true;
      if (this.target.dragPans()) this.target.pan(from[0] - x, from[1] - y);
    }
    this.#pointers.set(event.pointerId, [x, y]);
  }
}
