import { attempt, Problem } from '../../models/core/problem.js';
import { checksumIn, isNewerCode } from '../../models/core/save-code.js';
import type { SyncedController, SyncingHost } from '../base/gridplay-element.js';
import { linkedCode } from './links.js';
import type { SetupController } from './setup-controller.js';
import {
  type Persisting,
  readRecord,
  storageKey,
  type StoredRecord,
  writeRecord,
} from './stored-record.js';

/** A game or a draft. */
interface Savable {
  save(): string;
}

export interface StorageRules<Game> {
  current(): Game | undefined;
  /** Throws a `Problem` for a bad code. */
  open(code: string): Game;
  /** `persist` alone has changed, and its new key holds this game. */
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

/** Finds the game that a link or browser storage holds for an element, and keeps storage current. */
export class GameStorage<Game extends Savable> implements SyncedController {
  #persist?: string | null;
  /** Where the game in play belongs. It is not read off the element when writing, which may be later. */
  #key?: string;
  /** The key that the latest set-up was looked for under. */
  #searchedKey?: string;
  #fingerprint = '';
  /** Unset until the first set-up. */
  #link?: string;
  /** Whether the set-up alone could not give the game in play again. */
  #hasWork = false;
  #isUnsaved = false;
  #isLong = false;
  #timer?: number;

  constructor(
    readonly host: SyncingHost & Persisting,
    readonly setup: SetupController,
    readonly rules: StorageRules<Game>,
  ) {
    host.addController(this);
  }

  /**
   * Moves on to a new set-up. The page's first one looks in its link and in storage, and a later
   * one looks in storage if it has another key.
   */
  find(): Found<Game> {
    this.#moveToKey();
    this.#fingerprint = this.setup.fingerprint;
    this.#hasWork = false;
    const isNewKey = this.#key !== this.#searchedKey;
    this.#searchedKey = this.#key;
    if (this.#link === undefined) return this.#findFirst();
    return { stored: isNewKey ? this.#openStored() : undefined };
  }

  /** The game in play was made from the set-up, and is to be stored. */
  noteStart(): void {
    this.#isUnsaved = true;
  }

  /** The student has changed the game in play. */
  noteWork(): void {
    this.#isUnsaved = true;
    this.#hasWork = true;
  }

  hostSync(): void {
    // While a file is on its way, the game in play is still that of the old set-up and key.
    if (this.host.persist === this.#persist || this.setup.isLoading) return;
    const wouldLoseWork = this.#hasWork && !this.#key;
    this.#moveToKey();
    const stored = wouldLoseWork ? undefined : this.#openStored();
    if (stored) this.rules.resume(stored);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.#write);
  }

  hostUpdated(): void {
    if (!this.#isLong || !this.host.isConnected) this.#write();
    else if (this.#isUnsaved) this.#timer ??= window.setTimeout(this.#write, PAUSE_MS);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.#write);
    this.#write();
  }

  #moveToKey(): void {
    this.#write();
    this.#persist = this.host.persist;
    this.#key = storageKey(this.host);
  }

  #findFirst(): Found<Game> {
    const code = linkedCode(this.host);
    this.#link = code === null ? '' : checksumIn(code);
    // A reload goes on from where the student got to, not from the link all over again.
    const continues = this.#record?.link === this.#link && wasReloaded();
    if (code === null || continues) return { stored: this.#openStored() };
    const linked = attempt(() => this.rules.open(code));
    if (linked instanceof Problem) return { stored: this.#openStored(), linkProblem: linked };
    this.#hasWork = true;
    return { linked };
  }

  /** The stored record, if this version can read it and it is for this set-up. */
  get #record(): StoredRecord | undefined {
    const record = this.#key ? readRecord(this.#key) : undefined;
    return record?.setup === this.#fingerprint && !isNewerCode(record.code) ? record : undefined;
  }

  #openStored(): Game | undefined {
    const record = this.#record;
    const game = record && attempt(() => this.rules.open(record.code));
    return game instanceof Problem ? undefined : game;
  }

  readonly #write = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const game = this.rules.current();
    if (!this.#key || !this.#isUnsaved || !game) return;
    const code = game.save();
    this.#isUnsaved = false;
    this.#isLong = code.length > SHORT_CODE;
    writeRecord(this.#key, { code, setup: this.#fingerprint, link: this.#link ?? '' });
  };
}
