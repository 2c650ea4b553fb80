import type { Game } from '../../core/history.js';
import { readCommand } from './commands.js';
import type { Forest } from './forest.js';

export type FireStatus = 'burning' | 'out' | 'stopped' | 'quit';

/**
 * The fire as a game of moves. The step limit is not its concern: a move records how many steps
 * it took, so a history replays the same way after the limit has been changed.
 */
export class FireRound implements Game {
  hasQuit = false;
  /** The trees that the player lit, in order. */
  readonly clicks: { row: number; col: number; step: number }[] = [];

  constructor(readonly forest: Forest) {}

  status(maxSteps = Infinity): FireStatus {
    if (this.hasQuit) return 'quit';
    if (!this.forest.isBurning) return 'out';
    return this.forest.step >= maxSteps ? 'stopped' : 'burning';
  }

  play(line: string, most: number): number {
    const { forest } = this;
    const command = readCommand(line);
    if (this.hasQuit) return 0;
    switch (command.name) {
      case 'nextstep':
        return forest.advance(1);
      case 'completerun':
        return forest.advance(most);
      case 'ignite':
        if (!forest.ignite(command.row, command.col)) return 0;
        this.clicks.push({ row: command.row, col: command.col, step: forest.step });
        return 1;
      case 'quit':
        this.hasQuit = true;
        return 1;
      default:
        return 0;
    }
  }

  takeBack(): void {
    if (this.hasQuit) this.hasQuit = false;
    else if (this.clicks.at(-1)?.step === this.forest.step) {
      this.clicks.pop();
      this.forest.takeBackIgnition();
    } else this.forest.takeBackStep();
  }
}
