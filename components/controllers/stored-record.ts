import { isNewerCode } from '../../models/core/save-code.js';

/** What browser storage holds; see docs/formats.md. */
export interface StoredRecord {
  readonly code: string;
  /** A checksum of the author's set-up. */
  readonly setup: string;
  /** The checksum of the code in the page's address, if there was one. */
  readonly link: string;
}

export type Persisting = Element & { persist?: string | null };

/** A bare `persist` attribute keeps one game per page. */
export function storageKey({ localName, persist }: Persisting): string | undefined {
  if (typeof persist !== 'string') return undefined;
  return `gridplay:${localName}:${persist || location.pathname}`;
}

export function readRecord(key: string): StoredRecord | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** A record from a newer version is left alone. */
export function writeRecord(key: string, record: StoredRecord): void {
  if (isNewerCode(readRecord(key)?.code ?? '')) return;
  try {
    localStorage.setItem(key, JSON.stringify(record));
  } catch {
    // Blocked or full storage must not stop play.
  }
}
