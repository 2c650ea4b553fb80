import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Archive,
  checkWithin,
  CLASS_LIMIT,
  cleanArchive,
  type Entry,
  isFolder,
  type SizeLimit,
  zipArchive,
} from '../models/grading/classes/archive.js';
import { WrongCall } from './wrong-call.js';

/** Folders of tools and of their caches, such as `.git` or `venv`. They can be huge. */
const TOOL_FOLDER = /^(?:\..*|node_modules|venv|__pycache__)$/;

export interface FolderEntry extends Entry {
  readonly mode: number;
}

interface Walk {
  readonly limit: SizeLimit;
  readonly followsLinks: boolean;
  /** A folder to leave out. */
  readonly except?: string;
}

/** The files and folders in a folder. Throws a `Problem` as soon as there are more than the limit allows. */
export function entriesIn(root: string, { limit, followsLinks, except }: Walk): FolderEntry[] {
  const files: FolderEntry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + item.name;
      const isLeftOut = TOOL_FOLDER.test(item.name) || resolve(root, path) === except;
      if (item.isDirectory() && !isLeftOut) folders.push(`${path}/`);
      if (item.isSymbolicLink() && !followsLinks) continue;
      const stats = statSync(join(root, path), { throwIfNoEntry: false });
      if (stats?.isFile()) files.push({ path, size: stats.size, mode: stats.mode });
    }
    if (files.length > limit.files) break;
  }
  checkWithin(limit, `The folder ${root}`, files);
  return [...files, ...folders.filter(isFolder).map((path) => ({ path, size: 0, mode: 0 }))];
}

/** A class's zip or folder, without the results in `out`. A student's link could lead anywhere, so links are left out. */
export function openArchive(path: string, out?: string): Archive {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new WrongCall(`There is no ${path}.`);
  if (stats.isFile()) {
    checkWithin(CLASS_LIMIT, path, [{ path, size: stats.size }]);
    return zipArchive(path, readFileSync(path));
  }
  if (out && resolve(out) === resolve(path))
    throw new WrongCall('--out must be another folder than the class’s own.');
  const entries = entriesIn(path, {
    limit: CLASS_LIMIT,
    followsLinks: false,
    except: out && resolve(out),
  });
  const items = entries.map(({ path: name, size }) => ({ name, size }));
  return cleanArchive(path, items, async ({ name }) => readFileSync(join(path, name)));
}
