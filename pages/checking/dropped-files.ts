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
