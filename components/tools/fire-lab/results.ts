import type { TemplateResult } from 'lit';
import {
  byDensity,
  type Estimate,
  halfCrossingDensity,
  type LabRow,
} from '../../../models/games/forest-fire/lab/statistics.js';
import { MEASURES } from '../../../models/games/forest-fire/lab/trial.js';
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

export function renderTable(
  rows: readonly LabRow[],
  say: Say<LabMessage>,
  open: (density: number) => void,
): TemplateResult {
  const spell = ({ mean, low, high }: Estimate): string => {
    const places = high < 10 ? 3 : high < 1000 ? 1 : 0;
    return say('estimate', {
      mean: mean.toFixed(places),
      low: low.toFixed(places),
      high: high.toFixed(places),
    });
  };
  return table(
    say('table'),
    (['density', 'trialsDone', ...MEASURES, 'forest'] as const).map((name) => say(name)),
    byDensity(rows).map((row) => [
      row.density,
      row.trials,
      ...MEASURES.map((measure) => spell(row[measure])),
      button(say('openForest', { density: row.density }), () => open(row.density)),
    ]),
  );
}
