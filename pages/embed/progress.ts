import type { GameOnPage } from './games.js';

export interface Progress {
  code: string;
  /** Stays true through later rounds. */
  completed: boolean;
}

const PAUSE_MS = 250;

/**
 * Reports the student's progress to a learning system: soon after a change, and at once when a
 * game ends or the page is hidden. Nothing is reported until the student has done something.
 */
export class ProgressReporter {
  completed = false;
  hasPlayed = false;
  #timer?: number;
  #isRestoring = false;

  /** The game must be ready. */
  constructor(
    readonly game: GameOnPage,
    readonly report: (progress: Progress) => void,
  ) {
    game.addEventListener('game-change', () => {
      if (this.#isRestoring) return;
      this.hasPlayed = true;
      this.#timer ??= window.setTimeout(() => this.flush(), PAUSE_MS);
    });
    game.addEventListener('game-finish', () => {
      this.completed = true;
      this.flush();
    });
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('pagehide', () => this.flush());
  }

  /** Opens a stored game, unless the student has begun another while it was on its way. */
  restore(code: string): void {
    this.#isRestoring = true;
    if (code && !this.hasPlayed) this.game.load(code);
    this.#isRestoring = false;
  }

  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.report({ code: this.game.save(), completed: this.completed });
  }
}
