import { unzipSync } from 'fflate';
import { problemsFrom } from '../../core/problem.js';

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
  /** With `/` between its folders. */
  readonly path: string;
  readonly size: number;
}

export interface HandedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** A zip or a folder. It is listed at once, and read a student at a time. */
export interface Archive {
  readonly entries: readonly Entry[];
  read(paths: readonly string[]): Promise<HandedFile[]>;
}

export const isZip = (path: string): boolean => path.toLowerCase().endsWith('.zip');

/** Throws a `Problem` unless the entries are within the limit. */
export function checkWithin(limit: SizeLimit, name: string, entries: readonly Entry[]): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (bytes > limit.megabytes * MEGABYTE || entries.length > limit.files) {
    throw problem('zipTooLarge', { name, ...limit });
  }
}

/** The sizes come from the zip's own list, and no entry is unpacked past the size that it states. */
export function zipArchive(name: string, zip: Uint8Array, limit: SizeLimit = CLASS_LIMIT): Archive {
  const unzip = (
    filter: (file: { name: string; size: number; originalSize: number }) => boolean,
  ): Record<string, Uint8Array> => {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw problem('zipDamaged', { name });
    }
  };
  const entries: Entry[] = [];
  unzip(({ name: path, size, originalSize }) => {
    if (!path.endsWith('/')) entries.push({ path, size: Math.max(size, originalSize) });
    return false;
  });
  checkWithin(limit, name, entries);
  return {
    entries,
    async read(paths) {
      const wanted = new Set(paths);
      return Object.entries(unzip((file) => wanted.has(file.name))).map(([path, bytes]) => ({
        path,
        bytes,
      }));
    },
  };
}
