import { html, nothing, type TemplateResult } from 'lit';
import type { GridplayElement } from '../../base/gridplay-element.js';
import { LONGEST_SHOWN } from '../../controls/fields.js';
import { textBox } from '../../controls/text-fields.js';
import type { CheckMessage } from './messages.js';

/** The box that holds a program's output. */
export class OutputBox {
  #text = '';

  constructor(readonly host: GridplayElement<CheckMessage>) {}

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    const { say } = this.host.voice;
    const { length } = this.text;
    const isLong = length > LONGEST_SHOWN;
    const box = textBox(say('output'), isLong ? '' : this.text, 8, (text) => (this.text = text));
    return html`<div class="output">${box}</div>
      ${isLong ? html`<p class="note">${say('longOutput', { length })}</p>` : nothing}`;
  }

  /** Lines count from 1. */
  selectLine(line: number): void {
    const box = this.host.renderRoot.querySelector<HTMLTextAreaElement>('.output textarea');
    if (!box) return;
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
  }
}
