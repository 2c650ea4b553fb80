import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Repeats a step at a set speed. Its timer runs only while the element is in the page. */
export class Playback implements ReactiveController {
  #perSecond: number;
  #step?: () => boolean;
  #timer?: number;
  #connected = false;

  constructor(
    readonly host: ReactiveControllerHost,
    perSecond: number,
  ) {
    this.#perSecond = perSecond;
    host.addController(this);
  }

  get isPlaying(): boolean {
    return !!this.#step;
  }

  get perSecond(): number {
    return this.#perSecond;
  }

  setSpeed(perSecond: number): void {
    this.#perSecond = perSecond;
    this.host.requestUpdate();
  }

  /** `step` returns whether there is more to do. */
  start(step: () => boolean): void {
    this.#step = step;
    this.#schedule();
    this.host.requestUpdate();
  }

  stop(): void {
    if (!this.#step) return;
    this.#step = undefined;
    clearTimeout(this.#timer);
    this.host.requestUpdate();
  }

  hostConnected(): void {
    this.#connected = true;
    this.#schedule();
  }

  hostDisconnected(): void {
    this.#connected = false;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.#step || !this.#connected) return;
    this.#timer = window.setTimeout(() => {
      this.#schedule();
      if (!this.#step?.()) this.stop();
    }, 1000 / this.perSecond);
  }
}
