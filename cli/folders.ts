import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkWithin,
  CLASS_LIMIT,
  type Entry,
  type Archive,
  type SizeLimit,
  zipArchive,
} from '../models/grading/classes/archive.js';
import { WrongCall } from './wrong-call.js';

/** Folders of tools and of their caches, such as `.git` or `venv`. They can be huge. */
const TOOL_FOLDER = /^(?:\..*|node_modules|venv|__pycache__)$/;

export interface FolderEntry extends Entry {
  readonly mode: number;
}

/** The files in a folder. Throws a `Problem` as soon as there are more than the limit allows. */
export function filesIn(
  root: string,
  limit: SizeLimit,
  links: 'follow links' | 'skip links',
): FolderEntry[] {
  const entries: FolderEntry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + item.name;
      if (item.isDirectory() && !TOOL_FOLDER.test(item.name)) folders.push(`${path}/`);
      if (item.isSymbolicLink() && links === 'skip links') continue;
      const stats = statSync(join(root, path), { throwIfNoEntry: false });
      if (stats?.isFile()) entries.push({ path, size: stats.size, mode: stats.mode });
    }
    if (entries.length > limit.files) break;
  }
  checkWithin(limit, `The folder ${root}`, entries);
  return entries;
}

/** A class's zip or folder. A student's link could lead anywhere, so links are left out. */
export function openArchive(path: string): Archive {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new WrongCall(`There is no ${path}.`);
  if (stats.isFile()) {
    checkWithin(CLASS_LIMIT, path, [{ path, size: stats.size }]);
    return zipArchive(path, readFileSync(path));
  }
  return {
    entries: filesIn(path, CLASS_LIMIT, 'skip links'),
    read: async (paths) =>
      paths.map((each) => ({ path: each, bytes: readFileSync(join(path, each)) })),
  };
}
