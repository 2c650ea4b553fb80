import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readItem, writeItem } from '../../components/controllers/shelf.js';
import { attempt, Problem } from '../../models/core/problem.js';
import {
  type Change,
  type Changes,
  changesText,
  isEmpty,
  merged,
  readChanges,
  type Standing,
  standingOf,
} from '../../models/grading/classes/changes.js';
import type { MarkedClass, Row } from '../../models/grading/classes/rows.js';
import { keyOf } from '../../models/grading/classes/submissions.js';
import type { Report } from '../../models/grading/marks/report.js';

export interface ClassSource {
  readonly marked: MarkedClass;
  /** Of the student at that place in the rows. It rejects if the file is gone. */
  reportAt(place: number): Promise<Report | undefined>;
}

/** A marker's changes to one class. Every tab shares them, and they outlast a reload. */
export class Marker implements ReactiveController {
  standings: readonly Standing[] = [];
  /** Whether the browser has refused to keep the latest change. */
  isUnkept = false;
  #changes: Changes = new Map();

  constructor(
    readonly host: ReactiveControllerHost,
    readonly source: ClassSource,
  ) {
    this.#refresh();
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.#refresh);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#refresh);
  }

  get text(): string {
    return changesText(this.source.marked.game, this.#changes);
  }

  /** The students with changes who are not in this class. Their changes are kept all the same. */
  get strangers(): string[] {
    const keys = new Set(this.source.marked.rows.map(keyOf));
    return [...this.#changes]
      .filter(([key, change]) => !keys.has(key) && !isEmpty(change))
      .map(([key]) => key.replace(/\/\w*$/, ''));
  }

  /** What is not given stays as it was, even if that was for an earlier run. */
  change(row: Row, parts: Partial<Change>): void {
    const earlier = this.#changes.get(keyOf(row));
    // A clock may have been put back.
    const at = Math.max(Date.now(), (earlier?.at ?? 0) + 1);
    const change = {
      marks: {},
      comment: '',
      isChecked: false,
      ...earlier,
      ...parts,
      stamp: row.stamp,
      at,
    };
    this.#keep(new Map([[keyOf(row), change]]));
  }

  /** Throws a `Problem`. Gives how many of the file's changes are older than this browser's, and so unused. */
  open(text: string): { taken: number; older: number } {
    const opened = readChanges(text, this.source.marked.game);
    this.#keep(opened);
    const taken = [...opened].filter(([key, change]) => this.#changes.get(key) === change).length;
    return { taken, older: opened.size - taken };
  }

  get #key(): string {
    return `gridplay-marks:${this.source.marked.id}`;
  }

  #stored(): Changes | Problem {
    const text = readItem('localStorage', this.#key);
    return text === null ? new Map() : attempt(() => readChanges(text, this.source.marked.game));
  }

  #keep(more: Changes): void {
    const stored = this.#stored();
    this.#changes = merged(
      stored instanceof Problem ? this.#changes : merged(stored, this.#changes),
      more,
    );
    // What cannot be read may be a later version's, and is left alone.
    this.isUnkept = stored instanceof Problem || !writeItem('localStorage', this.#key, this.text);
    this.#show();
  }

  readonly #refresh = (): void => {
    const stored = this.#stored();
    if (!(stored instanceof Problem)) this.#changes = merged(this.#changes, stored);
    this.#show();
  };

  #show(): void {
    const { marked } = this.source;
    this.standings = marked.rows.map((row) =>
      standingOf(row, marked, this.#changes.get(keyOf(row))),
    );
    this.host.requestUpdate();
  }
}
