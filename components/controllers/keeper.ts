import type { LitElement, ReactiveController } from 'lit';
import { attempt, Problem } from '../../models/core/problem.js';
import { checksum, isNewerCode } from '../../models/core/save-code.js';
import { linkedCode } from './links.js';

/** What browser storage holds; see docs/formats.md. */
interface Stored {
  code: string;
  /** A checksum of the author's set-up. */
  setup: string;
  /** The end of the code in the page's address, if there was one. */
  link: string;
}

interface Kept<Game> {
  game?: Game;
  isLinked?: boolean;
  linkProblem?: Problem;
}

/** A longer code is written after a pause, not on every move. */
const SHORT_CODE = 4000;
const PAUSE_MS = 500;

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' || visit?.type === 'back_forward';
}

/** Finds the game that a link or browser storage holds for a widget, and keeps storage current. */
export class Keeper implements ReactiveController {
  #setup = '';
  #link?: string;
  #unsaved = false;
  #isLong = false;
  #timer?: number;

  constructor(
    readonly host: LitElement & { persist?: string | null },
    readonly save: () => string | undefined,
  ) {
    host.addController(this);
  }

  /** Notes a new set-up. For the page's first, it opens what its link or else storage holds. */
  begin<Game>(values: object, open: (code: string) => Game): Kept<Game> {
    const isFirst = this.#link === undefined;
    // Defaults are left out, so that a setting added in a later release does not change the sum.
    const defaults = document.createElement(this.host.localName);
    const given = Object.entries(values).filter(
      ([name, value]) => ![undefined, null, Reflect.get(defaults, name)].includes(value),
    );
    this.#setup = checksum(
      given
        .map((entry) => entry.join('='))
        .sort()
        .join('\n'),
    );
    if (!isFirst) return {};
    const linked = linkedCode(this.host) ?? undefined;
    this.#link = linked?.slice(-7) ?? '';
    const record = this.#read();
    const stored =
      record?.setup === this.#setup && !isNewerCode(record.code) ? String(record.code) : undefined;
    // A reload goes on from where the student got to, not from the link all over again.
    const continues = stored && record?.link === this.#link && wasReloaded();
    const fromLink = linked === undefined || continues ? undefined : attempt(() => open(linked));
    if (fromLink && !(fromLink instanceof Problem)) return { game: fromLink, isLinked: true };
    const fromStorage = stored ? attempt(() => open(stored)) : undefined;
    return {
      game: fromStorage instanceof Problem ? undefined : fromStorage,
      linkProblem: fromLink as Problem | undefined,
    };
  }

  changed(): void {
    this.#unsaved = true;
  }

  hostConnected(): void {
    addEventListener('pagehide', this.#write);
  }

  hostUpdated(): void {
    if (!this.#isLong || !this.host.isConnected) this.#write();
    else if (this.#unsaved) this.#timer ??= window.setTimeout(this.#write, PAUSE_MS);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.#write);
    this.#write();
  }

  get #key(): string | undefined {
    const { localName, persist } = this.host;
    // A bare `persist` attribute keeps one game per page.
    return typeof persist === 'string'
      ? `gridplay:${localName}:${persist || location.pathname}`
      : undefined;
  }

  #read(): Stored | undefined {
    try {
      return this.#key ? JSON.parse(localStorage.getItem(this.#key) ?? '') : undefined;
    } catch {
      return undefined;
    }
  }

  readonly #write = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const key = this.#key;
    const code = key && this.#unsaved && this.save();
    if (!code) return;
    this.#unsaved = false;
    this.#isLong = code.length > SHORT_CODE;
    if (isNewerCode(this.#read()?.code ?? '')) return;
    const record: Stored = { code, setup: this.#setup, link: this.#link ?? '' };
    try {
      localStorage.setItem(key, JSON.stringify(record));
    } catch {
      // Blocked or full storage must not stop play.
    }
  };
}
