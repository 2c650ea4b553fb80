import { MAX_TEXT } from './limits.js';
import { excerpt, problemsFrom } from './problem.js';

export const settingProblems = {
  notWhole: '{name} is "{found}", but must be a whole number from {min} to {max}.',
  notFraction: '{name} is "{found}", but must be a number from 0 to 1.',
  notChoice: '{name} is "{found}", but must be one of: {choices}.',
  tooLong: 'That is more than the limit of 16 MB.',
};
const problem = problemsFrom(settingProblems);

/** A number as a property holds it, or as an attribute or field spells it. */
export type Numeric = number | string | null;

export function isBlank(value: unknown): boolean {
  return String(value ?? '').trim() === '';
}

export function wholeNumber(
  name: string,
  value: unknown,
  min: number,
  max: number,
): number | undefined {
  if (isBlank(value)) return undefined;
  const number = Number(String(value));
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  throw problem('notWhole', { name, found: excerpt(value), min, max });
}

/** Much of the world writes 0.1 as `0,1`. */
export function readDecimal(value: unknown): number {
  return Number(String(value).replace(',', '.'));
}

export function fraction(name: string, value: unknown): number | undefined {
  if (isBlank(value)) return undefined;
  const number = readDecimal(value);
  if (number >= 0 && number <= 1) return number;
  throw problem('notFraction', { name, found: excerpt(value) });
}

/** A blank value gives the first choice. */
export function choice<const Choice extends string | number>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (isBlank(value)) return choices[0];
  const wanted = String(value).trim().toLowerCase();
  const found = choices.find((option) => String(option) === wanted);
  if (found !== undefined) return found;
  throw problem('notChoice', { name, found: excerpt(value), choices: choices.join(', ') });
}

export function checkLength(length: number): void {
  if (length > MAX_TEXT) throw problem('tooLong');
}
