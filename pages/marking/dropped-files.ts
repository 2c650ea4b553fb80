import { pageProblem } from '../../components/base/messages.js';
import {
  checkWithin,
  CLASS_LIMIT,
  type HandedFile,
  isZip,
  type Archive,
  zipArchive,
} from '../../models/grading/classes/archive.js';

export interface NamedFile {
  /** With its folders, since every student's file may be called `maze.txt`. */
  readonly name: string;
  open(): Promise<File>;
}

export function named(file: File): NamedFile {
  return { name: file.webkitRelativePath || file.name, open: async () => file };
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [
      {
        name,
        open: () =>
          new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      },
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: NamedFile[] = [];
  try {
    // A folder is read a hundred entries at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (!batch.length) return found;
      found.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
  } catch (error) {
    return [...found, { name, open: () => Promise.reject(error) }];
  }
}

/** The files of a drop, and of any folders in it. */
export async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesIn(entry) : file ? [named(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const buffer = await file
    .arrayBuffer()
    .catch(() => Promise.reject(pageProblem('fileUnreadable')));
  return new Uint8Array(buffer);
}

/** A lone zip is a learning system's download. Among other files, a zip is one student's. */
export async function archiveOf(named: readonly NamedFile[]): Promise<Archive> {
  const files = new Map(
    await Promise.all(
      named.map(async ({ name, open }) => [name, await open().catch(() => undefined)] as const),
    ),
  );
  const entries = [...files].map(([path, file]) => ({ path, size: file?.size ?? 0 }));
  checkWithin(CLASS_LIMIT, entries.length === 1 ? entries[0].path : 'That folder', entries);
  const read = async (path: string): Promise<HandedFile> => {
    const file = files.get(path);
    if (!file) throw pageProblem('fileUnreadable');
    return { path, bytes: await bytesOf(file) };
  };
  if (entries.length === 1 && isZip(entries[0].path))
    return zipArchive(entries[0].path, (await read(entries[0].path)).bytes);
  return { entries, read: (paths) => Promise.all(paths.map(read)) };
}
