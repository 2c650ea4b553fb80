import { property } from 'lit/decorators/property.js';
import { checkLength, isBlank } from '../../../models/core/settings.js';
import {
  conventionProblem,
  formProblem,
  sizeProblem,
} from '../../../models/games/maze/maze-file.js';
import { mazeOf, mazeSetup } from '../../../models/games/maze/setup.js';
import { MazeDraft } from '../../../models/games/maze/workshop/draft.js';
import { freshSeed, numeric } from '../../base/attributes.js';
import { Widget } from '../../base/widget.js';
import { Keeper } from '../../controllers/keeper.js';
import { type SetupValues, SetupWatcher } from '../../controllers/setup-watcher.js';
import { type EditorMessage, editorMessages } from './messages.js';

/**
 * The editor's programming interface, apart from all that is on screen.
 *
 * @fires {Event} change - The user changed the maze or its text.
 */
export abstract class DraftElement extends Widget<EditorMessage> {
  /** Any text. It decides the mazes that are generated. Default: a fresh one. */
  @property() seed?: string | null;
  /** The URL of a maze file to open. It may have no route. */
  @property() src?: string | null;
  /** The text of a maze file to open. It wins over `src`. With neither, a maze is generated. */
  @property() maze?: string | null;
  /** Rows of the generated maze. */
  @property(numeric()) rows: number | string | null = 9;
  /** Columns of the generated maze. */
  @property(numeric()) cols: number | string | null = 9;
  /** `backtracker`, `prim` or `wilson`. */
  @property() generator: string | null = 'backtracker';
  /** The wall symbol in the file. */
  @property() wall?: string | null;
  /** A corner such as `top-left`, or `row,col`. */
  @property() start?: string | null;
  /** A corner such as `bottom-right`, or `row,col`. */
  @property() exit?: string | null;
  /** Also reports, as `error`, a given maze that is not in the assignment's own form. */
  @property({ type: Boolean }) strict = false;
  /** A key under which the draft survives a reload. Without it, nothing is stored. */
  @property() persist?: string | null;

  protected readonly keeper: Keeper = new Keeper(this, () => this.#draft.save());
  protected readonly watcher: SetupWatcher = new SetupWatcher(this, {
    setup: ['seed', 'src', 'maze', 'rows', 'cols', 'generator', 'wall', 'start', 'exit', 'strict'],
    inline: 'maze',
    apply: (values, failure) => {
      const { game: kept, linkProblem } = this.keeper.begin(values, MazeDraft.fromCode);
      this.guard(() => (kept ? (this.#draft = kept) : (failure ?? this.#setUp(values))));
      if (!kept && !failure) this.keeper.changed();
      if (linkProblem) this.guard(() => linkProblem);
    },
  });

  #draft = new MazeDraft(mazeOf(mazeSetup({})));

  constructor() {
    super(editorMessages);
  }

  /** Resolves, and never rejects, once the set-up as it now stands is loaded or refused. */
  get ready(): Promise<void> {
    this.sync();
    return this.watcher.settled();
  }

  /** The maze as `maze.txt` text or, while the text box cannot be read, that text. */
  get value(): string {
    const { draft } = this;
    return draft.problem ? draft.text : draft.file;
  }

  set value(text: string) {
    const { draft } = this;
    this.watcher.cancelLoading();
    this.guard(() => {
      checkLength(String(text).length);
      draft.type(String(text));
      return draft.problem;
    });
    this.keeper.changed();
  }

  /** Takes back the last edit. */
  undo(): void {
    this.edit(() => this.draft.undo());
  }

  /** Makes again the edit that was last taken back. */
  redo(): void {
    this.edit(() => this.draft.redo());
  }

  protected get draft(): MazeDraft {
    this.sync();
    return this.#draft;
  }

  protected override sync(): void {
    super.sync();
    this.watcher.check();
  }

  /** The one path for the user's edits. Returns whether the edit was not refused. */
  protected edit(change: () => unknown): boolean {
    const { maze, typed } = this.draft;
    const accepted = this.guard(change);
    if (maze !== this.#draft.maze || typed !== this.#draft.typed) {
      this.keeper.changed();
      this.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
    }
    return accepted;
  }

  /** Unreadable text is opened all the same, to be mended, and its fault is returned. */
  #setUp({ maze: given, seed, ...options }: SetupValues): unknown {
    if (isBlank(given)) {
      return (this.#draft = new MazeDraft(
        mazeOf(mazeSetup({ ...options, seed: isBlank(seed) ? freshSeed() : String(seed) })),
      ));
    }
    const text = String(given);
    checkLength(text.length);
    const { problem, maze } = (this.#draft = MazeDraft.fromText(text, options, this.#draft.maze));
    return (
      problem ??
      (options.strict &&
        (formProblem(text, maze) ?? sizeProblem(maze) ?? conventionProblem(maze, options)))
    );
  }
}
