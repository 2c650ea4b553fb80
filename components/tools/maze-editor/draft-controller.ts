import { attempt, type Problem } from '../../../models/core/problem.js';
import { looksLikeCode } from '../../../models/core/save-code.js';
import { checkLength, isBlank } from '../../../models/core/settings.js';
import { strictProblem } from '../../../models/games/maze/assignment-form.js';
import { readMaze } from '../../../models/games/maze/maze-file.js';
import type { Maze } from '../../../models/games/maze/maze.js';
import type { MazeOptions } from '../../../models/games/maze/options.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import { MazeDraft } from '../../../models/games/maze/workshop/draft.js';
import { seedOrFresh } from '../../base/fresh-seed.js';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { GameStorage } from '../../controllers/game-storage.js';
import { SetupController } from '../../controllers/setup-controller.js';
import type { Persisting } from '../../controllers/shelf.js';
import { EDITOR_OPTIONS } from './options.js';

/** The one place where the editor's draft changes, and where its `change` event is fired. */
export class DraftController {
  readonly setup: SetupController;
  readonly storage: GameStorage<MazeDraft>;
  #draft = new MazeDraft(mazeOf(mazeSetup({})));

  /** The maze that was last generated or cleared. Until it is edited, it is nobody's work. */
  #generated?: Maze;

  /** @param onChange Hears of each change of draft. */
  constructor(
    readonly host: GridplayElement & Persisting,
    readonly onChange: () => void,
  ) {
    this.setup = new SetupController(host, {
      options: EDITOR_OPTIONS,
      fileOption: 'maze',
      readFile: readMaze,
      restart: (failure) => this.#applySetup(failure),
    });
    this.storage = new GameStorage(host, this.setup, {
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
      this.storage.noteWork();
      this.onChange();
      this.host.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
    }
    return isAccepted;
  }

  /** The user opens a file, pasted text or a link. The draft that it replaces is kept. */
  open(text: string): void {
    const { draft } = this;
    const linked = attempt(() => {
      checkLength(text.length);
      return looksLikeCode(text) ? MazeDraft.fromCode(text) : undefined;
    });
    if (!this.host.errors.record(linked)) return;
    this.#setAside();
    this.edit(() => draft.type(linked?.text ?? text));
  }

  /** The user generates or clears a maze. The draft that it replaces is kept. */
  replace(maze: Maze): void {
    this.#setAside();
    this.edit((draft) => draft.replace(maze));
    this.#generated = maze;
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
    this.storage.noteWork();
    this.host.errors.record(outcome);
  }

  #setAside(): void {
    if (this.draft.maze !== this.#generated || this.draft.problem)
      this.storage.setAside(this.draft);
  }

  #resume(draft: MazeDraft): void {
    this.#draft = draft;
    this.onChange();
    this.host.errors.clear();
  }

  #applySetup(failure?: Problem): void {
    const { errors } = this.host;
    const { linked, stored, linkProblem } = this.storage.find();
    const found = linked ?? stored;
    if (found) this.#resume(found);
    else if (failure) errors.report(failure);
    else {
      const earlier = this.#draft;
      errors.record(attempt(() => this.#start(this.setup.values)));
      if (this.#draft !== earlier) this.storage.noteStart();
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
    return strictProblem(text, maze, options);
  }
}
