import type { LitElement, ReactiveController } from 'lit';

/**
 * The board and the console differ in height, so the switch between them would leave the pointer.
 * This holds the game's height from a press of it until the window's width or the round changes.
 */
export class HeldHeight implements ReactiveController {
  #held?: { height: number; windowWidth: number; round: unknown };

  constructor(readonly host: LitElement) {
    host.addController(this);
  }

  hold(box: HTMLElement | null, round: unknown): void {
    if (!box) return;
    this.#held = {
      height: parseFloat(getComputedStyle(box).height),
      windowWidth: innerWidth,
      round,
    };
  }

  /** The style for the box. */
  styleIn(round: unknown): string {
    if (this.#held?.round !== round) this.#held = undefined;
    return this.#held ? `height:${this.#held.height}px` : '';
  }

  hostConnected(): void {
    addEventListener('resize', this.#onResize);
  }

  hostDisconnected(): void {
    removeEventListener('resize', this.#onResize);
  }

  /** A phone's keyboard and address bar change only the height. */
  readonly #onResize = (): void => {
    if (!this.#held || this.#held.windowWidth === innerWidth) return;
    this.#held = undefined;
    this.host.requestUpdate();
  };
}
