import { nonBlankFile } from '../../models/core/definition.js';
import type { Size } from '../../models/core/grid.js';
import {
  defaultsOf,
  namesWhere,
  type OptionTable,
  type OptionValues,
} from '../../models/core/options.js';
import { attempt, Problem } from '../../models/core/problem.js';
import { checksum } from '../../models/core/save-code.js';
import { isBlank } from '../../models/core/settings.js';
import type { GridplayElement, SyncedController } from '../base/gridplay-element.js';
import { fetchText } from '../controls/files.js';
import { isInlineFile } from './inline-file.js';

export interface SetupRules {
  readonly options: OptionTable;
  /** The option whose text wins over `src`, and which `src` fills. */
  readonly fileOption?: string;
  /** Reads that option's text. With it, the text may also stand between the element's tags. */
  readFile?(text: string, values: OptionValues): Size;
  /** Starts again from `values`, or reports why `src` could not be fetched. */
  restart(failure?: Problem): void;
  /** Called instead when no changed option `restarts`. */
  onAdjustment?(): void;
}

/** Notices when an element's set-up properties have changed, and fetches `src` if it must. */
export class SetupController implements SyncedController {
  readonly #properties: OptionValues;
  readonly #names: string[];
  /** The properties at the last look, what follows the game included. */
  readonly #seen: OptionValues = {};
  /** The properties as the page gave them. */
  readonly #given: OptionValues = {};
  #isApplied = false;
  #loading?: Promise<void>;
  #fetched?: { url: string; text: string };
  /** The text between the tags at the last look. */
  #content = '';
  #inlineFile?: string;

  constructor(
    readonly host: GridplayElement,
    readonly rules: SetupRules,
  ) {
    this.#properties = Object.assign(host, defaultsOf(rules.options));
    this.#names = namesWhere(rules.options, ({ change }) => change !== 'redraws');
    // A script that is not deferred meets the element before the parser has given it its content.
    if (rules.readFile && globalThis.MutationObserver) {
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => host.requestUpdate()).observe(host, changes);
    }
    host.addController(this);
  }

  get isLoading(): boolean {
    return !!this.#loading;
  }

  /** The set-up as it stands, the player's changes included. */
  get values(): OptionValues {
    return this.#withFetchedText(this.#seen);
  }

  /** The set-up as the page's author gave it. */
  get authored(): OptionValues {
    return this.#withFetchedText(this.#given);
  }

  /** Stands for the author's set-up in storage; see docs/formats.md. */
  get fingerprint(): string {
    // Defaults are left out, so that an option added in a later release does not change the sum.
    const isSet = ([name, value]: [string, unknown]): boolean =>
      value !== undefined && value !== null && value !== this.rules.options[name].default;
    const lines = Object.entries(this.authored)
      .filter(isSet)
      .map(([name, value]) => `${name}=${value}`);
    return checksum(lines.sort().join('\n'));
  }

  /** Resolves once the set-up as it now stands is loaded or refused. */
  async settled(): Promise<void> {
    this.host.sync();
    while (this.#loading) {
      await this.#loading;
      this.host.sync();
    }
  }

  /** Something newer, such as a loaded game, takes the place of the file that is on its way. */
  cancelLoading(): void {
    this.#loading = undefined;
  }

  /** Sets the properties that follow the game, without that counting as a new set-up. */
  follow(gameSetup: object): void {
    for (const [name, value] of Object.entries(gameSetup)) {
      if (!this.rules.options[name]?.followsGame) continue;
      this.#seen[name] = value;
      this.#properties[name] = value;
    }
  }

  /** Applies the whole set-up, even if it is unchanged. */
  apply(): void {
    this.#isApplied = true;
    this.cancelLoading();
    const url = this.#wantedUrl;
    if (url === undefined || url === this.#fetched?.url) return this.rules.restart();
    const loading = fetchText(url, this.rules.fileOption ?? '').then((text) => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      const file = text instanceof Problem ? text : attempt(() => nonBlankFile(this.rules, text));
      if (file instanceof Problem) return this.rules.restart(file);
      this.#fetched = { url, text: file };
      this.rules.restart();
    });
    this.#loading = loading;
  }

  hostSync(): void {
    const properties = this.#properties;
    const changed = this.#names.filter(
      (name) => !Object.is(this.#seen[name] ?? null, properties[name] ?? null),
    );
    for (const name of changed) {
      this.#seen[name] = properties[name];
      this.#given[name] = properties[name];
    }
    const hasNewFile = this.#lookBetweenTags(changed.length > 0);
    if (this.#isApplied && !changed.length && !hasNewFile) return;
    const keepsGame =
      !hasNewFile && changed.every((name) => this.rules.options[name].change === 'adjusts');
    if (this.#isApplied && keepsGame && !this.#loading) this.rules.onAdjustment?.();
    else this.apply();
  }

  /** Returns whether the file there has changed. Any other source of a game wins over it. */
  #lookBetweenTags(haveValuesChanged: boolean): boolean {
    const { readFile, fileOption = '' } = this.rules;
    const [content, before, values] = [this.host.textContent, this.#inlineFile, this.#seen];
    if (!readFile || (content === this.#content && !haveValuesChanged)) return false;
    this.#content = content;
    const isWanted = [fileOption, 'src', 'code'].every((name) => isBlank(values[name]));
    const isFile = isWanted && isInlineFile(content, (text) => readFile(text, values));
    this.#inlineFile = isFile ? content : undefined;
    return this.#inlineFile !== before;
  }

  get #wantedUrl(): string | undefined {
    const { src, [this.rules.fileOption ?? '']: text } = this.#seen;
    return isBlank(src) || !isBlank(text) ? undefined : String(src);
  }

  /** The text from `src` takes the place of its address. */
  #withFetchedText(values: OptionValues): OptionValues {
    const { fileOption } = this.rules;
    if (!fileOption) return { ...values };
    const fetched = this.#fetched?.url === this.#wantedUrl ? this.#fetched : undefined;
    const text = fetched?.text ?? this.#inlineFile ?? values[fileOption];
    return { ...values, src: undefined, [fileOption]: text };
  }
}
