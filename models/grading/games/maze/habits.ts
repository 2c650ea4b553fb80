import { failed, type Finding } from '../../judge/findings.js';
import type { PrintedBoard } from '../../output/printed-board.js';
import type { Direction } from '../../../games/maze/maze.js';
import { type Key, suggests } from './keys.js';
import { mazeRemark } from './remarks.js';

/** What a program has shown about the keys that it takes. It must keep to that. */
export class Habits {
  #odd?: Key;
  #isKeyShared = false;
  readonly #takenSpellings = new Set<string>();
  readonly #refusals = new Map<string, { key: Key; board: PrintedBoard }>();
  readonly #ownKeys = new Map<string, Direction>();

  get firstRefused(): Key | undefined {
    return [...this.#refusals.values()][0]?.key;
  }

  /** A line that moved the player, though nothing suggests that it should and another key does that. */
  get oddMove(): Key | undefined {
    return this.#isKeyShared || this.#takenSpellings.size ? this.#odd : undefined;
  }

  meaningOf(key: Key): Direction | undefined {
    return key.direction ?? this.#ownKeys.get(key.text);
  }

  /** Whether an open way may be refused because of how it was typed. */
  mayRefuse(key: Key): boolean {
    return key.direction !== undefined && !this.#takenSpellings.has(key.spelling);
  }

  noteRefusal(key: Key, board: PrintedBoard): void {
    if (!this.#refusals.has(key.spelling)) this.#refusals.set(key.spelling, { key, board });
  }

  /** Returns the fault of an earlier refusal, if this move shows that its spelling is taken. */
  noteMove(key: Key, direction: Direction): Finding | undefined {
    if (!key.direction) {
      if (!suggests(key, direction) && !this.#ownKeys.has(key.text)) {
        this.#odd ??= key;
        this.#isKeyShared ||= [...this.#ownKeys.values()].includes(direction);
      }
      this.#ownKeys.set(key.text, direction);
      return undefined;
    }
    this.#takenSpellings.add(key.spelling);
    const refusal = this.#refusals.get(key.spelling);
    if (!refusal) return undefined;
    const values = { number: refusal.key.number, direction: refusal.key.direction ?? '' };
    return failed(mazeRemark('moveRefused', values), refusal.board.start);
  }
}
