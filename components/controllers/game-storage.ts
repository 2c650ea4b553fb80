import { attempt, Problem } from '../../models/core/problem.js';
import { checksumIn } from '../../models/core/save-code.js';
import type { SyncedController, SyncingHost } from '../base/gridplay-element.js';
import { linkedCode } from './links.js';
import type { SetupController } from './setup-controller.js';
import { type Kept, type Persisting, readItem, Shelf, storageKey, writeItem } from './shelf.js';

/** A game or a draft. */
export interface Savable {
  save(): string;
}

export interface StorageRules<Game> {
  current(): Game | undefined;
  /** Throws a `Problem` for a bad code. */
  open(code: string): Game;
  /** Puts a game from storage in play: the student has `chosen` it, or `persist` has changed. */
  resume(game: Game, origin: 'chosen' | 'storage'): void;
}

/** What the page's address or storage holds for a set-up. */
export interface Found<Game> {
  readonly linked?: Game;
  readonly stored?: Game;
  readonly linkProblem?: Problem;
}

/** A longer code is written after a pause, not on every move. */
const SHORT_CODE = 4000;
const PAUSE_MS = 500;

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' || visit?.type === 'back_forward';
}

/**
 * Keeps a student's work: the game in play, and those that it replaced. It writes over only the
 * code that it last wrote or read itself, so another tab's work stays beside this one's.
 */
export class GameStorage<Game extends Savable> implements SyncedController {
  /** `untold` until work cannot be stored, which the student is told once. */
  warning: 'untold' | 'showing' | 'told' = 'untold';

  #persist?: string | null;
  /** Its key is not read off the element when writing, by which time the page may be another. */
  #shelf = new Shelf();
  #fingerprint = '';
  /** The key and set-up that storage was last searched for. */
  #searched?: string;
  /** Unset until the first set-up. */
  #link?: string;
  /** The code under which the shelf has the game in play, if it has. */
  #own?: string;
  #isLinked = false;
  /** Unlike `#isLinked`, this stays when the student plays on. */
  #isShared = false;
  #isUnsaved = false;
  #listed = '';
  #timer?: number;

  constructor(
    readonly host: SyncingHost & Persisting,
    readonly setup: SetupController,
    readonly rules: StorageRules<Game>,
  ) {
    host.addController(this);
  }

  get key(): string | undefined {
    return this.#shelf.key;
  }

  /** The work that is kept besides the game in play, the latest first. */
  get others(): Kept[] {
    const others = this.#shelf.works.filter(({ code }) => code !== this.#own);
    return others.sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  }

  /** The latest work of the student's own that they did not leave by choice. */
  get displaced(): Kept | undefined {
    return this.others.find(({ aside, kind }) => !aside && kind !== 'shared');
  }

  /** Whether the game in play began as someone's link. */
  get isShared(): boolean {
    return this.#isShared;
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    this.#shelf.refresh();
  }

  /** Moves on to a new set-up, and looks for its game. Only the page's first set-up looks in its link. */
  find(): Found<Game> {
    this.#moveToKey();
    this.#fingerprint = this.setup.fingerprint;
    const sought = `${this.key} ${this.#fingerprint}`;
    const isNew = sought !== this.#searched;
    this.#searched = sought;
    if (this.#link !== undefined) return { stored: isNew ? this.#openStored() : undefined };

    const code = linkedCode(this.host);
    this.#link = code === null ? '' : checksumIn(code);
    // A reload goes on from where the student got to, not from the link all over again.
    const continues = this.#stored?.link === this.#link && wasReloaded();
    if (code === null || continues) return { stored: this.#openStored() };
    const linked = attempt(() => this.rules.open(code));
    if (linked instanceof Problem) return { stored: this.#openStored(), linkProblem: linked };
    this.#isLinked = this.#isShared = true;
    return { linked };
  }

  /** The game in play has been made from the set-up. It is no work yet, so it is not stored. */
  noteStart(): void {
    this.#own = undefined;
    this.#isLinked = this.#isShared = false;
  }

  /** The student has changed the game in play. */
  noteWork(): void {
    this.#isUnsaved = true;
  }

  /** Keeps a copy of the game in play, if it is work, before the student cuts it short. */
  keepCopy(game: Savable, isFinished = false): void {
    if (this.#isUnsaved || this.#own)
      this.#put(game.save(), {
        aside: true,
        ...(isFinished && !this.#isShared && { kind: 'finished' }),
      });
    this.#own = undefined;
  }

  /** The student replaces the game in play. `game` is that game as it was. */
  setAside(game: Savable, isFinished = false): void {
    this.keepCopy(game, isFinished);
    this.noteStart();
  }

  /** Goes back to other work, and keeps the game in play in its place. */
  goBack({ code, kind }: Kept): void {
    const game = attempt(() => this.rules.open(code));
    if (game instanceof Problem) return;
    this.flush();
    if (this.#own) this.#put(this.#own, { aside: true });
    this.#own = undefined;
    this.#isShared = kind === 'shared';
    this.#put(code);
    this.rules.resume(game, 'chosen');
  }

  /** Writes unsaved work now, such as before the timeline shows another moment. */
  readonly flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const code = this.#isUnsaved && this.rules.current()?.save();
    if (code) this.#put(code);
  };

  hostSync(): void {
    // While a file is on its way, the game in play is still that of the old set-up and key.
    if (this.host.persist === this.#persist || this.setup.isLoading) return;
    const hasWorkWithoutKey = !this.key && (this.#isUnsaved || !!this.#own);
    this.#moveToKey();
    if (hasWorkWithoutKey) return this.noteWork();
    const stored = this.#isLinked ? undefined : this.#openStored();
    if (stored) this.rules.resume(stored, 'storage');
  }

  hostConnected(): void {
    addEventListener('pagehide', this.flush);
  }

  hostUpdated(): void {
    // Without a key, a code is needed only once the game is replaced.
    if (!this.key || !this.#isUnsaved) return;
    if ((this.#own?.length ?? 0) <= SHORT_CODE || !this.host.isConnected) this.flush();
    else this.#timer ??= window.setTimeout(this.flush, PAUSE_MS);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.flush);
    if (this.key) this.flush();
  }

  #moveToKey(): void {
    this.flush();
    this.#persist = this.host.persist;
    const key = storageKey(this.host);
    if (key === this.key) this.#shelf.refresh();
    else this.#shelf = new Shelf(key);
  }

  /** The work for this set-up that this tab had in play, or else the latest. */
  get #stored(): Kept | undefined {
    if (!this.key) return undefined;
    const works = this.#shelf.works.filter(({ setup }) => setup === this.#fingerprint);
    const inThisTab = readItem('sessionStorage', this.key);
    return (
      works.find(({ code }) => checksumIn(code) === inThisTab) ?? works.find(({ aside }) => !aside)
    );
  }

  #openStored(): Game | undefined {
    const stored = this.#stored;
    const game = stored && attempt(() => this.rules.open(stored.code));
    if (!stored || game instanceof Problem) return undefined;
    this.#take(stored.code);
    this.#isShared = stored.kind === 'shared';
    return game;
  }

  #take(code: string): void {
    this.#own = code;
    this.#isLinked = false;
    if (this.key) writeItem('sessionStorage', this.key, checksumIn(code));
  }

  #put(code: string, more: Pick<Kept, 'aside' | 'kind'> = {}): void {
    this.#isUnsaved = false;
    this.#shelf.refresh();
    const others = this.#shelf.works.filter(
      (work) => work.code !== this.#own && work.code !== code,
    );
    const kind = this.#isShared ? 'shared' : undefined;
    const place = { setup: this.#fingerprint, link: this.#link ?? '', at: Date.now() };
    const isStored = this.#shelf.write([{ code, ...place, kind, ...more }, ...others]);
    this.#take(code);

    const mustWarn = !isStored && this.warning === 'untold';
    if (mustWarn) this.warning = 'showing';
    const listed = others.map((work) => checksumIn(work.code)).join();
    if (mustWarn || listed !== this.#listed) this.host.requestUpdate();
    this.#listed = listed;
  }
}
