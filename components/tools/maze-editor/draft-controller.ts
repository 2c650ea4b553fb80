import { attempt, type Problem } from '../../../models/core/problem.js';
import { checkLength, isBlank } from '../../../models/core/settings.js';
import {
  conventionProblem,
  formProblem,
  sizeProblem,
} from '../../../models/games/maze/maze-file.js';
import type { MazeOptions } from '../../../models/games/maze/options.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import { MazeDraft } from '../../../models/games/maze/workshop/draft.js';
import { seedOrFresh } from '../../base/fresh-seed.js';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { GameStorage } from '../../controllers/game-storage.js';
import { SetupController } from '../../controllers/setup-controller.js';
import type { Persisting } from '../../controllers/stored-record.js';
import { EDITOR_OPTIONS } from './options.js';

/** The one place where the editor's draft changes, and where its `change` event is fired. */
export class DraftController {
  readonly setup: SetupController;
  readonly #storage: GameStorage<MazeDraft>;
  #draft = new MazeDraft(mazeOf(mazeSetup({})));

  constructor(readonly host: GridplayElement & Persisting) {
    this.setup = new SetupController(host, {
      options: EDITOR_OPTIONS,
      fileOption: 'maze',
      restart: (failure) => this.#applySetup(failure),
    });
    this.#storage = new GameStorage(host, this.setup, {
      current: () => this.#draft,
      open: MazeDraft.fromCode,
      resume: (draft) => this.#resume(draft),
    });
  }

  /** The draft, once any pending set-up is applied. */
  get draft(): MazeDraft {
    this.host.sync();
    return this.#draft;
  }

  /** The user's edit, which may throw or return a `Problem`. Returns whether it was accepted. */
  edit(change: (draft: MazeDraft) => unknown): boolean {
    const { draft } = this;
    const { maze, typed } = draft;
    const isAccepted = this.host.errors.record(attempt(() => change(draft)));
    if (maze !== draft.maze || typed !== draft.typed) {
      this.#storage.noteWork();
      this.host.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
    }
    return isAccepted;
  }

  /** The page's edit. Like a field's `value`, it fires no `change`. */
  setText(text: string): void {
    const { draft } = this;
    this.setup.cancelLoading();
    const outcome = attempt(() => {
      checkLength(text.length);
      draft.type(text);
      return draft.problem;
    });
    this.#storage.noteWork();
    this.host.errors.record(outcome);
  }

  #resume(draft: MazeDraft): void {
    this.#draft = draft;
    this.host.errors.clear();
  }

  #applySetup(failure?: Problem): void {
    const { errors } = this.host;
    const { linked, stored, linkProblem } = this.#storage.find();
    const found = linked ?? stored;
    if (found) this.#resume(found);
    else if (failure) errors.report(failure);
    else {
      errors.record(attempt(() => this.#start(this.setup.values)));
      this.#storage.noteStart();
    }
    if (linkProblem) errors.report(linkProblem);
  }

  /** Unreadable text is opened all the same, to be mended, and its fault is returned. */
  #start(options: MazeOptions): Problem | undefined {
    if (isBlank(options.maze)) {
      const setup = mazeSetup({ ...options, seed: seedOrFresh(options.seed) });
      this.#draft = new MazeDraft(mazeOf(setup));
      return undefined;
    }
    const text = String(options.maze);
    checkLength(text.length);
    this.#draft = MazeDraft.fromText(text, options, this.#draft.maze);
    const { problem, maze } = this.#draft;
    if (problem || !options.strict) return problem;
    return formProblem(text, maze) ?? sizeProblem(maze) ?? conventionProblem(maze, options);
  }
}
