import { property } from 'lit/decorators/property.js';
import type { Playthrough } from '../../models/core/playthrough.js';
import type { Problem } from '../../models/core/problem.js';
import { isBlank } from '../../models/core/settings.js';
import { freshSeed } from '../base/attributes.js';
import type { GameMessage } from '../base/messages.js';
import { Widget } from '../base/widget.js';
import { Keeper } from '../controllers/keeper.js';
import { asGiven, type SetupValues, SetupWatcher } from '../controllers/setup-watcher.js';
import type { WithListeners } from './events.js';

/** How an element makes its game. */
export interface GameRecipe<Play, Key extends string> {
  readonly sentences: Record<Key | GameMessage, string>;
  /** The properties, besides `seed` and `code`, whose change starts a new game. */
  readonly setup: readonly string[];
  /** The set-up properties whose change keeps the game; see `adjust`. */
  readonly live?: readonly string[];
  /** The property that holds a file's text, or '' if the game reads no files. */
  readonly inline: string;
  /** The properties that follow the game when a player changes its settings. */
  readonly settings: readonly string[];
  create(values: SetupValues): Play;
  open(code: string): Play;
}

/**
 * The programming interface that the three games share, apart from all that is on screen.
 *
 * @fires {CustomEvent} game-change - Follows every change of game. Its detail is `state`.
 * @fires {CustomEvent} game-finish - Follows a move that ends a game, but never a load or redo. Its detail is `state`.
 */
export abstract class GameCore<Play extends Playthrough, Key extends string> extends Widget<
  Key | GameMessage
> {
  /** Any text. The same seed and attributes always give the same game. Default: a fresh one. */
  @property() seed?: string | null;

  /** A save code to start from. It wins over the other set-up attributes. */
  @property() code?: string | null;

  /** A key under which the game resumes after a reload. Without it, nothing is stored. */
  @property() persist?: string | null;

  /** @ignore */
  declare addEventListener: WithListeners<Play['state'], 'addEventListener'>;
  /** @ignore */
  declare removeEventListener: WithListeners<Play['state'], 'removeEventListener'>;

  protected readonly recipe: GameRecipe<Play, Key>;
  protected readonly watcher: SetupWatcher;
  protected readonly keeper: Keeper = new Keeper(this, () => this.#play?.save());
  /** Whether to say that the game came out of storage. */
  protected resumed = false;
  /** The set-up as the page last gave it. */
  protected authored: SetupValues = {};
  #play?: Play;
  #wasRefused = false;

  constructor(recipe: GameRecipe<Play, Key>) {
    super(recipe.sentences);
    this.recipe = recipe;
    this.watcher = new SetupWatcher(this, {
      ...recipe,
      setup: ['seed', 'code', ...recipe.setup],
      apply: (values, failure) => this.#setUp(values, failure),
      adjust: () => this.#adjust(),
    });
  }

  /** Resolves, and never rejects, once the set-up as it now stands is loaded or refused. */
  get ready(): Promise<void> {
    this.sync();
    return this.watcher.settled();
  }

  /** A plain snapshot of what the player may know, or `null` while there is no game. */
  get state(): Play['state'] | null {
    return this.play?.state ?? null;
  }

  /** The text board alone. */
  get board(): string {
    return this.play?.board ?? '';
  }

  /** All that the text view shows. */
  get text(): string {
    return this.play?.text ?? '';
  }

  /** Acts as if the line were typed in the text view. Returns whether it was accepted. */
  enter(line: string): boolean | Promise<void> {
    return this.makeMove((play) => play.enter(line)) ?? false;
  }

  /** Takes back the player's last action. */
  undo(): boolean {
    return this.walk((play) => play.undo()) ?? false;
  }

  /** Plays again the action that was last taken back. */
  redo(): boolean {
    return this.walk((play) => play.redo()) ?? false;
  }

  /** Returns to the start of the same game. */
  restart(): void {
    this.walk((play) => play.restart());
  }

  /** A URL-safe string for the whole game and its history, or '' while there is no game. */
  save(): string {
    return this.play?.save() ?? '';
  }

  /** Opens a save code. Returns whether it was accepted; if not, the game stays as it was. */
  load(code: string): boolean {
    this.sync();
    return this.adopt(() => this.recipe.open(code));
  }

  protected get play(): Play | undefined {
    this.sync();
    return this.#play;
  }

  protected override sync(): void {
    super.sync();
    this.watcher.check();
  }

  /** The game as it stands, in words, for someone who cannot see it. */
  protected abstract summary(play: Play): string;

  /** Stops whatever is playing by itself. */
  protected abstract interrupt(): void;

  /** Applies the recipe's `live` properties to the current game. */
  protected adjust?(play: Play): void;

  /** Starts a game from set-up values, with a fresh seed unless they have one. */
  protected startGame(values: SetupValues): boolean {
    if (!isBlank(values.code)) return this.adopt(() => this.recipe.open(String(values.code)));
    const seed = isBlank(values.seed) ? freshSeed() : values.seed;
    return this.adopt(() => this.recipe.create({ ...values, seed }));
  }

  /** Starts a game from the text of a maze or landscape file, under the current settings. */
  protected startFromFile(text: string, conventions: object = {}): boolean {
    const file = { [this.recipe.inline]: asGiven(text), code: null };
    return this.startGame({ ...this.watcher.values, ...file, ...conventions });
  }

  /** Begins the next round, perhaps with settings that the player changed. */
  protected nextRound(changes: SetupValues = {}): boolean {
    if (!this.play) return this.startGame({ seed: this.seed, ...changes });
    return this.makeMove((play) => this.guard(() => play.nextRound(changes))) ?? false;
  }

  protected makeMove<Result>(move: (play: Play) => Result, quietly = false): Result | undefined {
    if (this.play?.reviewing) this.walk((play) => play.endReview());
    return this.change(move, quietly, true);
  }

  /** Stops whatever is playing by itself, and says where the game stands. */
  protected pause(): void {
    this.walk(() => {});
  }

  /** Moves through the history. */
  protected walk<Result>(step: (play: Play) => Result): Result | undefined {
    this.interrupt();
    return this.change(step);
  }

  /** The one path for every change to the current game. */
  protected change<Result>(
    work: (play: Play) => Result,
    quietly = false,
    isMove = false,
  ): Result | undefined {
    const { play } = this;
    if (!play) return undefined;
    const { history } = play;
    const { time } = history;
    const result = work(play);
    const isNewRound = play.history !== history;
    const moved = isNewRound || history.time !== time;
    const finished = isMove && moved && !isNewRound && play.ended;
    if (isNewRound) this.#beginWith(play);
    if (moved) this.dismissError();
    if (!quietly || finished) this.voice.announce(this.summary(play));
    this.resumed = false;
    this.keeper.changed();
    this.requestUpdate();
    // A listener may play on, so the state is taken before the first one runs.
    const state = moved && play.state;
    if (state) this.emit('game-change', state);
    if (finished) this.emit('game-finish', state);
    return result;
  }

  protected adopt(make: () => Play, { keep = true, resumed = false } = {}): boolean {
    const earlier = this.#play;
    let play!: Play;
    if (!this.guard(() => (play = make()))) return false;
    this.#play = play;
    this.watcher.cancelLoading();
    this.#beginWith(play);
    this.resumed = resumed && play.history.length + play.setup.round > 0;
    if (keep) this.keeper.changed();
    if (earlier) this.voice.announce(this.summary(play));
    this.emit('game-change', play.state);
    return true;
  }

  #beginWith({ setup }: Play): void {
    this.#wasRefused = false;
    this.interrupt();
    const settings = Object.entries(setup).filter(([name]) => this.recipe.settings.includes(name));
    this.watcher.mirror(Object.fromEntries(settings));
  }

  #adjust(): void {
    const play = this.#play;
    // What was refused may have been refused for this very value.
    if (!play || this.#wasRefused) this.watcher.forget();
    if (!play || !this.guard(() => this.adjust?.(play))) return;
    this.keeper.changed();
    this.voice.announce(this.summary(play));
    this.emit('game-change', play.state);
  }

  #setUp(values: SetupValues, failure?: Problem): void {
    this.authored = values;
    const { game, isLinked, linkProblem } = this.keeper.begin(values, this.recipe.open);
    // Merely opening a link leaves the stored game alone.
    if (game) this.adopt(() => game, { keep: !isLinked, resumed: !isLinked });
    else if (failure) this.guard(() => failure);
    else this.#wasRefused = !this.startGame(values);
    if (linkProblem) this.guard(() => linkProblem);
  }
}
