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

/** React 18 writes `reveal="false"`, and so do people. */
const parseFlag = (text: string | null): boolean => text !== null && text.toLowerCase() !== 'false';

const READERS = { number: { converter: parseNumber }, flag: { converter: parseFlag }, text: {} };

/** A reactive property, with its attribute, for each option. */
export function propertiesFor(options: OptionTable): PropertyDeclarations {
  return Object.fromEntries(
    Object.entries(options).map(([name, { attribute, kind }]) => [
      name,
      { attribute, ...READERS[kind] },
    ]),
  );
}
