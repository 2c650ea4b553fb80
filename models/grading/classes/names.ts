// Learning systems put a student's name into the names of their files. This takes it out again.

/** Moodle's folder or file: `Kim Lee_123_assignsubmission_file`, perhaps with `_Maze.java` after it. */
const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;
/** Canvas's file: `leekim_123_456_Maze.java` or `leekim_LATE_123_456_Maze-1.java`. */
const CANVAS =
  /^(?<student>.*?)_?(?:LATE_)?(?<id>(?<=^|_)\d+|anon_[^_]+)_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$/;
/** What Canvas adds to a name that was uploaded before: the `-1` of `Maze-1.java`. */
const CANVAS_REPEAT = /-\d+(?=\.\w+$)/;
/** Blackboard's file: `Maze_klee_attempt_2026-01-31-09-00-00_Maze.java`. Its receipt ends `-00.txt`. */
const BLACKBOARD = /^.+_(?<student>[^_]+)_attempt_(?<upload>[\d-]{19})(?:_(?<file>.+)|\.txt)$/;
/** A loose file's name without what it is: the `kim` of `kim_maze (2).txt` or `kim.zip`. */
const LOOSE_ENDING =
  /(?:(?:^|[ _-]+)(?:maze|landscape|output|input|out|in)[\s\d()_-]*)?(?:\.\w+)*$/i;
/** What no student wrote, such as `__MACOSX`, `.git`, `.idea` or `Maze.class`. */
const CLUTTER =
  /^(?:\..*|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|.*\.(?:class|pyc|iml))$/i;

/** A path's folders and name. Nothing in it can lead out of the folder that it is put in. */
export function partsOf(path: string): string[] {
  return path
    .split(/[\\/]/)
    .filter((part) => !['', '.', '..'].includes(part))
    .map((part) => part.replace(UNWRITABLE, '_'));
}

/** What some system refuses in a name, such as the colon of `C:`. */
// eslint-disable-next-line no-control-regex -- A name may hold any character.
const UNWRITABLE = /[\x00-\x1f:*?"<>|]/g;

export const isClutter = (parts: readonly string[]): boolean =>
  parts.some((part) => CLUTTER.test(part));

/** Whose a file is, and what they called it. */
export interface Owner {
  readonly student: string;
  /** Tells apart two students of one name. */
  readonly id: string;
  /** Empty for a receipt. */
  readonly parts: readonly string[];
  /** Of two uploads of one name, the later has the higher value. */
  readonly upload?: number;
}

export function ownerByLearningSystem(parts: readonly string[]): Owner | undefined {
  for (const [index, part] of parts.entries()) {
    const rest = parts.slice(index + 1);
    const moodle = MOODLE.exec(part)?.groups;
    if (moodle)
      return {
        student: moodle.student,
        id: moodle.id ?? '',
        parts: moodle.file ? [moodle.file, ...rest] : rest,
      };
    const blackboard = BLACKBOARD.exec(part)?.groups;
    const canvas = rest.length ? undefined : CANVAS.exec(part)?.groups;
    const { student, id = '', file, upload = '' } = blackboard ?? canvas ?? {};
    if (student === undefined) continue;
    const name = blackboard ? file : file?.replace(CANVAS_REPEAT, '');
    return {
      student: student || id,
      id,
      parts: name ? [name, ...rest] : [],
      upload: Number(upload.replaceAll('-', '')),
    };
  }
  return undefined;
}

/** In a plain folder, each folder or loose file is one student's. A bare `maze.txt` is nobody's. */
export function ownerByFolder([first, ...rest]: readonly string[]): Owner {
  return rest.length
    ? { student: first, id: '', parts: rest }
    : { student: first.replace(LOOSE_ENDING, ''), id: '', parts: [first] };
}

/** How many folders all the paths lie in. */
export function sharedDepth(paths: readonly (readonly string[])[]): number {
  let depth = 0;
  while (
    paths.length &&
    paths.every((parts) => parts.length > depth + 1 && parts[depth] === paths[0][depth])
  )
    depth++;
  return depth;
}
