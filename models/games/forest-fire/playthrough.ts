import { Playthrough } from '../../core/playthrough.js';
import { attempt, Problem } from '../../core/problem.js';
import type { Numeric } from '../../core/settings.js';
import { readCommand } from './commands.js';
import type { FireCounts } from './forest.js';
import { FIRE_OPTIONS, type FireOptions } from './options.js';
import type { FireRound, FireStatus } from './round.js';
import { fireBoard, fireScreen } from './screens.js';
import { fireSetup, type FireSetup } from './setup.js';

export interface FireState extends FireCounts {
  status: FireStatus;
  rows: number;
  cols: number;
  step: number;
}

export class FirePlaythrough extends Playthrough<FireSetup, FireRound, FireState> {
  get status(): FireStatus {
    return this.game.status(this.setup.maxSteps);
  }

  get state(): FireState {
    const { forest } = this.game;
    const { rows, cols, step } = forest;
    return { status: this.status, rows, cols, step, ...forest.counts() };
  }

  get board(): string {
    return fireBoard(this.game.forest);
  }

  get text(): string {
    return fireScreen(this.history, this.setup.maxSteps);
  }

  get ended(): boolean {
    return this.status !== 'burning';
  }

  /** The step limit, or `null`. Changing it keeps the run. */
  get maxSteps(): number | null {
    return this.setup.maxSteps ?? null;
  }

  set maxSteps(value: Numeric | undefined) {
    this.setup = { ...this.setup, maxSteps: FIRE_OPTIONS.maxSteps.check(value) };
  }

  /** Advances one step. Returns whether anything changed. */
  nextStep(): boolean {
    return !this.ended && this.enter('nextStep');
  }

  /** Steps until the fire is out or the limit is reached. */
  completeRun(): void {
    if (!this.ended) this.enter('completeRun');
  }

  /** The first steps of a Complete run that is played in slices. */
  beginRun(steps: number): void {
    if (!this.ended) this.history.play('completeRun', Math.min(steps, this.#stepsLeft));
  }

  /** More steps of the same Complete run. */
  continueRun(steps: number): void {
    if (!this.ended) this.history.extend(Math.min(steps, this.#stepsLeft));
  }

  /** Makes a new random landscape with the current settings. */
  startNewRun(): void {
    this.nextRound();
  }

  /** Ends the run. */
  quit(): void {
    if (!this.game.hasQuit) this.enter('quit');
  }

  /** Lights a live tree in the current step. Returns whether it did. */
  ignite(row: number, col: number): boolean {
    const line = `ignite ${row} ${col}`;
    const command = readCommand(line);
    const isLive = command.name === 'ignite' && this.game.forest.isLive(command.row, command.col);
    return isLive && !this.game.hasQuit && this.#stepsLeft > 0 && this.enter(line);
  }

  nextRound(changes: FireOptions = {}): void {
    this.startRound(fireSetup({ ...this.setup, ...changes }, this.setup.round + 1));
  }

  printout(): Iterable<string> {
    return this.screenByScreen((history) => fireScreen(history, this.setup.maxSteps));
  }

  get #stepsLeft(): number {
    return (this.setup.maxSteps ?? Infinity) - this.game.forest.step;
  }

  protected act(line: string): boolean {
    const command = readCommand(line);
    if (command.name === 'startnewrun' || command.name === 'size') {
      const changes = command.name === 'size' ? { size: command.size } : {};
      if (!(attempt(() => this.nextRound(changes)) instanceof Problem)) return true;
    }
    return this.history.play(line, command.name === 'quit' ? 1 : this.#stepsLeft) > 0;
  }
}
