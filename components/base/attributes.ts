import type { PropertyDeclarations } from 'lit';
import type { OptionTable } from '../../models/core/options.js';

/** Text that is no number stays text, so that a message can quote it. */
function parseNumber(text: string | null): number | string | null {
  return text?.trim() && !isNaN(Number(text)) ? Number(text) : text;
}

/** Text that is not JSON stays text, so that a message can quote it. */
export function parseJson(text: string | null): unknown {
  try {
    return text?.trim() ? JSON.parse(text) : undefined;
  } catch {
    return text;
  }
}

const READERS = { number: { converter: parseNumber }, flag: { type: Boolean }, text: {} };

/** A reactive property, with its attribute, for each option. */
export function propertiesFor(options: OptionTable): PropertyDeclarations {
  return Object.fromEntries(
    Object.entries(options).map(([name, { attribute, kind }]) => [
      name,
      { attribute, ...READERS[kind] },
    ]),
  );
}
