import { isNewerCode } from '../../models/core/save-code.js';
import { parseJson } from '../base/attributes.js';

/** One game or draft that a student has worked on; see docs/formats.md. */
export interface Kept {
  readonly code: string;
  /** A checksum of the author's set-up. */
  readonly setup: string;
  /** The checksum of the code in the page's address, if there was one. */
  readonly link: string;
  /** When it was last written, in milliseconds. */
  readonly at?: number;
  /** The student has replaced it, so it comes back only when they ask. */
  readonly aside?: boolean;
  /** It began as someone's link, it was over when it was replaced, or it is from one of the site's earlier keys. */
  readonly kind?: 'shared' | 'finished' | 'home' | 'check';
}

export type Persisting = Element & { persist?: string | null };

/** A work pushes out only its like, so that links and finished rounds never cost one in progress. */
const MOST_OF_A_KIND = 5;

/** A bare `persist` attribute keeps one game per page. */
export function storageKey({ localName, persist }: Persisting): string | undefined {
  if (typeof persist !== 'string') return undefined;
  return `gridplay:${localName}:${persist || location.pathname}`;
}

/** A browser may block storage altogether, and then even naming it throws. */
export function readItem(area: 'localStorage' | 'sessionStorage', key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function writeItem(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  text: string,
): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function withoutOldest(works: readonly Kept[]): Kept[] {
  const isNewer = (other: Kept, work: Kept): boolean =>
    other.aside === work.aside && other.kind === work.kind && (other.at ?? 0) > (work.at ?? 0);
  return works.filter(
    (work) => works.filter((other) => isNewer(other, work)).length < MOST_OF_A_KIND,
  );
}

/** All the work under one key, which every tab shares. Without a key, it lasts as long as the page. */
export class Shelf {
  /** The latest first. */
  works: readonly Kept[] = [];
  /** Storage lacks some of `works`, so reading it again would lose them. */
  #isAhead = false;

  constructor(readonly key?: string) {
    this.refresh();
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    if (!this.key) return;
    const stored = this.#read().filter(({ code }) => !isNewerCode(code));
    const own = this.#isAhead ? this.works : [];
    this.works = [...own, ...stored.filter(({ code }) => !own.some((work) => work.code === code))];
  }

  /** Returns whether all of it is stored, as far as there is a key to store it under. */
  write(works: readonly Kept[]): boolean {
    this.works = withoutOldest(works);
    const { key } = this;
    if (!key) return true;
    const [latest, ...earlier] = this.works;
    const record = JSON.stringify(earlier.length ? { ...latest, earlier } : (latest ?? {}));
    // A record from a newer version is left alone. Nor is room made by dropping another tab's work.
    const mayWrite = !this.#read().some(({ code }) => isNewerCode(code));
    this.#isAhead = !mayWrite || !writeItem('localStorage', key, record);
    return !this.#isAhead;
  }

  #read(): Kept[] {
    const { earlier, ...latest } = Object(
      parseJson(readItem('localStorage', this.key ?? '')),
    ) as Kept & { earlier?: Kept[] };
    return [latest, earlier ?? []].flat().filter((work) => typeof work?.code === 'string');
  }
}
