import { isBlank } from '../../models/core/settings.js';

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** Models draw no randomness of their own, so an element gives them a seed if the page has not. */
export function seedOrFresh(seed: unknown): string {
  return isBlank(seed) ? freshSeed() : String(seed);
}
