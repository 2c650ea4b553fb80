/** The rules of one game. Every move is a console line, whatever device it came from. */
export interface Game {
  /**
   * Plays a line for at most `most` ticks, and returns how many it took; 0 refuses it.
   * A tick is the smallest change that a timeline can show. Only a Complete run takes several.
   */
  play(line: string, most: number): number;
  /** Takes back the last tick. */
  takeBack(): void;
}

export interface Move {
  readonly line: string;
  /** 0 for a refused line. */
  readonly ticks: number;
}

/** How many moves are played in full, and how many ticks of the next. */
export type Position = readonly [moves: number, ticks: number];

/** A list of moves, and a game that is kept at some point along it. */
export class History<G extends Game = Game> {
  readonly moves: Move[] = [];
  /** Ticks played up to the present point. */
  time = 0;
  /** Ticks in the whole list. */
  length = 0;
  #next = 0;
  #ticksIntoNext = 0;

  constructor(readonly game: G) {}

  get position(): Position {
    return [this.#next, this.#ticksIntoNext];
  }

  set position([moves, ticks]: Position) {
    this.seek(this.moves.slice(0, moves).reduce((time, move) => time + move.ticks, ticks));
    // Refusals take no time, so the time alone does not say how many of them have been seen.
    this.#next = moves;
  }

  /** The moves that led to the present point. */
  get played(): Move[] {
    const played = this.moves.slice(0, this.#next);
    const ticks = this.#ticksIntoNext;
    if (ticks) played.push({ line: this.moves[this.#next].line, ticks });
    return played;
  }

  /** The latest line, if it was refused. */
  get refused(): string | undefined {
    const latest: Move | undefined = this.moves[this.#next - 1];
    return latest?.ticks === 0 && !this.#ticksIntoNext ? latest.line : undefined;
  }

  /** Plays a line from the present point. An accepted one drops what could have been redone. */
  play(line: string, most = 1): number {
    const ticks = most > 0 ? this.game.play(line, most) : 0;
    this.#splitMove();
    if (ticks) {
      this.moves.length = this.#next;
      this.length = this.time += ticks;
    }
    this.moves.splice(this.#next++, 0, { line, ticks });
    return ticks;
  }

  /** Carries on the latest move, so that a move played in slices is still one undo. */
  extend(most: number): number {
    const latest = this.moves[this.#next - 1];
    const ticks = this.game.play(latest.line, most);
    this.moves[this.#next - 1] = { line: latest.line, ticks: latest.ticks + ticks };
    this.length = this.time += ticks;
    return ticks;
  }

  undo(): boolean {
    if (!this.time) return false;
    let ticks = this.#ticksIntoNext;
    for (let index = this.#next; !ticks;) ticks = this.moves[--index].ticks;
    this.seek(this.time - ticks);
    return true;
  }

  redo(): boolean {
    if (this.time === this.length) return false;
    let index = this.#next;
    while (!this.moves[index].ticks) index++;
    this.seek(this.time + this.moves[index].ticks - this.#ticksIntoNext);
    return true;
  }

  seek(time: number): void {
    for (; this.time > time; this.time--) {
      while (!this.#ticksIntoNext) this.#ticksIntoNext = this.moves[--this.#next].ticks;
      this.#ticksIntoNext--;
      this.game.takeBack();
    }
    for (; this.#next < this.moves.length; this.#next++) {
      const move = this.moves[this.#next];
      const ticks = Math.min(move.ticks - this.#ticksIntoNext, time - this.time);
      if (ticks) this.game.play(move.line, ticks);
      this.time += ticks;
      this.#ticksIntoNext += ticks;
      if (this.#ticksIntoNext < move.ticks) break;
      this.#ticksIntoNext = 0;
    }
  }

  /** Acting in the middle of a move makes two moves of it. */
  #splitMove(): void {
    const done = this.#ticksIntoNext;
    if (!done) return;
    const { line, ticks } = this.moves[this.#next];
    this.moves.splice(this.#next++, 1, { line, ticks: done }, { line, ticks: ticks - done });
    this.#ticksIntoNext = 0;
  }
}
