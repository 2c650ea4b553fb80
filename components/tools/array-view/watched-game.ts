import type { Point } from '../../../models/core/grid.js';
import { attempt, excerpt, Problem } from '../../../models/core/problem.js';
import { LESSONS, type ShownGame } from '../../../models/teaching/games/lessons.js';
import type { Lesson, LessonSettings } from '../../../models/teaching/lesson.js';
import { findGame, findNamed } from '../../base/find-game.js';
import type { GridplayElement, SyncedController } from '../../base/gridplay-element.js';
import type { BoardCell } from '../../shell/events.js';
import { viewProblem } from './messages.js';

/** A game from an earlier release has no `pointedCell`, and takes no notice of `markedCell`. */
interface GameElement extends HTMLElement, ShownGame {
  markedCell?: BoardCell | null;
  readonly pointedCell?: BoardCell | null;
}

/** A lesson that takes longer than this to make is not made on every step of a playback. */
const QUICK_MS = 15;
const PAUSE_PER_COST = 5;

/** Finds the game that an element's `for` names, and keeps a lesson in step with it. */
export class WatchedGame implements SyncedController {
  game?: GameElement;
  lesson?: Lesson;
  #root?: Node;
  #madeFor?: string;
  #cost = 0;
  #timer?: number;

  constructor(
    readonly host: GridplayElement & { for?: string | null },
    readonly rules: {
      settings(): LessonSettings;
      /** The game has changed, or is another. */
      onLesson(before: Lesson | undefined): void;
      onPoint(cell: Point): void;
    },
  ) {
    host.addController(this);
    host.errors.watch(
      () => [this.#isMissing && host.for, this.#isMissing],
      () => {
        if (this.#isMissing) throw viewProblem('noGameToShow', { found: excerpt(host.for ?? '') });
      },
    );
  }

  get setting(): keyof LessonSettings | undefined {
    return LESSONS[this.game?.localName ?? '']?.setting;
  }

  /** Rings a cell on the game's board. */
  mark([row, col]: Point): void {
    const { game } = this;
    const isMarked = game?.markedCell?.row === row && game.markedCell.col === col;
    if (game && !isMarked) game.markedCell = { row, col };
  }

  hostConnected(): void {
    this.#root = this.host.getRootNode();
    this.#root.addEventListener('game-change', this.#onChange);
    document.addEventListener('DOMContentLoaded', this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#root?.removeEventListener('game-change', this.#onChange);
    document.removeEventListener('DOMContentLoaded', this.#refresh);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#watch(undefined);
  }

  hostSync(): void {
    const found = this.host.isConnected ? findGame(this.host, this.host.for) : undefined;
    const game = found && LESSONS[found.localName] ? (found as Element as GameElement) : undefined;
    if (game !== this.game) this.#watch(game);
  }

  hostUpdate(): void {
    const settings = this.rules.settings();
    if (this.#madeFor === JSON.stringify(settings)) return;
    const { game, lesson } = this;
    const start = performance.now();
    // A game from a later release may save in a form that this one cannot open.
    const made = attempt(() =>
      game?.state ? LESSONS[game.localName]?.lessonOf(game, settings) : undefined,
    );
    this.lesson = made instanceof Problem ? undefined : made;
    this.#cost = performance.now() - start;
    this.#madeFor = JSON.stringify(settings);
    this.rules.onLesson(lesson);
  }

  /** A game that is further down the page, or whose script is still to run, is not missing. */
  get #isMissing(): boolean {
    const { host } = this;
    if (!host.isConnected || document.readyState === 'loading') return false;
    return !LESSONS[findNamed(host, host.for)?.localName ?? ''];
  }

  #watch(game: GameElement | undefined): void {
    this.game?.removeEventListener('game-point', this.#onPoint);
    if (this.game) this.game.markedCell = null;
    this.game = game;
    game?.addEventListener('game-point', this.#onPoint);
    this.#madeFor = undefined;
  }

  readonly #onPoint = (event: Event): void => {
    const { row, col } = (event as CustomEvent<BoardCell>).detail;
    this.rules.onPoint([row, col]);
  };

  readonly #refresh = (): void => {
    this.#timer = undefined;
    this.#madeFor = undefined;
    this.host.requestUpdate();
  };

  readonly #onChange = ({ target }: Event): void => {
    if (this.game && target !== this.game && this.game.isConnected) return;
    if (this.#cost < QUICK_MS) this.#refresh();
    else this.#timer ??= window.setTimeout(this.#refresh, this.#cost * PAUSE_PER_COST);
  };
}
