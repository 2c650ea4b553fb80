import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { fill, type Problem, type Values } from '../../models/core/problem.js';

export type Say<Key extends string> = (key: Key, values?: Values) => string;

/** An element's words, and the live region that speaks them. */
export class Voice<Key extends string> {
  replacements: Partial<Record<string, string>> = {};
  #announcement = '';
  #count = 0;

  constructor(
    readonly host: ReactiveControllerHost,
    readonly sentences: Record<Key, string>,
  ) {}

  readonly say: Say<Key> = (key, values) =>
    fill(this.replacements[key] ?? this.sentences[key], values);

  explain({ code, sentence, values, cause }: Problem): string {
    const inner = cause ? { cause: this.explain(cause as Problem) } : undefined;
    return fill(this.replacements[code] ?? sentence, { ...values, ...inner });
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
}
