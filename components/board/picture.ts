import { html, svg, type TemplateResult } from 'lit';
import { type Look, type Shape, SQUARE } from './scene.js';

export function shapesOf({ ground, shapes }: Look): readonly Shape[] {
  return ground ? [[SQUARE, ground], ...shapes] : shapes;
}

/** The ground is a shape, not a background, so that it is printed too. */
export function picture(look: Look): TemplateResult {
  const paint = (colour: string): string => `var(--_${colour})`;
  return html`<svg class="picture ${look.name}" viewBox="0 0 24 24" aria-hidden="true">
    ${shapesOf(look).map(
      ([path, colour, width]) =>
        svg`<path d=${path} fill=${width ? 'none' : paint(colour)} stroke=${paint(colour)} stroke-width=${width ?? 0}></path>`,
    )}${look.letters?.map(
      ([text, colour, x, y, size]) =>
        svg`<text x=${x} y=${y} font-size=${size} fill=${paint(colour)}>${text}</text>`,
    )}
  </svg>`;
}
