import type { Problem } from '../../models/core/problem.js';
import { isBlank } from '../../models/core/settings.js';
import { fetchText } from '../controls/files.js';

export type SetupValues = Record<string, unknown>;

export interface SetupRules {
  /** The properties whose change calls `apply`. */
  readonly setup: readonly string[];
  /** The properties whose change, when it is the only one, calls `adjust` instead. */
  readonly live?: readonly string[];
  /** The property whose text wins over `src`, and which `src` fills. */
  readonly inline: string;
  /** Gets the values and, if `src` failed, why. */
  apply(values: SetupValues, failure?: Problem): void;
  adjust?(): void;
}

/** Notices when an element's set-up properties have changed, and fetches `src` if it must. */
export class SetupWatcher {
  #seen?: SetupValues;
  #loading?: Promise<void>;
  #fetched?: { url: string; text: string };

  constructor(
    readonly host: object,
    readonly rules: SetupRules,
  ) {}

  get isLoading(): boolean {
    return !!this.#loading;
  }

  /** The set-up properties as they stand, the player's changes included. */
  get values(): SetupValues {
    return { ...this.#seen };
  }

  check(): void {
    const host = this.host as SetupValues;
    const { setup, live = [] } = this.rules;
    const differs = (name: string): boolean =>
      !Object.is(this.#seen?.[name] ?? null, host[name] ?? null);
    const read = (): SetupValues =>
      Object.fromEntries([...setup, ...live].map((name) => [name, host[name]]));
    if (this.#seen && !setup.some(differs) && live.some(differs)) {
      this.#seen = read();
      if (this.#loading) this.forget();
      else this.rules.adjust?.();
    }
    if (this.#seen && !setup.some(differs)) return;
    this.#seen = read();
    this.#load(this.#seen);
  }

  /** Something newer, such as a loaded game, takes the place of the file that is on its way. */
  cancelLoading(): void {
    this.#loading = undefined;
  }

  /** Makes the next check apply the set-up even if it is unchanged. */
  forget(): void {
    this.#seen = undefined;
  }

  /** Sets properties to what the player chose, without that counting as a new set-up. */
  mirror(values: SetupValues): void {
    Object.assign(this.host, values);
    Object.assign(this.#seen ?? {}, values);
  }

  async settled(): Promise<void> {
    for (this.check(); this.#loading; this.check()) await this.#loading;
  }

  #load({ src, ...values }: SetupValues): void {
    const { inline, apply } = this.rules;
    this.cancelLoading();
    if (isBlank(src) || !isBlank(values[inline])) return apply(values);
    const url = String(src);
    const finish = (text: string | Problem): void => {
      if (typeof text !== 'string') return apply(values, text);
      this.#fetched = { url, text };
      apply({ ...values, [inline]: asGiven(text) });
    };
    if (this.#fetched?.url === url) return finish(this.#fetched.text);
    const loading = (this.#loading = fetchText(url, inline).then((text) => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      finish(text);
    }));
  }
}

/** A blank set-up value means "none given", so a blank file becomes an empty spreadsheet row. */
export function asGiven(fileText: string): string {
  return isBlank(fileText) ? ',' : fileText;
}
