export type Values = Record<string, string | number>;

/** A gap in a sentence, such as `{row}`. */
const GAP = /\{(\w+)\}/g;

/** Puts values into the `{name}` gaps of a sentence. */
export function fill(sentence: string, values: Values = {}): string {
  return sentence.replace(GAP, (gap, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : gap,
  );
}

export function canFill(sentence: string, values: Values): boolean {
  return [...sentence.matchAll(GAP)].every(([, name]) => Object.hasOwn(values, name));
}

/** Refused input. It keeps its code and values so that an element can say it in other words. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    readonly sentence: string,
    readonly values: Values = {},
    /** Another problem, for the gap `{cause}`. */
    override readonly cause?: Problem,
  ) {
    super(fill(sentence, cause ? { ...values, cause: cause.message } : values));
  }
}

/** Makes a typed constructor for the problems in a table of sentences. */
export function problemsFrom<Code extends string>(
  sentences: Record<Code, string>,
): (code: Code, values?: Values, cause?: Problem) => Problem {
  return (code, values, cause) => new Problem(code, sentences[code], values, cause);
}

/** The result, or the problem that stood in its way. Any other error is a bug and stays loud. */
export function attempt<Result>(work: () => Result): Result | Problem {
  try {
    return work();
  } catch (error) {
    return asProblem(error);
  }
}

/** A user's text, cut to a length that a message can quote. */
export function excerpt(value: unknown): string {
  const text = String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** For the `catch` of a promise, as `attempt` is for work that is done at once. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  throw error;
}
