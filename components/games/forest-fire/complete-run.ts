import type { Move } from '../../../models/core/history.js';
import type { FirePlaythrough } from '../../../models/games/forest-fire/playthrough.js';
import type { GameController } from '../../controllers/game-controller.js';

/** With a paint on top, a slice still stays far below the 50 ms that feel like a stall. */
const SLICE_MS = 12;

/** A Complete run, played in slices so that the page keeps responding. */
export class CompleteRun {
  readonly finished: Promise<void>;
  #finish!: () => void;
  #timer?: number;
  #latest?: Move;
  #isOver = false;

  constructor(readonly game: GameController<FirePlaythrough>) {
    this.finished = new Promise((resolve) => (this.#finish = resolve));
  }

  get isRunning(): boolean {
    return !this.#isOver;
  }

  start(): void {
    this.#timer = window.setTimeout(() => this.start());
    this.game.autoplay((play) => {
      // A pending set-up has just been applied, and may have replaced the game.
      if (this.#isOver) return;
      const deadline = performance.now() + SLICE_MS;
      while (!play.ended && performance.now() < deadline) {
        // After a click in mid-run, the rest is a move of its own.
        if (this.#latest && this.#latest === play.history.moves.at(-1)) play.continueRun(1);
        else play.beginRun(1);
        this.#latest = play.history.moves.at(-1);
      }
      if (play.ended) this.stop();
    });
  }

  stop(): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#finish();
  }
}
