import { attempt, Problem } from '../../models/core/problem.js';
import { checksumIn } from '../../models/core/save-code.js';
import type { SyncedController, SyncingHost } from '../base/gridplay-element.js';
import { linkedCode } from './links.js';
import type { SetupController } from './setup-controller.js';
import { type Kept, type Persisting, readItem, Shelf, storageKey, writeItem } from './shelf.js';

/** A game or a draft. */
interface Savable {
  save(): string;
}

export interface StorageRules<Game> {
  current(): Game | undefined;
  /** Throws a `Problem` for a bad code. */
  open(code: string): Game;
  /** Puts a game from storage in play: the student has gone back to it, or `persist` has changed. */
  resume(game: Game): void;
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
  #isUnsaved = false;
  #offeredWayBack = false;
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

  /** Whether there is other work to go back to. */
  get hasEarlier(): boolean {
    return this.#shelf.works.some(({ code }) => code !== this.#own);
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
    this.#isLinked = true;
    return { linked };
  }

  /** The game in play has been made from the set-up. It is no work yet, so it is not stored. */
  noteStart(): void {
    this.#own = undefined;
    this.#isLinked = false;
  }

  /** The student has changed the game in play. */
  noteWork(): void {
    this.#isUnsaved = true;
  }

  /** The student replaces the game in play. `game` is that game as it was. */
  setAside(game: Savable | undefined = this.rules.current()): void {
    const code = this.#isUnsaved ? game?.save() : this.#own;
    if (code) this.#put(code, true);
    this.noteStart();
  }

  /** Goes back to the latest other work. The game in play goes last, so that each press reaches another. */
  goBack(): void {
    this.flush();
    this.#shelf.refresh();
    const { works } = this.#shelf;
    const own = works.filter(({ code }) => code === this.#own);
    const [wanted, ...others] = works.filter((work) => !own.includes(work));
    if (!wanted) return this.host.requestUpdate();
    const game = attempt(() => this.rules.open(wanted.code));
    if (game instanceof Problem) {
      this.#write([...own, ...others]);
      return this.goBack();
    }
    this.#write([
      this.#kept(wanted.code),
      ...others,
      ...own.map(({ code }) => this.#kept(code, true)),
    ]);
    this.#take(wanted.code);
    this.rules.resume(game);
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
    if (stored) this.rules.resume(stored);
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
    const code = this.#stored?.code;
    const game = code === undefined ? undefined : attempt(() => this.rules.open(code));
    if (code === undefined || game instanceof Problem) return undefined;
    this.#take(code);
    return game;
  }

  #take(code: string): void {
    this.#own = code;
    this.#isLinked = false;
    if (this.key) writeItem('sessionStorage', this.key, checksumIn(code));
  }

  #kept(code: string, aside?: true): Kept {
    return { code, setup: this.#fingerprint, link: this.#link ?? '', at: Date.now(), aside };
  }

  #put(code: string, aside?: true): void {
    this.#isUnsaved = false;
    this.#shelf.refresh();
    const others = this.#shelf.works.filter(
      (work) => work.code !== this.#own && work.code !== code,
    );
    this.#write([this.#kept(code, aside), ...others]);
    this.#take(code);
  }

  #write(works: readonly Kept[]): void {
    const isStored = this.#shelf.write(works);
    const mustWarn = !isStored && this.warning === 'untold';
    if (mustWarn) this.warning = 'showing';
    // All but the first are other work, to which the element offers a way back.
    const offersWayBack = works.length > 1;
    if (mustWarn || offersWayBack !== this.#offeredWayBack) this.host.requestUpdate();
    this.#offeredWayBack = offersWayBack;
  }
}
