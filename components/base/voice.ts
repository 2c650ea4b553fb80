import { html, type LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { canFill, excerpt, fill, type Values } from '../../models/core/problem.js';
import type { Remark } from '../../models/core/remark.js';
import { parseJson } from './attributes.js';
import { pageProblem } from './messages.js';

export type Say<Key extends string> = (key: Key, values?: Values) => string;

/** A page's own words. A key such as `waldo-game.cell` is for the elements with that tag alone. */
export type Replacements<Key extends string> = { [Plain in Key]?: string } & {
  [addressed: `${string}.${string}`]: string | undefined;
};

/** Takes the `messages` property, and throws a `Problem` unless it is a table of texts. */
export function readReplacements(messages: unknown): Record<string, string | undefined> {
  const table = (typeof messages === 'string' ? parseJson(messages) : messages) ?? {};
  const isTable = typeof table === 'object' && !Array.isArray(table);
  if (!isTable || Object.values(table).some((words) => typeof words !== 'string')) {
    throw pageProblem('notMessages', { found: excerpt(isTable ? JSON.stringify(table) : table) });
  }
  return table as Record<string, string>;
}

/** An element's words, and the live region that speaks them. */
export class Voice<Key extends string> {
  replacements: Record<string, string | undefined> = {};
  #announcement = '';
  #count = 0;

  constructor(
    readonly host: LitElement,
    readonly sentences: Record<Key, string>,
  ) {}

  readonly say: Say<Key> = (key, values = {}) => this.#word(key, this.sentences[key], values);

  explain({ code, sentence, values, cause }: Remark): string {
    const inner = cause ? { cause: this.explain(cause as Remark) } : undefined;
    return this.#word(code, sentence, { ...values, ...inner });
  }

  announce(text: string): void {
    this.#announcement = text;
    this.#count++;
    this.host.requestUpdate();
  }

  /** A new node each time, so that the same words twice are spoken twice. */
  render(): TemplateResult {
    return html`<div class="unseen" role="status" aria-live="polite">
      ${keyed(this.#count, html`<p>${this.#announcement}</p>`)}
    </div>`;
  }

  /** A replacement with a gap that cannot be filled was meant for another element. */
  #word(key: string, english: string, values: Values): string {
    const offered = [this.replacements[`${this.host.localName}.${key}`], this.replacements[key]];
    const fitting = offered.find((sentence) => sentence !== undefined && canFill(sentence, values));
    return fill(fitting ?? english, values);
  }
}
