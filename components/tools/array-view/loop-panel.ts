import { html, type LitElement, type TemplateResult } from 'lit';
import { clamp, type Point, pointOf, type Size } from '../../../models/core/grid.js';
import { type Language, LANGUAGES, type Loop } from '../../../models/teaching/lesson.js';
import type { Say } from '../../base/voice.js';
import { Playback } from '../../controllers/playback.js';
import { button } from '../../controls/button.js';
import { slider } from '../../controls/fields.js';
import { ARROWS, PAUSE, PLAY } from '../../controls/icons.js';
import type { ArrayMessage } from './messages.js';

const CELLS_PER_SECOND = 3;
const [OUTER_LINE, BODY_LINE] = [0, 2];

export const renderFacts = (facts: readonly string[]): TemplateResult =>
  html`<p class="facts row" translate="no">${facts.map((fact) => html`<code>${fact}</code> `)}</p>`;

/** The code of a loop, and the controls that step through it. The marked cell is where it has got to. */
export class LoopPanel {
  readonly #playback: Playback;
  #language: Language = 'Java';

  constructor(
    readonly host: LitElement,
    readonly say: Say<ArrayMessage>,
    readonly marker: { get(): Point; set(cell: Point): void; announce(): void },
  ) {
    this.#playback = new Playback(host, CELLS_PER_SECOND);
  }

  stop(): void {
    this.#playback.stop();
  }

  renderControls(board: Size): TemplateResult {
    const { say, marker } = this;
    const total = board.rows * board.cols;
    const now = (): number => marker.get()[0] * board.cols + marker.get()[1];
    const goTo = (step: number): void => marker.set(pointOf(board, clamp(step, 0, total - 1)));
    const stepTo = (step: number): void => {
      this.stop();
      goTo(step);
      marker.announce();
    };
    const { isPlaying } = this.#playback;
    const togglePlay = (): void => {
      if (isPlaying) return stepTo(now());
      if (now() === total - 1) goTo(0);
      this.#playback.start(() => {
        goTo(now() + 1);
        return now() < total - 1;
      });
    };
    return html`<div class="row">
      ${button(say('loopBack'), () => stepTo(now() - 1), { icon: ARROWS[0], off: !now() })}
      ${button(say('loopNext'), () => stepTo(now() + 1), { primary: true, off: now() === total - 1 })}
      ${button(say(isPlaying ? 'loopPause' : 'loopPlay'), togglePlay, { icon: isPlaying ? PAUSE : PLAY })}
      ${slider(say('loopProgress'), now(), { max: total - 1, spoken: say('loopPlace', { done: now() + 1, total }) }, stepTo)}
    </div>`;
  }

  renderCode(loop: Loop): TemplateResult {
    const cell = this.marker.get();
    const isAt = (line: number): boolean => line === BODY_LINE || (line === OUTER_LINE && !cell[1]);
    const choose = (language: Language): void => {
      this.#language = language;
      this.host.requestUpdate();
    };
    const lines = loop.code[this.#language].map(
      (text, line) => html`<span class=${isAt(line) ? 'at' : ''}>${text}</span>`,
    );
    return html`<div class="loop" part="loop">
      <div class="row">
        ${renderFacts(loop.variablesAt(cell))}
        <div class="row languages" role="group" aria-label=${this.say('language')}>
          ${LANGUAGES.map((name) => button(name, () => choose(name), { pressed: name === this.#language }))}
        </div>
      </div>
      <pre translate="no" role="region" tabindex="0" aria-label=${this.say('loopCode')}>
${lines}</pre>
    </div>`;
  }
}
