import { shapesOf } from './picture.js';
import type { Look } from './scene.js';

/** Turns a colour's name into what the page's styles make of it. */
export type Palette = (name: string) => string;

export function scratchCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function drawSprite(
  look: Look,
  side: number,
  palette: Palette,
  font: string,
): HTMLCanvasElement {
  const pen = scratchCanvas(side, side);
  pen.scale(side / 24, side / 24);
  pen.lineCap = pen.lineJoin = 'round';
  pen.textAlign = 'center';
  for (const [path, colour, width] of shapesOf(look)) {
    pen.fillStyle = pen.strokeStyle = palette(colour);
    pen.lineWidth = width ?? 1;
    pen[width ? 'stroke' : 'fill'](new Path2D(path));
  }
  for (const [text, colour, x, y, size] of look.letters ?? []) {
    pen.fillStyle = palette(colour);
    pen.font = `bold ${size}px ${font}`;
    pen.fillText(text, x, y);
  }
  return pen.canvas;
}

/** Each look as one pixel. The browser does the parsing, so any CSS colour works. */
export function dotColours(looks: readonly Look[], palette: Palette): Uint32Array {
  const pen = scratchCanvas(looks.length, 1);
  looks.forEach((look, index) => {
    pen.fillStyle = palette(look.dot ?? look.ground ?? 'surface');
    pen.fillRect(index, 0, 1, 1);
  });
  return new Uint32Array(pen.getImageData(0, 0, looks.length, 1).data.buffer);
}
