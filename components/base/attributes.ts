import type { PropertyDeclaration } from 'lit';

/** A number attribute. Text that is no number stays text, so that a message can quote it. */
export function numeric(attribute: string | boolean = true): PropertyDeclaration {
  return {
    attribute,
    converter: (text: string | null) =>
      text?.trim() && !isNaN(Number(text)) ? Number(text) : text,
  };
}

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** Text that is not JSON stays text, so that a message can quote it. */
export function parseJson(text: string | null): unknown {
  try {
    return text?.trim() ? JSON.parse(text) : undefined;
  } catch {
    return text;
  }
}
