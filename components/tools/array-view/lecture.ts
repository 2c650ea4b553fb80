import type { LitElement, ReactiveController } from 'lit';
import { isFullScreen } from '../../controls/full-screen.js';
import { plainKey } from '../../controls/keys.js';

/** The font sizes, in pixels, between which the arrays are fitted to the screen. */
const [SMALLEST, LARGEST] = [12, 120];
const CLICKER_STEPS = new Map([
  ['pagedown', 1],
  ['pageup', -1],
]);

/** Gives a box the largest font at which nothing in it overflows. */
function fill(box: HTMLElement): void {
  let [fits, overflows] = [SMALLEST, LARGEST];
  while (overflows - fits > 1) {
    const size = (fits + overflows) >> 1;
    box.style.fontSize = `${size}px`;
    if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) overflows = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}px`;
}

/** The array view in full screen: its arrays and code are as large as fit, and a clicker steps it. */
export class Lecture implements ReactiveController {
  #fittedTo?: string;

  constructor(
    readonly host: LitElement,
    readonly rules: {
      /** Whatever changes how much there is to show. A step of a loop must not resize anything. */
      layout(): unknown[];
      step(by: number): void;
    },
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.addEventListener('fullscreenchange', this.#fit);
    addEventListener('resize', this.#fit);
    // A click on plain text leaves the focus on the page, and a slide deck wants these keys too.
    addEventListener('keydown', this.#onKey, true);
  }

  hostDisconnected(): void {
    this.host.removeEventListener('fullscreenchange', this.#fit);
    removeEventListener('resize', this.#fit);
    removeEventListener('keydown', this.#onKey, true);
  }

  hostUpdated(): void {
    this.#fit();
  }

  readonly #fit = (): void => {
    const box = this.host.renderRoot.querySelector<HTMLElement>('.shown');
    const layout =
      box && isFullScreen(this.host)
        ? String([innerWidth, innerHeight, ...this.rules.layout()])
        : undefined;
    if (layout === this.#fittedTo) return;
    this.#fittedTo = layout;
    if (box && layout) fill(box);
    else box?.style.removeProperty('font-size');
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const by = isFullScreen(this.host) && CLICKER_STEPS.get(plainKey(event));
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    this.rules.step(by);
  };
}
