import workerSource from 'inline:./worker.ts';
import { type Job, Schedule } from '../../../models/games/forest-fire/lab/schedule.js';
import type { LabRow } from '../../../models/games/forest-fire/lab/statistics.js';
import type { Sweep } from '../../../models/games/forest-fire/lab/sweep.js';
import { runBatch, type Totals } from '../../../models/games/forest-fire/lab/totals.js';

/** About 20 ms of work: short enough for the main thread, and long enough to be worth a message. */
const CELLS_PER_BATCH = 600_000;
/** A worker that has its next job in hand never waits for the page. */
const JOBS_IN_HAND = 3;

/** One sweep, run on workers or, where a page blocks them, in slices on the main thread. */
export class SweepRun {
  readonly schedule: Schedule;
  readonly finished: Promise<LabRow[]>;
  isRunning = true;
  #finish!: (rows: LabRow[]) => void;
  readonly #workers = new Map<Worker, Job[]>();
  readonly #startedAt = performance.now();
  #timer?: number;
  #script?: string;

  constructor(
    sweep: Sweep,
    workers: number,
    readonly onProgress: () => void,
  ) {
    this.schedule = new Schedule(sweep, CELLS_PER_BATCH);
    this.finished = new Promise((resolve) => (this.#finish = resolve));
    try {
      // Unlike a worker with an address, one from a Blob also works cross-origin and from disk.
      this.#script = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
      for (let count = 0; count < workers; count++) this.#hire(new Worker(this.#script));
    } catch {
      // Some browsers refuse a blocked worker at once, and others with an error event.
    }
    this.#workAloneIfNeeded();
  }

  /** From the pace so far, or `undefined` until there is one. */
  get secondsLeft(): number | undefined {
    const { done, total } = this.schedule;
    const seconds = (performance.now() - this.#startedAt) / 1000;
    return done && seconds > 0.4 ? (seconds * (total - done)) / done : undefined;
  }

  /** The results so far stay. Any that arrive later are dropped. */
  stop(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    for (const worker of this.#workers.keys()) worker.terminate();
    this.#workers.clear();
    clearTimeout(this.#timer);
    if (this.#script) URL.revokeObjectURL(this.#script);
    this.#finish(this.schedule.rows);
    this.onProgress();
  }

  #hire(worker: Worker): void {
    const inHand: Job[] = [];
    const deal = (): void => {
      const job = this.schedule.take();
      if (!job) return;
      inHand.push(job);
      worker.postMessage(job.batch);
    };
    this.#workers.set(worker, inHand);
    worker.onmessage = ({ data }: MessageEvent<Totals>) => {
      const job = inHand.shift();
      if (!job || !this.#workers.has(worker)) return;
      deal();
      this.#record(job, data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // Whatever stopped one worker would stop the others.
      for (const [failed, jobs] of this.#workers) {
        failed.terminate();
        for (const job of jobs) this.schedule.giveBack(job);
      }
      this.#workers.clear();
      this.#workAloneIfNeeded();
    };
    for (let count = 0; count < JOBS_IN_HAND; count++) deal();
  }

  #workAloneIfNeeded(): void {
    if (this.#workers.size || !this.isRunning) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      const job = this.schedule.take();
      if (job) this.#record(job, runBatch(job.batch));
      this.#workAloneIfNeeded();
    });
  }

  #record(job: Job, totals: Totals): void {
    const { schedule } = this;
    schedule.record(job, totals);
    if (schedule.done === schedule.total) this.stop();
    else this.onProgress();
  }
}
