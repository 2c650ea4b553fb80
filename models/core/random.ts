/**
 * The sfc32 generator, seeded from text. It lives here, not in a library, because a seed must
 * give the same game in every release and a forest needs its numbers a whole row at a time.
 */
export class Random {
  /** The state starts from the fractional digits of pi. */
  readonly #state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344);
  readonly #spare = new Uint32Array(16);
  #left = 0;

  /** The numbers tell apart the streams of one seed, such as its rounds. */
  constructor(seed: string, ...stream: number[]) {
    const state = this.#state;
    const text = `${stream.join()}:${seed}`;
    let carry = 0;
    for (let i = 0; i < text.length; i++) {
      for (let lane = 0; lane < 4; lane++) {
        carry = Math.imul((state[lane] ^ text.charCodeAt(i)) + carry, 0x9e3779b1);
        state[lane] = carry ^= carry >>> 15;
      }
    }
    // The first outputs of similar seeds are alike, so they are thrown away.
    this.fill(this.#spare);
  }

  fill(words: Uint32Array): void {
    const state = this.#state;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let i = 0; i < words.length; i++) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      words[i] = word;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    if (this.#left === 0) {
      this.fill(this.#spare);
      this.#left = this.#spare.length;
    }
    return this.#spare[--this.#left] / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }
}
