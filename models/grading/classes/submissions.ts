import { asProblem, Problem } from '../../core/problem.js';
import { nameOf } from '../marks/source.js';
import {
  type Archive,
  checkWithin,
  type Entry,
  type HandedFile,
  isFolder,
  STUDENT_LIMIT,
} from './archive.js';
import { namingByFolders } from './folders.js';
import type { Owner, System } from './owner.js';
import { namingBySystem } from './systems.js';
import { PACKED, someOf, SOURCE, type Work, workIn } from './work.js';

/** Who a student is, to us and to their learning system. */
export interface Student {
  readonly student: string;
  readonly id: string;
  readonly isLate: boolean;
  readonly feedbackPath?: string;
}

export interface Submission extends Student {
  /** Their files under their own names, with zips unpacked. */
  open(): Promise<Work>;
}

/** What was read as what. */
export interface ClassReading {
  readonly system?: System;
  readonly about: string;
  /** The paths of the files that went to nobody. */
  readonly unowned: readonly string[];
}

export interface SortedClass {
  readonly reading: ClassReading;
  readonly submissions: readonly Submission[];
}

interface Owned extends Entry {
  readonly owner: Owner;
}

/** A student's files by their own names for them, and a sentence on any that were passed over. */
interface Chosen {
  readonly files: readonly (readonly [name: string, entry: Owned])[];
  readonly notes: readonly string[];
}

/** What Canvas adds to a name that was uploaded before: `-1` to `-7`, and then a UUID. */
const REPEAT = /-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;
const GAME_FILE = /^(?:maze|landscape)\.txt$/i;

export const keyOf = ({ student, id }: Pick<Student, 'student' | 'id'>): string =>
  `${student}/${id}`;

/** An attempt that only adds a maze is taken together with the one before it. */
function latestAttempt(own: readonly Owned[]): { kept: Owned[]; notes: string[] } {
  const orderOf = ({ owner }: Owned): number => owner.attempt?.order ?? 0;
  const inOrder = [...own].sort((a, b) => orderOf(a) - orderOf(b));
  const last = inOrder.findLast(({ owner }) => !GAME_FILE.test(nameOf(owner.path))) ?? inOrder[0];
  const kept = inOrder.filter((entry) => orderOf(entry) >= orderOf(last));
  const count = new Set(own.map(orderOf)).size;
  const names = [...new Set(kept.map(({ owner }) => owner.attempt?.name))].join(' and ');
  return { kept, notes: count > 1 ? [`Of ${count} attempts, that of ${names} was marked.`] : [] };
}

/** Of two uploads of a program the later counts. Two outputs may be the student's own pair, so both stay. */
function latestUploads(own: readonly Owned[]): Chosen {
  const inOrder = [...own].sort((a, b) => (a.owner.upload ?? 0) - (b.owner.upload ?? 0));
  const nameFor = ({ owner: { path, upload } }: Owned): string => {
    const plain = upload ? path.replace(REPEAT, '') : path;
    return SOURCE.test(plain) || PACKED.test(plain) || GAME_FILE.test(plain) ? plain : path;
  };
  const files = [...new Map(inOrder.map((entry) => [nameFor(entry), entry]))];
  const taken = new Set(files.map(([, entry]) => entry));
  const replaced = inOrder.filter((entry) => !taken.has(entry)).map(({ owner }) => owner.path);
  return {
    files,
    notes: replaced.length ? [`A later upload took the place of: ${someOf(replaced)}.`] : [],
  };
}

async function open(archive: Archive, all: readonly Owned[]): Promise<Work> {
  const { student, doubt } = all[0].owner;
  const attempt = latestAttempt(all.filter(({ owner }) => owner.path && !isFolder(owner.path)));
  const { files: chosen, notes } = latestUploads(attempt.kept);
  const doubts = doubt ? [doubt] : [];
  const files: HandedFile[] = [];
  try {
    checkWithin(
      STUDENT_LIMIT,
      `The work of ${student}`,
      chosen.map(([, entry]) => entry),
    );
  } catch (error) {
    return { files, notes, doubts: [...doubts, asProblem(error).message] };
  }
  for (const [path, entry] of chosen) {
    const bytes = await archive.read(entry.path).catch(asProblem);
    if (bytes instanceof Problem) doubts.push(`${path} could not be read. ${bytes.message}`);
    else files.push({ path, bytes, upload: entry.owner.upload });
  }
  const work = await workIn(files);
  return {
    ...work,
    notes: [...attempt.notes, ...notes, ...work.notes],
    doubts: [...doubts, ...work.doubts],
  };
}

/** Sorts a learning system's download, or a plain folder, into one submission for each student. */
export function sortClass(archive: Archive, name: string): SortedClass {
  const paths = archive.entries.map(({ path }) => path);
  const bySystem = namingBySystem(paths);
  // A latecomer may have been added to a download by hand.
  const taken = [...(bySystem?.owners.keys() ?? [])];
  const rest = paths.filter(
    (path) =>
      !bySystem?.owners.has(path) && !(bySystem && isFolder(path) && taken[0].startsWith(path)),
  );
  const byHand = namingByFolders(rest, bySystem ? undefined : name);

  const byStudent = new Map<string, Owned[]>();
  const unowned: string[] = [];
  for (const entry of archive.entries) {
    const owner = bySystem?.owners.get(entry.path) ?? byHand.owners.get(entry.path);
    if (!owner) {
      if (!isFolder(entry.path)) unowned.push(entry.path);
      continue;
    }
    const key = keyOf({ student: owner.student, id: owner.id ?? '' });
    if (!byStudent.has(key)) byStudent.set(key, []);
    byStudent.get(key)?.push({ ...entry, owner });
  }

  const submissions = [...byStudent.values()].map((own): Submission => ({
    student: own[0].owner.student,
    id: own[0].owner.id ?? '',
    isLate: own.some(({ owner }) => owner.isLate),
    feedbackPath: own.findLast(({ owner }) => owner.feedbackPath)?.owner.feedbackPath,
    open: () => open(archive, own),
  }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const { system, about } = bySystem ?? byHand;
  const added =
    bySystem && byHand.owners.size ? ' Other folders and zips in it are read as students too.' : '';
  return {
    reading: { system, about: about + added, unowned },
    submissions: submissions.sort((a, b) => compare(keyOf(a), keyOf(b))),
  };
}
