import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import type { Voice } from '../base/voice.js';
import { linkTo } from '../controllers/links.js';
import { LONGEST_SHOWN } from './fields.js';
import { download } from './files.js';
import type { exportMessages } from './messages.js';

/** Hands text to the user by clipboard or download or, where a host blocks those, on screen. */
export class Exporter {
  #note = '';
  #text = '';

  constructor(
    readonly host: LitElement,
    readonly voice: Pick<Voice<keyof typeof exportMessages>, 'say' | 'announce'>,
  ) {}

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell(this.voice.say('copied'));
    } catch {
      await this.#show(text);
    }
  }

  async copyLink(code: string, page?: string | null): Promise<void> {
    const link = linkTo(this.host, code, page);
    if (link) await this.copy(link);
    else this.tell(this.voice.say('tooLargeForLink'));
  }

  download(name: string, text: string): void {
    download(name, text);
    // A sandboxed frame drops a download without a sign, so any frame also shows the text.
    if (window !== top && text.length < LONGEST_SHOWN) void this.#show(text);
  }

  tell(note: string): void {
    this.#text = '';
    this.#note = note;
    this.voice.announce(note);
  }

  clear(): void {
    this.#note = this.#text = '';
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#text) return this.#note ? html`<p class="wide">${this.#note}</p>` : nothing;
    return html`<label class="wide"
      ><span>${this.voice.say('copyByHand')}</span
      ><textarea class="exported" readonly .value=${this.#text}></textarea>
    </label>`;
  }

  async #show(text: string): Promise<void> {
    this.#text = text;
    this.host.requestUpdate();
    await this.host.updateComplete;
    const box = this.host.renderRoot.querySelector<HTMLTextAreaElement>('.exported');
    box?.focus();
    box?.select();
  }
}
