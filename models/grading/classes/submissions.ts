import {
  isClutter,
  type Owner,
  ownerByFolder,
  ownerByLearningSystem,
  partsOf,
  sharedDepth,
} from './names.js';
import {
  checkWithin,
  type Entry,
  type HandedFile,
  isZip,
  type Archive,
  STUDENT_LIMIT,
  zipArchive,
} from './archive.js';

/** What one student handed in. */
export interface Submission {
  /** Empty for the files that lie loose beside the students' own, such as a class's `maze.txt`. */
  readonly student: string;
  readonly id: string;
  /** Their files under their own names, with zips unpacked. It throws a `Problem` for a bad zip. */
  open(): Promise<HandedFile[]>;
}

/** A zip in a zip in a zip is left as it is. */
const MOST_NESTING = 2;

async function unpacked(student: string, files: readonly HandedFile[]): Promise<HandedFile[]> {
  let all = [...files];
  for (let depth = 0; depth < MOST_NESTING; depth++) {
    const zips = all
      .filter(({ path }) => isZip(path))
      .map(({ path, bytes }) => ({ path, archive: zipArchive(path, bytes, STUDENT_LIMIT) }));
    all = all.filter(({ path }) => !isZip(path));
    const loose = all.map(({ path, bytes }) => ({ path, size: bytes.length }));
    checkWithin(STUDENT_LIMIT, student, [
      ...loose,
      ...zips.flatMap(({ archive }) => archive.entries),
    ]);
    for (const { path, archive } of zips) {
      const inner = await archive.read(
        archive.entries.map((entry) => entry.path).filter((each) => !isClutter(partsOf(each))),
      );
      const folder = partsOf(path).slice(0, -1);
      for (const file of withoutSharedFolders(inner))
        all.push({ ...file, path: [...folder, file.path].join('/') });
    }
  }
  return withoutSharedFolders(all);
}

/** People zip the folder that holds their files, not the files. */
function withoutSharedFolders(files: readonly HandedFile[]): HandedFile[] {
  const paths = files.map(({ path }) => partsOf(path));
  const depth = sharedDepth(paths);
  return files
    .map(({ bytes }, index) => ({ bytes, path: paths[index].slice(depth).join('/') }))
    .filter(({ path }) => path);
}

/** Sorts a learning system's download, or a plain folder, into one submission for each student. */
export function submissionsIn(archive: Archive): Submission[] {
  const entries = archive.entries
    .map((entry) => ({ ...entry, parts: partsOf(entry.path) }))
    .filter(({ parts }) => parts.length && !isClutter(parts));
  const depth = sharedDepth(entries.map(({ parts }) => parts));
  const named = entries.map(({ parts }) => ownerByLearningSystem(parts));
  // One file that happens to look like a learning system's does not make the folder one.
  const isDownload = named.filter(Boolean).length * 2 > entries.length;

  const byStudent = new Map<string, (Entry & { owner: Owner })[]>();
  entries.forEach((entry, index) => {
    const owner =
      (isDownload ? named[index] : undefined) ?? ownerByFolder(entry.parts.slice(depth));
    const key = `${owner.student}/${owner.id}`;
    if (!byStudent.has(key)) byStudent.set(key, []);
    byStudent.get(key)?.push({ ...entry, owner });
  });

  const submissions = [...byStudent.values()].map((own): Submission => {
    const { student, id } = own[0].owner;
    const inOrder = own
      .filter(({ owner }) => owner.parts.length)
      .sort((a, b) => (a.owner.upload ?? 0) - (b.owner.upload ?? 0));
    const latest = [...new Map(inOrder.map((entry) => [entry.owner.parts.join('/'), entry]))];
    const names = new Map(latest.map(([name, { path }]) => [path, name]));
    return {
      // Loose files alone are one student's.
      student: student || (byStudent.size === 1 ? (entries[0].parts[depth - 1] ?? '?') : ''),
      id,
      async open() {
        checkWithin(
          STUDENT_LIMIT,
          student,
          latest.map(([, entry]) => entry),
        );
        const files = await archive.read([...names.keys()]);
        return unpacked(
          student,
          files.map(({ path, bytes }) => ({ path: names.get(path) ?? path, bytes })),
        );
      },
    };
  });
  return submissions.sort((a, b) => a.student.localeCompare(b.student, 'en', { numeric: true }));
}
