import { html, type TemplateResult } from 'lit';

/** Strokes in a 24-unit square, like every picture here. In the order left, right, up, down. */
export const ARROWS = [
  'M18 12H6m5-5-5 5 5 5',
  'M6 12h12m-5-5 5 5-5 5',
  'M12 18V6m-5 5 5-5 5 5',
  'M12 6v12m-5-5 5 5 5-5',
];
export const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2';
export const REDO = 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h2';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M8 5v14m8-14v14';
export const MENU = 'M4 6h16M4 12h16M4 18h16';
export const EXPAND = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const CLOSE = 'm7 7 10 10M17 7 7 17';
export const ZOOM_OUT = 'M3 10a7 7 0 0 0 14 0 7 7 0 0 0-14 0m12 5 6 6M7 10h6';
export const ZOOM_IN = `${ZOOM_OUT}M10 7v6`;
export const FIT = 'M4 4h16v16H4zm0 8h16m-8-8v16';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path}></path>
  </svg>`;
}
