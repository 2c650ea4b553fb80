import { readItem, writeItem } from '../../components/controllers/shelf.js';
import { attempt, Problem, problemsFrom } from '../../models/core/problem.js';
import type { GameGrading } from '../../models/grading/game-grading.js';
import { GRADED } from '../../models/grading/games/list.js';
import type { Files } from '../../models/grading/kits/kit.js';
import {
  type Assignment,
  assignmentText,
  readAssignment,
} from '../../models/grading/marks/assignment.js';
import { nameOf } from '../../models/grading/marks/source.js';

const problem = problemsFrom({
  fileNotAdded: 'The assignment names {name}. Add that file again, or remove it from the list.',
});

/** It holds the text of an assignment file, which has its own version. */
const STORAGE_KEY = 'gridplay-assignment';

export type FileRole = 'templates' | 'with';

/** An assignment as it stands in the form, which may not be a good one yet. */
export class Draft {
  /** As in the file. */
  #fields: Record<string, unknown> = { game: GRADED[0].name };
  #files: Files = {};

  /** The last good one of this tab comes back after a reload. */
  constructor() {
    attempt(() => this.open(readItem('sessionStorage', STORAGE_KEY) ?? ''));
  }

  get grading(): GameGrading {
    return GRADED.filter(({ name }) => name === this.#fields.game)[0];
  }

  get assignment(): Assignment | Problem {
    return attempt(() => readAssignment(JSON.stringify(this.#fields), GRADED));
  }

  /** The instructor's own files by their names. Throws a `Problem` if one is named but not here. */
  get files(): Files {
    const names = [...this.pathsOf('templates'), ...this.pathsOf('with')].map(nameOf);
    const name = names.find((each) => !this.has(each));
    if (name) throw problem('fileNotAdded', { name });
    return Object.fromEntries(names.map((each) => [each, this.#files[each]]));
  }

  /** Throws a `Problem`, and then changes nothing. */
  open(text: string): void {
    this.#fields = JSON.parse(assignmentText(readAssignment(text, GRADED)));
    this.#keep();
  }

  get(name: string): unknown {
    return this.#fields[name];
  }

  set(name: string, value: unknown): void {
    this.#fields = { ...this.#fields, [name]: value };
    this.#keep();
  }

  /** The marks, rules and files of one game mean nothing in another. */
  choose(game: string): void {
    const { title, seed } = this.#fields;
    this.#fields = { game, title, seed };
    this.#keep();
  }

  pathsOf(role: FileRole): readonly string[] {
    return (this.#fields[role] as string[] | undefined) ?? [];
  }

  has(path: string): boolean {
    return Object.hasOwn(this.#files, nameOf(path));
  }

  add(role: FileRole, name: string, bytes: Uint8Array): void {
    this.#files = { ...this.#files, [name]: bytes };
    if (this.pathsOf(role).map(nameOf).includes(name)) return;
    this.remove(name);
    this.set(role, [...this.pathsOf(role), name]);
  }

  remove(path: string): void {
    for (const role of ['templates', 'with'] as const) {
      const kept = this.pathsOf(role).filter((each) => nameOf(each) !== nameOf(path));
      this.set(role, kept.length ? kept : undefined);
    }
  }

  #keep(): void {
    const { assignment } = this;
    if (!(assignment instanceof Problem))
      writeItem('sessionStorage', STORAGE_KEY, assignmentText(assignment));
  }
}
