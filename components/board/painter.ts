import type { Camera } from './camera.js';
import type { Scene } from './scene.js';
import { dotColours, drawSprite, type Palette, scratchCanvas } from './sprites.js';

/** In CSS pixels. Smaller cells are plain dots. */
const SMALLEST_PICTURE = 10;
const UNPAINTED = 255;

/**
 * Paints one view of a board, and from then on only the tiles that change. A tile is a cell or,
 * when cells are smaller than a pixel, a square of them. A new view needs a new painter.
 */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  /** Cells along a tile's side, and that side in device pixels. */
  readonly #stride: number;
  readonly #side: number;
  /** The first tile in view, how many there are, and where they begin in device pixels. */
  readonly #firstRow: number;
  readonly #firstCol: number;
  readonly #rows: number;
  readonly #cols: number;
  readonly #left: number;
  readonly #top: number;
  readonly #shown: Uint8Array;
  readonly #sprites: HTMLCanvasElement[] = [];
  readonly #dots?: {
    pen: CanvasRenderingContext2D;
    image: ImageData;
    pixels: Uint32Array;
    colours: Uint32Array;
  };
  /** The tiles that this paint has changed, as first and last row and column. */
  #dirty = new Int32Array(4);
  #isFresh = true;

  constructor(
    canvas: HTMLCanvasElement,
    scene: Scene,
    camera: Camera,
    readonly palette: Palette,
  ) {
    const ratio = devicePixelRatio;
    canvas.width = Math.round(camera.width * ratio);
    canvas.height = Math.round(camera.height * ratio);
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    const stride = Math.ceil(1 / (camera.scale * ratio));
    const side = camera.scale * ratio * stride;
    this.#stride = stride;
    this.#side = side;
    const span = (edge: number, room: number, cells: number): [number, number, number] => {
      const first = Math.max(0, Math.floor((-edge * ratio) / side));
      const end = Math.min(Math.ceil(cells / stride), Math.ceil((room - edge * ratio) / side));
      return [first, Math.max(1, end - first), edge * ratio + first * side];
    };
    [this.#firstRow, this.#rows, this.#top] = span(camera.top, canvas.height, scene.rows);
    [this.#firstCol, this.#cols, this.#left] = span(camera.left, canvas.width, scene.cols);
    this.#shown = new Uint8Array(this.#rows * this.#cols).fill(UNPAINTED);
    if (camera.scale < SMALLEST_PICTURE) {
      const image = new ImageData(this.#cols, this.#rows);
      this.#pen.imageSmoothingEnabled = false;
      this.#dots = {
        pen: scratchCanvas(this.#cols, this.#rows),
        image,
        pixels: new Uint32Array(image.data.buffer),
        colours: dotColours(scene.looks, palette),
      };
    }
  }

  paint(scene: Scene): void {
    const stride = this.#stride;
    this.#dirty.set([this.#rows, this.#cols, -1, -1]);
    const touch = (row: number, col: number): void => {
      const y = Math.floor(row / stride) - this.#firstRow;
      const x = Math.floor(col / stride) - this.#firstCol;
      if (y < 0 || x < 0 || y >= this.#rows || x >= this.#cols) return;
      const look = scene.lookAt(row, col);
      const shows = stride === 1 || scene.looks[look].vivid;
      this.#set(
        scene,
        y,
        x,
        shows ? look : scene.lookAt(row - (row % stride), col - (col % stride)),
      );
    };
    if (!scene.visitChanges?.(touch) || this.#isFresh) {
      for (let y = 0; y < this.#rows; y++) this.#paintRow(scene, y);
      // Sampling would miss most of a thin line of flames.
      if (stride > 1) scene.visitChanges?.(touch);
      if (scene.player) touch(...scene.player);
    }
    this.#isFresh = false;
    this.#showDots();
  }

  #paintRow(scene: Scene, y: number): void {
    const stride = this.#stride;
    const row = (this.#firstRow + y) * stride;
    for (let x = 0; x < this.#cols; x++) {
      this.#set(scene, y, x, scene.lookAt(row, (this.#firstCol + x) * stride));
    }
  }

  #set(scene: Scene, y: number, x: number, look: number): void {
    const tile = y * this.#cols + x;
    if (this.#shown[tile] === look) return;
    this.#shown[tile] = look;
    const dots = this.#dots;
    if (!dots) return this.#drawPicture(scene, y, x, look);
    dots.pixels[tile] = dots.colours[look];
    const dirty = this.#dirty;
    if (y < dirty[0]) dirty[0] = y;
    if (x < dirty[1]) dirty[1] = x;
    if (y > dirty[2]) dirty[2] = y;
    if (x > dirty[3]) dirty[3] = x;
  }

  #drawPicture(scene: Scene, y: number, x: number, look: number): void {
    const pen = this.#pen;
    this.#sprites[look] ??= drawSprite(
      scene.looks[look],
      Math.ceil(this.#side),
      this.palette,
      getComputedStyle(pen.canvas).fontFamily,
    );
    pen.drawImage(this.#sprites[look], ...this.#box(y, x, 1, 1));
  }

  #showDots(): void {
    const [y, x, lastY, lastX] = this.#dirty;
    if (!this.#dots || lastY < 0) return;
    const { pen: scratch, image } = this.#dots;
    scratch.putImageData(image, 0, 0, x, y, lastX - x + 1, lastY - y + 1);
    // Under a clip, Safari gives a pixel that lies between two dots now to one and now to the other.
    this.#pen.drawImage(scratch.canvas, ...this.#box(0, 0, this.#rows, this.#cols));
  }

  /** In whole device pixels, so that tiles meet without seams. */
  #box(y: number, x: number, rows: number, cols: number): [number, number, number, number] {
    const at = (edge: number, tiles: number): number => Math.round(edge + tiles * this.#side);
    const [left, top] = [at(this.#left, x), at(this.#top, y)];
    return [left, top, at(this.#left, x + cols) - left, at(this.#top, y + rows) - top];
  }
}
