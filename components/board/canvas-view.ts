import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { contains, type Point, range } from '../../models/core/grid.js';
import type { Say } from '../base/voice.js';
import { button } from '../controls/button.js';
import { ARROWS, FIT, ZOOM_IN, ZOOM_OUT } from '../controls/icons.js';
import { Camera } from './camera.js';
import { Gestures } from './gestures.js';
import type { zoomMessages } from './messages.js';
import { Painter } from './painter.js';
import { shapesOf } from './picture.js';
import type { Look, Scene } from './scene.js';
import { renderSwatches, swatchColour } from './swatches.js';

const PANS = [
  ['panLeft', -1, 0],
  ['panRight', 1, 0],
  ['panUp', 0, -1],
  ['panDown', 0, 1],
] as const;
/** A factor of 0 shows the whole board. */
const ZOOM_KEYS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
  ['0', 0],
]);
/** The cell size at which a view that follows a player starts. */
const FOLLOWING_SCALE = 28;
/** In pixels. A ring around a smaller cell could not be seen. */
const SMALLEST_RING = 14;

function colourNames(looks: readonly Look[]): string[] {
  const names = looks.flatMap((look) => [
    look.dot ?? 'surface',
    ...[...shapesOf(look), ...(look.letters ?? [])].map((part) => part[1]),
  ]);
  return [...new Set(names)];
}

/** A viewport onto a large board. It paints once per frame at most, and only while on screen. */
export class CanvasView implements ReactiveController {
  readonly #camera = new Camera();
  readonly #gestures = new Gestures({
    placeOf: (event) => this.#placeOf(event),
    dragPans: () => this.#camera.isZoomed && !this.#scene.drawable,
    pan: (right, down) => this.#move(() => this.#camera.pan(right, down)),
    zoom: (factor, spot) => this.#move(() => this.#camera.zoom(factor, spot)),
  });
  #scene!: Scene;
  #cursor: Point = [0, 0];
  #revealed = '';
  #wasMovedByUser = false;
  #canvas?: HTMLCanvasElement | null;
  #observers: { disconnect(): void }[] = [];
  #onScreen = false;
  #frame = 0;
  #painter?: Painter;
  #paintedView = '';

  constructor(
    readonly host: LitElement,
    readonly say: Say<keyof typeof zoomMessages>,
  ) {
    host.addController(this);
  }

  /** Whether the user has zoomed in. A view that follows a player starts zoomed, but is not steered. */
  get isSteered(): boolean {
    return this.#wasMovedByUser && this.#camera.isZoomed;
  }

  get wasDragged(): boolean {
    return this.#gestures.wasDragged;
  }

  /** A quarter of the view, in cells. */
  get leap(): number {
    return Math.ceil(this.#camera.height / this.#camera.scale / 4);
  }

  pointAt(event: MouseEvent): Point | undefined {
    const point = this.#camera.pointAt(...this.#placeOf(event));
    return contains(this.#scene, ...point) ? point : undefined;
  }

  /** Returns whether the key is one of the zoom keys. */
  zoomByKey(key: string): boolean {
    const factor = ZOOM_KEYS.get(key);
    if (factor !== undefined) this.#zoom(factor, true);
    return factor !== undefined;
  }

  /** The cursor has come to a cell by a tap, under which the view must not move. */
  keepViewOn(cursor: Point): void {
    this.#revealed = String(cursor);
  }

  /** The view follows a cursor that has moved, and a free cursor follows the view. Returns the cursor. */
  aim(scene: Scene, cursor: Point): Point {
    const camera = this.#camera;
    this.#scene = scene;
    this.#cursor = cursor;
    if (camera.frame(scene, scene.player ? FOLLOWING_SCALE : 0)) this.#revealed = '';
    if (!camera.width) return cursor;
    if (this.#revealed !== String(cursor)) camera.reveal(cursor, scene.player ? 0.3 : 0);
    else if (!scene.player && !camera.hasInView(cursor)) this.#cursor = camera.middle;
    this.#revealed = String(this.#cursor);
    return this.#cursor;
  }

  render(marked?: Point): TemplateResult {
    const [scene, camera, cursor] = [this.#scene, this.#camera, this.#cursor];
    const { left, top, scale } = camera;
    const middle = (edge: number, cell: number): number => edge + (cell + 0.5) * scale;
    const ring = (name: string, [row, col]: Point): TemplateResult => {
      const side = Math.max(scale, SMALLEST_RING);
      const place = `left:${middle(left, col)}px;top:${middle(top, row)}px;width:${side}px;height:${side}px`;
      return html`<span class=${name} .style=${place}></span>`;
    };
    const margins = `left:${Math.max(0, left - 36)}px;top:${Math.max(0, top - 18)}px`;
    const indices = (side: string, edge: number, room: number, cells: number): unknown => {
      const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * scale > 36) ?? 500;
      const first = Math.ceil(Math.max(0, -edge / scale) / every) * every;
      const count = Math.ceil((Math.min(cells, (room - edge) / scale) - first) / every);
      return range(count, (index) => first + index * every).map(
        (cell) =>
          html`<b class=${side} .style=${`${margins};${side}:${middle(edge, cell)}px`}>${cell}</b>`,
      );
    };
    return html`<canvas aria-hidden="true" @contextrestored=${this.#paintAfresh}></canvas>
      <div class="overlay" aria-hidden="true" translate="no" @transitionend=${this.#paintAfresh}>
        ${ring('cursor', cursor)} ${marked ? ring('marked', marked) : nothing}
        ${scene.rowHeader ? [indices('left', left, camera.width, scene.cols), indices('top', top, camera.height, scene.rows)] : nothing}
        ${renderSwatches(colourNames(scene.looks))}
      </div>`;
  }

  renderControls(): TemplateResult {
    const { say } = this;
    const camera = this.#camera;
    const off = !camera.isZoomed;
    const follows = !!this.#scene.player;
    return html`<div class="zoom row">
      ${button(say('zoomIn'), () => this.#zoom(2, follows), { icon: ZOOM_IN, off: camera.isClosest })}
      ${button(say('zoomOut'), () => this.#zoom(0.5, follows), { icon: ZOOM_OUT, off })}
      ${button(say('zoomFit'), () => this.#zoom(0, follows), { icon: FIT, off })}
      ${follows ? nothing : this.#renderPans(off)}
    </div>`;
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#onPrint);
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const canvas = this.host.renderRoot.querySelector<HTMLCanvasElement>('.board canvas');
    if (canvas !== this.#canvas) {
      this.#stopObserving();
      this.#canvas = canvas;
      this.#painter = undefined;
      if (canvas) this.#gestures.listen(canvas);
    }
    if (canvas?.isConnected && !this.#observers.length) this.#observe(canvas);
    this.#schedulePaint();
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#onPrint);
    this.#stopObserving();
    // It may come back among other colours.
    this.#painter = undefined;
  }

  #renderPans(off: boolean): TemplateResult[] {
    const camera = this.#camera;
    const pan = (right: number, down: number): void =>
      this.#move(() => camera.pan((right * camera.width) / 3, (down * camera.height) / 3));
    return PANS.map(([name, right, down], index) =>
      button(this.say(name), () => pan(right, down), { icon: ARROWS[index], off }),
    );
  }

  /** Measured against the box on screen, so that a scaled ancestor does not matter. */
  #placeOf({ clientX, clientY }: MouseEvent): [number, number] {
    const box = this.#canvas?.getBoundingClientRect() ?? new DOMRect();
    const { width, height } = this.#camera;
    return [
      ((clientX - box.left) * width) / box.width,
      ((clientY - box.top) * height) / box.height,
    ];
  }

  #move(change: () => void): void {
    change();
    this.#wasMovedByUser = true;
    this.host.requestUpdate();
  }

  #zoom(factor: number, onCursor: boolean): void {
    this.#move(() => this.#camera.zoom(factor));
    if (onCursor) this.#camera.reveal(this.#cursor, 0.4);
  }

  #observe(canvas: HTMLCanvasElement): void {
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.#camera, { width: contentRect.width, height: contentRect.height });
      if (this.#scene.player) this.#revealed = '';
      if (!contentRect.width) this.#painter = undefined;
      this.host.requestUpdate();
    });
    const scrolling = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#schedulePaint();
    });
    resizing.observe(canvas);
    scrolling.observe(canvas);
    this.#observers = [resizing, scrolling];
  }

  #stopObserving(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#onScreen = false;
  }

  #schedulePaint(): void {
    if (!this.#onScreen) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const scene = this.#scene;
    const camera = this.#camera;
    const { width, height, left, top, scale } = camera;
    if (!this.#canvas || !width || !height) return;
    const view = [width, height, left, top, scale, scene.rows, scene.cols, devicePixelRatio].join();
    if (view !== this.#paintedView) this.#painter = undefined;
    this.#paintedView = view;
    this.#painter ??= new Painter(this.#canvas, scene, camera, (name) =>
      swatchColour(this.host, name),
    );
    this.#painter.paint(scene);
  }

  readonly #paintAfresh = (): void => {
    this.#painter = undefined;
    this.#schedulePaint();
  };

  /** A board that is off screen is on the printed page all the same. */
  readonly #onPrint = (): void => this.#paint();
}
