import { html, type LitElement, type TemplateResult } from 'lit';
import { paint } from './picture.js';

/**
 * A canvas cannot use custom properties, so it reads its colours from these hidden swatches. Their
 * styles give them a transition, whose end tells of any change.
 */
export function renderSwatches(names: readonly string[]): TemplateResult[] {
  return names.map((name) => html`<i id="colour-${name}" .style=${paint('color', name)}></i>`);
}

export function swatchColour(host: LitElement, name: string): string {
  return getComputedStyle(host.renderRoot.querySelector(`#colour-${name}`) ?? host).color;
}
