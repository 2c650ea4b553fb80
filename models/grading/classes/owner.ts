/** Whose a file is, and what they called it. */
export interface Owner {
  readonly student: string;
  /** Tells apart two students of one name. */
  readonly id?: string;
  /** The file's path among the student's own. It is empty for a receipt, or their folder itself. */
  readonly path: string;
  /** Of several attempts, the later has the higher `order`. */
  readonly attempt?: { readonly order: number; readonly name: string };
  /** Canvas's number for the upload. */
  readonly upload?: number;
  readonly isLate?: boolean;
  /** Where their learning system wants a page of feedback in a zip. */
  readonly feedbackPath?: string;
  /** Why it may not be so. */
  readonly doubt?: string;
}

export type System = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace';

/** How a whole download was read. */
export interface Naming {
  readonly system?: System;
  /** In a sentence. */
  readonly about: string;
  /** By each path. One that is nobody's has none. */
  readonly owners: ReadonlyMap<string, Owner>;
}
