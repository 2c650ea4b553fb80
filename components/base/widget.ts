import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { attempt, excerpt, Problem } from '../../models/core/problem.js';
import { choice } from '../../models/core/settings.js';
import { button } from '../controls/controls.js';
import { readText } from '../controls/files.js';
import { CLOSE } from '../controls/icons.js';
import { shieldKeys } from '../controls/keys.js';
import { parseJson } from './attributes.js';
import { pageProblem, type widgetMessages } from './messages.js';
import { type Say, Voice } from './voice.js';

type WidgetMessage = keyof typeof widgetMessages;

/**
 * What every Gridplay element shares: its frame, its words, and how it reports bad input.
 *
 * @fires {CustomEvent<{ message: string }>} game-error - A set-up, file or save code was refused.
 * @csspart frame - The whole widget.
 * @csspart button - Every button.
 * @csspart error - The message about refused input.
 */
export abstract class Widget<Key extends string> extends LitElement {
  /** `light` or `dark`. Default: the host page's `color-scheme`. */
  @property() theme?: 'light' | 'dark' | null;

  /** JSON, or an object as a property, that replaces any of the element's words. */
  @property({ converter: parseJson }) messages?:
    Partial<Record<Key | WidgetMessage, string>> | string | null;

  protected readonly voice: Voice<Key | WidgetMessage>;
  protected readonly say: Say<Key | WidgetMessage>;
  #problem?: Problem;
  #optionProblem?: Problem;
  #shown?: Problem;
  #seenOptions?: unknown[];
  #updating = false;

  constructor(sentences: Record<Key | WidgetMessage, string>) {
    super();
    this.voice = new Voice(this, sentences);
    this.say = this.voice.say;
  }

  /** The message for the last refused set-up, file or save code, or `null` after a good one. */
  get error(): string | null {
    this.sync();
    const problem = this.#problem ?? this.#optionProblem;
    return problem ? this.voice.explain(problem) : null;
  }

  /** Focuses the board, or the main input where there is no board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.#updating) this.performUpdate();
    const find = (selector: string) => this.shadowRoot?.querySelector<HTMLElement>(selector);
    (find('.home') ?? find('input, textarea, button'))?.focus(options);
  }

  /** Applies whatever has been set since the last look. Every public member starts here. */
  protected sync(): void {
    // Lit hands over properties that were set before the element was defined on its first update.
    if (!this.hasUpdated && this.isConnected && !this.#updating) this.performUpdate();
    const options = this.options();
    if (this.#seenOptions?.every((seen, index) => Object.is(seen, options[index]))) return;
    this.#seenOptions = options;
    if (this.#shown === this.#optionProblem) this.#shown = undefined;
    this.#optionProblem = attempt(() => this.checkOptions()) ?? undefined;
    if (this.#optionProblem) this.#report(this.#optionProblem);
  }

  /** The properties that change how things look, and that `checkOptions` checks. */
  protected options(): unknown[] {
    return [this.theme, this.messages];
  }

  protected checkOptions(): void {
    const { messages } = this;
    const table = (typeof messages === 'string' ? parseJson(messages) : messages) ?? {};
    const isTable = typeof table === 'object' && !Array.isArray(table);
    if (!isTable || Object.values(table).some((words) => typeof words !== 'string')) {
      throw pageProblem('notMessages', { found: excerpt(isTable ? JSON.stringify(table) : table) });
    }
    this.voice.replacements = table;
    choice('theme', this.theme, ['light', 'dark']);
  }

  /** Does work that may refuse its input. Returns whether it went through. */
  protected guard(work: () => unknown): boolean {
    const outcome = attempt(work);
    const problem = outcome instanceof Problem ? outcome : undefined;
    if (this.#shown === this.#problem) this.#shown = undefined;
    this.#problem = problem;
    this.requestUpdate();
    if (problem) this.#report(problem);
    return !problem;
  }

  /** Reads a picked or dropped file, or reports why it cannot be read. */
  protected async readFile([file]: Iterable<File>, use: (text: string) => unknown): Promise<void> {
    const text = file && (await readText(file));
    if (typeof text === 'string') use(text);
    else this.guard(() => text);
  }

  protected dismissError(): void {
    this.#shown = undefined;
    this.requestUpdate();
  }

  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** A button that mends the problem, where there is one. */
  protected renderRemedy?(problem: Problem): unknown;

  protected renderError(): TemplateResult | typeof nothing {
    const problem = this.#shown;
    if (!problem) return nothing;
    return html`<div class="error" part="error">
      <p role="alert">${this.voice.explain(problem)}</p>
      ${this.renderRemedy?.(problem)}
      ${button(this.say('dismiss'), () => this.dismissError(), { icon: CLOSE })}
    </div>`;
  }

  protected abstract renderContent(): unknown;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    shieldKeys(root);
    return root;
  }

  protected override performUpdate(): void {
    this.#updating = true;
    try {
      super.performUpdate();
    } finally {
      this.#updating = false;
    }
  }

  protected override willUpdate(): void {
    this.sync();
  }

  /** When a new screen takes away the focused control, focus stays in the widget. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) queueMicrotask(() => this.focus({ preventScroll: true }));
  }

  protected override render(): TemplateResult {
    const theme = String(this.theme).trim().toLowerCase();
    return html`<div class="frame" part="frame" data-theme=${theme}>
      ${this.renderContent()}${this.voice.render()}
    </div>`;
  }

  #report(problem: Problem): void {
    this.#shown = problem;
    this.requestUpdate();
    this.emit('game-error', { message: this.voice.explain(problem) });
  }
}
