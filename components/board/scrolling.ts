import type { LitElement, ReactiveController } from 'lit';

/** Looks after a grid that is too large for its frame. It scrolls the frame, and never the page. */
export class Scrolling implements ReactiveController {
  #frame?: HTMLElement | null;
  #resizing?: ResizeObserver;
  #shownCursor?: Element | null;

  constructor(readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const frame = this.host.renderRoot.querySelector<HTMLElement>('[role=grid]');
    if (frame !== this.#frame) this.#watch(frame);
    if (frame && frame.querySelector('.cursor') !== this.#shownCursor) this.#showCursor(frame);
  }

  hostDisconnected(): void {
    this.#watch(undefined);
  }

  #watch(frame?: HTMLElement | null): void {
    this.#resizing?.disconnect();
    this.#frame = frame;
    if (!frame) return;
    frame.onscroll = () => shadeHiddenSides(frame);
    this.#resizing = new ResizeObserver(() => this.#showCursor(frame));
    this.#resizing.observe(frame);
  }

  #showCursor(frame: HTMLElement): void {
    const cell = frame.querySelector<HTMLElement>('.cursor');
    this.#shownCursor = cell;
    const cells = cell?.offsetParent as HTMLElement | null;
    if (!cell || !cells) return;
    const side = cell.offsetWidth;
    const nearest = (now: number, at: number, room: number): number => {
      const margin = Math.min(side * 2.5, (room - side) / 2);
      return Math.min(at - margin, Math.max(now, at + side + margin - room));
    };
    frame.scrollTo(
      nearest(frame.scrollLeft, cells.offsetLeft + cell.offsetLeft, frame.clientWidth),
      nearest(frame.scrollTop, cells.offsetTop + cell.offsetTop, frame.clientHeight),
    );
    shadeHiddenSides(frame);
  }
}

/** A phone hides its scroll bars, so a shadow falls from each side beyond which there is more. */
function shadeHiddenSides(frame: HTMLElement): void {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
  const hiddenPixels = {
    '1em 0': scrollLeft,
    '-1em 0': scrollWidth - clientWidth - scrollLeft,
    '0 1em': scrollTop,
    '0 -1em': scrollHeight - clientHeight - scrollTop,
  };
  (frame.nextElementSibling as HTMLElement).style.boxShadow = Object.entries(hiddenPixels)
    .flatMap(([offset, pixels]) => (pixels > 2 ? `inset ${offset} 0.75em -0.75em` : []))
    .join();
}
