import { fill, type Values } from './problem.js';

/** A sentence that an element can say in other words, like a `Problem` that is not thrown. */
export interface Remark {
  readonly code: string;
  readonly sentence: string;
  readonly values: Values;
  /** Another remark, for the gap `{cause}`. */
  readonly cause?: unknown;
}

/** Makes a typed constructor for the remarks in a table of sentences. */
export function remarksFrom<Code extends string>(
  sentences: Record<Code, string>,
): (code: Code, values?: Values, cause?: Remark) => Remark {
  return (code, values = {}, cause) => ({ code, sentence: sentences[code], values, cause });
}

export function inEnglish({ sentence, values, cause }: Remark): string {
  return fill(sentence, cause ? { ...values, cause: inEnglish(cause as Remark) } : values);
}
