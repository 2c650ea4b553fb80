import { pageProblem } from '../../components/base/messages.js';
import {
  type Archive,
  checkWithin,
  CLASS_LIMIT,
  cleanArchive,
  CLUTTER,
  isZip,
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
  if (CLUTTER.test(entry.name)) return [];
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
  // A folder is listed too, since an empty one is still a student.
  const found: NamedFile[] = [{ name: `${name}/`, open: async () => new File([], name) }];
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
  const items = await Promise.all(
    named.map(async ({ name, open }) => {
      const file = await open().catch(() => undefined);
      return { name, file, size: file?.size ?? 0 };
    }),
  );
  const read = ({ file }: { file?: File }): Promise<Uint8Array> =>
    file ? bytesOf(file) : Promise.reject(pageProblem('fileUnreadable'));
  const [first] = items;
  if (items.length !== 1 || !isZip(first.name)) return cleanArchive('That folder', items, read);
  checkWithin(CLASS_LIMIT, first.name, [{ path: first.name, size: first.size }]);
  return zipArchive(first.name, await read(first));
}
