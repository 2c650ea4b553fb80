import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../base/voice.js';
import type { GameStorage } from '../controllers/game-storage.js';
import { button, type ButtonOptions } from './button.js';
import { CLOSE } from './icons.js';
import type { shareMessages } from './messages.js';

type KeptWork = Pick<GameStorage<never>, 'host' | 'warning' | 'hasEarlier' | 'goBack'>;
type Words = Say<keyof typeof shareMessages | 'dismiss'>;

/** The way back to replaced work, if there is any. A double click would go there and back. */
export function renderWayBack(
  storage: KeptWork,
  say: Words,
  look: ButtonOptions = {},
): TemplateResult | typeof nothing {
  if (!storage.hasEarlier) return nothing;
  return html`<span class="contents swaps"
    >${button(say('goBack'), () => storage.goBack(), look)}</span
  >`;
}

/** Says that work cannot be stored, until it is dismissed. */
export function renderStorageWarning(
  storage: KeptWork,
  say: Words,
  saveFile: () => void,
): TemplateResult | typeof nothing {
  if (storage.warning !== 'showing') return nothing;
  const dismiss = (): void => {
    storage.warning = 'told';
    storage.host.requestUpdate();
  };
  return html`<div class="error unkept" part="error">
    <p role="alert">${say('cannotStore')}</p>
    ${button(say('saveFile'), saveFile)} ${button(say('dismiss'), dismiss, { icon: CLOSE })}
  </div>`;
}
