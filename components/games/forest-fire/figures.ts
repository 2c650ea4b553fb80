import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../../models/core/grid.js';
import type { Forest } from '../../../models/games/forest-fire/forest.js';
import type { FireState } from '../../../models/games/forest-fire/playthrough.js';
import type { Say } from '../../base/voice.js';
import { picture } from '../../board/picture.js';
import type { FireMessage } from './messages.js';
import { FIRE_LOOKS } from './pictures.js';

const LEGEND = [
  ['step'],
  ['live', 1, 2],
  ['burning', 3],
  ['burned', 5],
  ['burnedType1'],
  ['burnedType2'],
] as const;
const SERIES = ['live', 'burning', 'burned'] as const;
const MOST_POINTS = 150;

/** The legend doubles as the counts. */
export function renderCounts(state: FireState, say: Say<FireMessage>): TemplateResult {
  return html`<ul class="counts" part="counts">
    ${LEGEND.map(([name, ...looks]) => html`<li>${looks.map((look) => picture(FIRE_LOOKS[look]))}<span>${say(name, { ...state })} </span></li>`)}
  </ul>`;
}

/** The lines differ in their dashes as well as their colours. */
export function renderChart(forest: Forest, say: Say<FireMessage>): TemplateResult {
  const { step, trees } = forest;
  const gaps = Math.min(step, MOST_POINTS) || 1;
  const samples = range(gaps + 1, (index) => forest.counts(Math.round((index * step) / gaps)));
  const line = (name: (typeof SERIES)[number]): string =>
    `M${samples.map((counts, index) => `${2 + (index * 296) / gaps} ${88 - (86 * counts[name]) / (trees || 1)}`).join(' ')}`;
  return html`<div class="chart wide" part="chart">
    <svg viewBox="0 0 300 90" role="img" aria-label=${say('chart', { step })}>
      ${SERIES.map((name) => svg`<path class=${name} d=${line(name)}></path>`)}
    </svg>
    <p class="row">
      ${SERIES.map(
        (name) =>
          html`<span
            ><svg viewBox="0 0 24 8" aria-hidden="true">
              <path class=${name} d="M0 4h24"></path>
            </svg>
            ${say(name, { ...samples[gaps] })}</span
          >`,
      )}
    </p>
  </div>`;
}
