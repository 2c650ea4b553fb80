import { html, nothing, svg, type TemplateResult } from 'lit';
import { type Look, type Scene, type Shape, SQUARE } from './scene.js';

/** The side of the square in which a look is drawn. */
export const UNIT = 24;

export function shapesOf({ ground, shapes }: Look): readonly Shape[] {
  return ground ? [[SQUARE, ground], ...shapes] : shapes;
}

/** A declaration for an inline style. It is important, or Dark Reader would make all colours alike. */
export function paint(property: string, colour: string): string {
  return `${property}:var(--_${colour})!important`;
}

/** The ground is a shape, not a background, so that it is printed too. */
function drawing(look: Look): TemplateResult {
  return svg`<g class=${look.name ?? nothing}>${shapesOf(look).map(
    ([path, colour, width]) =>
      svg`<path d=${path} stroke-width=${width ?? 0} .style=${paint(width ? 'stroke' : 'fill', colour)}></path>`,
  )}${look.letters?.map(
    ([text, colour, x, y, size]) =>
      svg`<text x=${x} y=${y} font-size=${size} .style=${paint('fill', colour)}>${text}</text>`,
  )}</g>`;
}

export function picture(look: Look): TemplateResult {
  return html`<svg class="picture" viewBox="0 0 24 24" aria-hidden="true">${drawing(look)}</svg>`;
}

type Mosaic = Pick<Scene, 'rows' | 'cols' | 'looks' | 'lookAt'>;

/** For each look that is in use, path data that covers its cells. */
function regionsOf({ rows, cols, lookAt }: Mosaic): (string | undefined)[] {
  const regions: string[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols;) {
      const [first, look] = [col, lookAt(row, col)];
      do col++;
      while (col < cols && lookAt(row, col) === look);
      regions[look] ??= '';
      regions[look] += `M${first * UNIT} ${row * UNIT}H${col * UNIT}v${UNIT}H${first * UNIT}z`;
    }
  }
  return regions;
}

/** A picture of a whole board. Each look is drawn once, as a pattern that fills its cells. */
export function mosaic(scene: Mosaic): TemplateResult {
  const regions = regionsOf(scene);
  const tiles = (look: Look, index: number): TemplateResult =>
    svg`<pattern id="look-${index}" width=${UNIT} height=${UNIT} patternUnits="userSpaceOnUse">${drawing(look)}</pattern>
      <path d=${regions[index]} shape-rendering="crispEdges" .style=${`fill:url(#look-${index})!important`}></path>`;
  return html`<svg
    class="picture mosaic"
    viewBox="0 0 ${scene.cols * UNIT} ${scene.rows * UNIT}"
    aria-hidden="true"
  >
    ${scene.looks.map((look, index) => (regions[index] ? tiles(look, index) : nothing))}
  </svg>`;
}
