import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { contains, type Point } from '../../../models/core/grid.js';
import { defaultsOf, type OptionProperties } from '../../../models/core/options.js';
import type { Lesson, Loop, Pane } from '../../../models/teaching/lesson.js';
import { propertiesFor } from '../../base/attributes.js';
import { GridplayElement } from '../../base/gridplay-element.js';
import { button } from '../../controls/button.js';
import { checkbox } from '../../controls/fields.js';
import { LoopPanel, renderFacts } from './loop-panel.js';
import { type ArrayMessage, arrayMessages } from './messages.js';
import { ARRAY_OPTIONS } from './options.js';
import { describe, renderPane, windowAround, worded } from './panes.js';
import { arrayStyles } from './styles.js';
import { WatchedGame } from './watched-game.js';

export interface ArrayView extends OptionProperties<typeof ARRAY_OPTIONS> {}

/**
 * Shows, beside a game, the arrays that a student's program would hold, and the loops over them.
 *
 * @csspart array - One array, file or printout, with its title.
 * @csspart loop - The code of a loop, with its variables.
 */
export class ArrayView extends GridplayElement<ArrayMessage> {
  static override properties = propertiesFor(ARRAY_OPTIONS);
  static override styles = arrayStyles;

  /** The id of the game to show. */
  @property() for?: string | null;

  /** A cell of the game's board. In a loop, it is where the loop has got to. */
  @state() private marked: Point = [0, 0];
  /** An index into the lesson's loops. Without one, the arrays are shown whole. */
  @state() private loopIndex?: number;
  @state() private isInPlace = false;
  @state() private isUncovered = false;

  #firstShown: Point = [0, 0];
  readonly #watched = new WatchedGame(this, {
    settings: () => ({ origin: this.#isFromTop ? 'top' : 'bottom', isInPlace: this.isInPlace }),
    onLesson: (before) => this.#takeLesson(before),
    onPoint: (cell) => this.#hover(cell),
  });
  readonly #loops = new LoopPanel(this, this.say, {
    get: () => this.marked,
    set: (cell) => (this.marked = cell),
    announce: () => this.voice.announce(this.#markedLabel),
  });

  constructor() {
    super(arrayMessages);
    Object.assign(this, defaultsOf(ARRAY_OPTIONS));
    this.errors.watch(
      () => [this.origin],
      () => ARRAY_OPTIONS.origin.check(this.origin),
    );
  }

  protected override updated(): void {
    if (this.#watched.lesson) this.#watched.mark(this.marked);
  }

  protected renderContent(): TemplateResult {
    const { lesson, game } = this.#watched;
    const waiting = this.error ? nothing : html`<p class="note">${this.say('waitingForGame')}</p>`;
    return html`<div class="stack ${game?.localName ?? ''}">
      ${lesson ? this.#renderLesson(lesson) : waiting} ${this.errors.render()}
    </div>`;
  }

  get #isFromTop(): boolean {
    return String(this.origin).trim().toLowerCase() === 'top';
  }

  get #loop(): Loop | undefined {
    return this.#watched.lesson?.loops[this.loopIndex ?? -1];
  }

  /** The panes of the chosen topic, covered or not. */
  get #panes(): Pane[] {
    const names = this.#loop?.panes;
    return this.#watched.lesson?.panes.filter(({ name }) => names?.includes(name) ?? true) ?? [];
  }

  get #markedLabel(): string {
    const { marked, voice } = this;
    const facts = this.#loop?.variablesAt(marked) ?? this.#watched.lesson?.factsAt(marked) ?? [];
    const places = this.#panes.map((pane) =>
      this.#isCovered(pane) ? worded(pane.placeOf(marked), voice) : describe(pane, marked, voice),
    );
    return [...places, facts.join(', ')].join('; ');
  }

  #isCovered({ isSpoiler }: Pane): boolean {
    return !!isSpoiler && !this.isUncovered;
  }

  #takeLesson(before?: Lesson): void {
    const { lesson, game } = this.#watched;
    if (lesson?.secret !== before?.secret) this.isUncovered = false;
    if (!lesson) return this.#loops.stop();
    const isResized = lesson.rows !== before?.rows || lesson.cols !== before.cols;
    if (isResized) this.#loops.stop();
    // A cell that is being pointed at in the game stays marked through the move that is made there.
    const isPointedAt = !!game?.pointedCell && !lesson.followsPlayer;
    if (this.#loop) this.marked = isResized ? [0, 0] : this.marked;
    else if (isResized || (!isPointedAt && String(lesson.focus) !== String(before.focus)))
      this.marked = lesson.focus;
  }

  /** A passing pointer must not throw a loop off its place. */
  #hover(cell: Point): void {
    const { lesson } = this.#watched;
    const isNew = String(cell) !== String(this.marked);
    if (lesson && !this.#loop && isNew && contains(lesson, ...cell)) this.marked = cell;
  }

  #chooseTopic(lesson: Lesson, loopIndex?: number): void {
    this.#loops.stop();
    this.loopIndex = loopIndex;
    this.marked = loopIndex === undefined ? lesson.focus : [0, 0];
  }

  #renderLesson(lesson: Lesson): TemplateResult {
    const { say, voice, marked } = this;
    const loop = this.#loop;
    const topic = (title: string, index?: number): TemplateResult =>
      button(title, () => this.#chooseTopic(lesson, index), {
        pressed: lesson.loops[index ?? -1] === loop,
      });
    return html`<div class="row topics">
        <div class="row" role="group" aria-label=${say('topics')}>
          ${topic(say('topicArrays'))}
          ${lesson.loops.map(({ title }, index) => topic(voice.explain(title), index))}
        </div>
        ${this.#renderSwitch()}
      </div>
      <p class="idea">${voice.explain(lesson.idea)}</p>
      ${loop ? this.#loops.renderControls(lesson) : renderFacts(lesson.factsAt(marked))}
      <div class="panes">
        ${this.#renderPanes(lesson, loop)} ${loop ? this.#loops.renderCode(loop) : nothing}
      </div>`;
  }

  #renderSwitch(): unknown {
    const { say } = this;
    const { setting } = this.#watched;
    if (setting === 'origin')
      return checkbox(
        say('originTop'),
        this.#isFromTop,
        (on) => (this.origin = on ? 'top' : 'bottom'),
      );
    return setting && checkbox(say('inPlace'), this.isInPlace, (on) => (this.isInPlace = on));
  }

  #renderPanes(lesson: Lesson, loop?: Loop): unknown[] {
    const { say, voice, marked } = this;
    const window = windowAround(lesson, marked, this.#firstShown);
    this.#firstShown = window.first;
    const view = {
      window,
      marked,
      markedLabel: this.#markedLabel,
      moveTo: (cell: Point) => {
        this.#loops.stop();
        this.marked = cell;
      },
      hover: (cell: Point) => this.#hover(cell),
    };
    const pending = {
      has: ([row, col]: Point) => row > marked[0] || (row === marked[0] && col > marked[1]),
      valueAt: loop?.valueBefore,
    };
    const panes = this.#panes;
    const isPart = window.rows < lesson.rows || window.cols < lesson.cols;
    const side = (shown: readonly Pane[]): unknown =>
      shown.length
        ? html`<div class="panes">
            ${shown.map((pane) => renderPane(pane, pane.name === loop?.panes.at(-1) ? { ...view, pending } : view, voice))}
          </div>`
        : nothing;
    const spoilers = panes.filter(({ isSpoiler }) => isSpoiler);
    return [
      this.#renderCover(spoilers),
      side(this.isUncovered ? spoilers : []),
      side(panes.filter(({ isSpoiler }) => !isSpoiler)),
      isPart
        ? html`<p class="note wide">
            ${say('windowNote', { rows: lesson.rows, cols: lesson.cols })}
          </p>`
        : nothing,
    ];
  }

  /** The cover still names the marked cell, which gives nothing away. */
  #renderCover(spoilers: readonly Pane[]): unknown {
    const { say, isUncovered } = this;
    if (!spoilers.length) return nothing;
    const place = worded(spoilers[spoilers.length - 1].placeOf(this.marked), this.voice);
    return html`<div class="row wide cover">
      ${button(say(isUncovered ? 'cover' : 'uncover'), () => (this.isUncovered = !isUncovered))}
      ${isUncovered ? nothing : html`<code class="place" translate="no">${place}</code> <span class="note">${say('covered')}</span>`}
    </div>`;
  }
}
