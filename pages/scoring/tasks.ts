// What earns a score in each element, whichever learning system hears of it.
import type { GridPractice } from '../../components/tools/grid-practice/grid-practice.js';
import type { OutputCheck } from '../../components/tools/output-check/output-check.js';
import { gameWithTag } from '../../models/games/list.js';
import { checkerTask } from './checker-task.js';
import { gameTask } from './game-task.js';

/** From 0 to 1. */
export interface Result {
  readonly score: number;
  readonly completed: boolean;
}

export interface Task {
  save(): string;
  /** Opens what the learning system had kept. `isLate` if the student has begun meanwhile. */
  restore(code: string, isLate: boolean): void;
  /** The listener hears of each thing that the student does, with what that has earned. */
  listen(listener: (earned: Result) => void): void;
  /** Called once a learning system is known to be there. */
  onScored?(): void;
}

function practiceTask(practice: GridPractice): Task {
  return {
    save: () => practice.save(),
    // The first answer counts, so earlier ones win even over those given while they were on their way.
    restore: (code) => void practice.load(code),
    listen: (listener) =>
      practice.addEventListener('game-change', ({ detail: { answered, correct, total } }) =>
        listener({ score: correct / total, completed: answered === total }),
      ),
  };
}

/** The element must be defined. The editor and the lab have nothing to score. */
export async function taskOf(element: HTMLElement): Promise<Task | undefined> {
  if (gameWithTag(element.localName)) return gameTask(element);
  if (element.localName === 'output-check') return checkerTask(element as OutputCheck);
  if (element.localName !== 'grid-practice') return undefined;
  await (element as GridPractice).ready;
  return practiceTask(element as GridPractice);
}
