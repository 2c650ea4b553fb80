import type { TemplateResult } from 'lit';
import {
  byDensity,
  type Estimate,
  halfCrossingDensity,
  type LabRow,
} from '../../../models/games/forest-fire/lab/statistics.js';
import { type Measure, MEASURES } from '../../../models/games/forest-fire/lab/trial.js';
import { RULE_NAMES, RULE_OPTIONS } from '../../../models/games/forest-fire/options.js';
import type { FireSetup } from '../../../models/games/forest-fire/setup.js';
import type { Say } from '../../base/voice.js';
import { button } from '../../controls/button.js';
import { table } from '../../controls/table.js';
import type { LabMessage } from './messages.js';
import type { SweepRun } from './sweep-run.js';

const UNITS = [
  ['daysLeft', 86_400],
  ['hoursLeft', 3600],
  ['minutesLeft', 60],
  ['secondsLeft', 1],
] as const;

/** Empty for a wait too short to mention. */
export function timeLeft({ secondsLeft = 0 }: SweepRun, say: Say<LabMessage>): string {
  const unit = UNITS.find(([, seconds]) => secondsLeft >= seconds * 2);
  return unit
    ? say(unit[0], { count: Number(Math.round(secondsLeft / unit[1]).toPrecision(2)) })
    : '';
}

export function statusOf(run: SweepRun, say: Say<LabMessage>): string {
  const { done, total, rows } = run.schedule;
  if (run.isRunning) return `${say('running', { done, total })} ${timeLeft(run, say)}`;
  const density = halfCrossingDensity(rows)?.toFixed(4);
  const half = density ? say('half', { density }) : say('noHalf');
  return `${say(done < total ? 'cancelled' : 'finished', { done, total })} ${done ? half : ''}`;
}

/** It names each rule that is not the assignment's. */
export function curveName(number: number, fire: FireSetup, say: Say<LabMessage>): string {
  const { size, type1Fraction, ignition } = fire;
  const rules = RULE_NAMES.filter((name) => fire[name] !== RULE_OPTIONS[name].default).map((name) =>
    say('curveRule', { name: say(name), value: fire[name] }),
  );
  const name = say('curve', { number, size, type1Fraction, ignition: ignition.slice(0, 30) });
  return [name, ...rules].join(', ');
}

/** The decimal places that suit the largest of some estimates. */
function placesFor(estimates: readonly Estimate[]): number {
  const highest = Math.max(...estimates.map(({ high }) => high));
  return highest < 10 ? 3 : highest < 1000 ? 1 : 0;
}

const placesIn = (number: number): number => String(number).split('.')[1]?.length ?? 0;

function spell({ mean, low, high }: Estimate, places: number, say: Say<LabMessage>): string {
  return say('estimate', {
    mean: mean.toFixed(places),
    low: low.toFixed(places),
    high: high.toFixed(places),
  });
}

export function pointReadout(row: LabRow, measure: Measure, say: Say<LabMessage>): string {
  return say('point', {
    density: row.density,
    estimate: spell(row[measure], placesFor([row[measure]]), say),
  });
}

export function renderTable(
  rows: readonly LabRow[],
  say: Say<LabMessage>,
  open: (density: number) => void,
): TemplateResult {
  const places = MEASURES.map((measure) => placesFor(rows.map((row) => row[measure])));
  const densityPlaces = Math.max(...rows.map(({ density }) => placesIn(density)));
  return table(
    say('table'),
    (['density', 'trialsDone', ...MEASURES, 'forest'] as const).map((name) => say(name)),
    byDensity(rows).map((row) => [
      row.density.toFixed(densityPlaces),
      row.trials,
      ...MEASURES.map((measure, index) => spell(row[measure], places[index], say)),
      button(say('openForest', { density: row.density }), () => open(row.density)),
    ]),
  );
}
