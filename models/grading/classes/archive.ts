import { problemsFrom } from '../../core/problem.js';
import { listZip } from './zip-list.js';

export const archiveProblems = {
  zipDamaged:
    '{name} cannot be opened as a zip. It may be damaged, cut off or locked with a password.',
  zipTooLarge: '{name} comes to more than the limit of {megabytes} MB or {files} files.',
};
const problem = problemsFrom(archiveProblems);

const MEGABYTE = 1024 * 1024;
/** For a whole class, and for one student, zips in their submission included. */
export const CLASS_LIMIT = { megabytes: 1024, files: 50_000 };
export const STUDENT_LIMIT = { megabytes: 64, files: 5000 };
export type SizeLimit = typeof CLASS_LIMIT;

export interface Entry {
  /** With `/` between its folders, and after a folder's own name. */
  readonly path: string;
  readonly size: number;
}

export interface HandedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The learning system's number for it, which is higher for a later one. */
  readonly upload?: number;
}

/** A zip or a folder. It is listed at once, and read a student at a time. */
export interface Archive {
  readonly entries: readonly Entry[];
  /** Rejects with a `Problem` for a file that cannot be had. */
  read(path: string): Promise<Uint8Array>;
}

export const isFolder = (path: string): boolean => path.endsWith('/');
export const isZip = (path: string): boolean => path.toLowerCase().endsWith('.zip');

/** Throws a `Problem` unless the entries are within the limit. */
export function checkWithin(limit: SizeLimit, name: string, entries: readonly Entry[]): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (bytes > limit.megabytes * MEGABYTE || entries.length > limit.files) {
    throw problem('zipTooLarge', { name, ...limit });
  }
}

/** What no student wrote, such as `__MACOSX`, `.git` or `venv`. It can be huge. */
export const CLUTTER =
  /^(?:\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|.*\.(?:pyc|iml))$/i;
/** What some system refuses in a name, such as the colon of `C:`. */
// eslint-disable-next-line no-control-regex -- A name may hold any character.
const UNWRITABLE = /[\x00-\x1f:*?"<>|]/g;

/** A path that cannot lead out of its folder. Of clutter, it gives the folder that holds it. */
export function cleanPath(name: string): string {
  const parts = name
    .normalize()
    .split(/[\\/]/)
    .filter((part) => !['', '.', '..'].includes(part));
  const clutter = parts.findIndex((part) => CLUTTER.test(part));
  const kept = parts
    .slice(0, clutter < 0 ? undefined : clutter)
    .join('/')
    .replace(UNWRITABLE, '_');
  return kept && (clutter >= 0 || /[\\/]$/.test(name)) ? `${kept}/` : kept;
}

/** An archive of files under any names, without their clutter. Throws a `Problem` past the limit. */
export function cleanArchive<Item extends { name: string; size: number }>(
  name: string,
  items: readonly Item[],
  read: (item: Item) => Promise<Uint8Array>,
  limit: SizeLimit = CLASS_LIMIT,
): Archive {
  const byPath = new Map<string, Item>();
  for (const item of items) {
    let path = cleanPath(item.name);
    // Two names may differ only in what was cleaned away, and neither file must be lost.
    while (byPath.has(path) && !isFolder(path) && path) path = path.replace(/(\.[^./]*)?$/, '_$1');
    if (path) byPath.set(path, item);
  }
  const entries = [...byPath].map(([path, { size }]) => ({
    path,
    size: isFolder(path) ? 0 : size,
  }));
  checkWithin(
    limit,
    name,
    entries.filter(({ path }) => !isFolder(path)),
  );
  return { entries, read: (path) => read(byPath.get(path) as Item) };
}

/** Throws a `Problem`. The sizes come from the zip's own list, before anything is unpacked. */
export function zipArchive(name: string, zip: Uint8Array, limit?: SizeLimit): Archive {
  function orDamaged<Result>(work: () => Result): Result {
    try {
      return work();
    } catch {
      throw problem('zipDamaged', { name });
    }
  }
  return cleanArchive(
    name,
    orDamaged(() => listZip(zip)),
    async ({ unpack }) => orDamaged(unpack),
    limit,
  );
}
