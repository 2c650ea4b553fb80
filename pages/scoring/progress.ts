import type { Result, Task } from './tasks.js';

export interface Progress extends Result {
  readonly code: string;
}

const PAUSE_MS = 250;

/**
 * Reports the student's progress to a learning system: soon after a change, and at once when the
 * task is completed or the page is hidden. Nothing is reported until the student has done something,
 * and the score never falls.
 */
export class ProgressReporter {
  best: Result = { score: 0, completed: false };
  hasPlayed = false;
  #timer?: number;
  #isRestoring = false;

  /** @param report `isEnd` if the task has just been completed. */
  constructor(
    readonly task: Task,
    readonly report: (progress: Progress, isEnd: boolean) => void,
  ) {
    task.listen((earned) => {
      this.credit(earned);
      if (this.#isRestoring) return;
      this.hasPlayed = true;
      this.#timer ??= window.setTimeout(() => this.flush(), PAUSE_MS);
      if (earned.completed) this.flush(true);
    });
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('pagehide', () => this.flush());
  }

  get progress(): Progress {
    return { ...this.best, code: this.task.save() };
  }

  credit({ score, completed }: Result): void {
    const { best } = this;
    this.best = {
      score: Math.max(best.score, Math.min(1, score) || 0),
      completed: best.completed || completed,
    };
  }

  restore(code: string): void {
    this.#isRestoring = true;
    if (code) this.task.restore(code, this.hasPlayed);
    this.#isRestoring = false;
  }

  flush(isEnd = false): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.report(this.progress, isEnd);
  }
}
