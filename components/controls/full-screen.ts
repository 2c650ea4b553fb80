import { nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { EXPAND } from './icons.js';

export const isFullScreen = (element: Element): boolean =>
  document.fullscreenEnabled && element.matches(':fullscreen');

export function fullScreenButton(host: Element, label: string): TemplateResult | typeof nothing {
  if (!document.fullscreenEnabled) return nothing;
  const toggle = (): void => {
    const request = isFullScreen(host) ? document.exitFullscreen() : host.requestFullscreen();
    // A browser may refuse, and there is then nothing more to do.
    request.catch(() => {});
  };
  return button(label, toggle, { icon: EXPAND });
}
