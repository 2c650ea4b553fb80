import { html, nothing, type TemplateResult } from 'lit';
import { icon as drawIcon } from './icons.js';

export interface ButtonOptions {
  /** Shown in place of the label. */
  icon?: string;
  /** The button stays focusable, so that focus is not lost when it stops applying. */
  off?: boolean;
  primary?: boolean;
  pressed?: boolean;
  expanded?: boolean;
}

export function button(
  label: string,
  action: () => unknown,
  { icon, off, primary, pressed, expanded }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class=${icon ? 'square' : primary ? 'primary' : ''}
    title=${icon ? label : nothing}
    aria-label=${icon ? label : nothing}
    aria-disabled=${off || nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    @click=${() => off || action()}
  >
    ${icon ? drawIcon(icon) : label}
  </button>`;
}
