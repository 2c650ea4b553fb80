import { csv } from '../../../core/csv.js';
import { clamp } from '../../../core/grid.js';
import { RULE_NAMES } from '../options.js';
import type { FireSetup } from '../setup.js';
import { SWEEP_OPTIONS } from './sweep.js';
import type { Totals } from './totals.js';
import { type Measure, MEASURES } from './trial.js';

/** A mean with its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export interface LabRow extends Record<Measure, Estimate> {
  density: number;
  trials: number;
}

const Z = 1.959964;

/** Wilson's score interval, which keeps its width when all or none of the fires cross. */
export function estimateShare(hits: number, trials: number): Estimate {
  const centre = hits + Z ** 2 / 2;
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  const weight = trials + Z ** 2;
  return {
    mean: hits / trials,
    low: hits === 0 ? 0 : (centre - spread) / weight,
    high: hits === trials ? 1 : (centre + spread) / weight,
  };
}

/** Student's t for 95%: exact for few degrees of freedom, and a series in 1/df beyond. */
function studentT(df: number): number {
  return (
    [12.706, 4.303, 3.182, 2.776][df - 1] ?? Z + 2.3723 / df + 2.8225 / df ** 2 + 2.9 / df ** 3
  );
}

/**
 * A score interval for a count whose variance grows with its mean. With plenty of data it is
 * the usual t interval; near 0 it stays above 0, and keeps a width when nothing was seen.
 */
function estimateCount(sum: bigint, squares: bigint, trials: number, most: number): Estimate {
  const mean = Number(sum) / trials;
  if (trials < 2) return { mean, low: 0, high: most };
  const variance = Number(BigInt(trials) * squares - sum * sum) / trials / (trials - 1);
  const t = studentT(trials - 1);
  const shift = (t ** 2 * (mean ? variance / mean : 1)) / (2 * trials);
  const spread = Math.sqrt((t ** 2 * variance) / trials + shift ** 2);
  return {
    mean,
    low: clamp(mean + shift - spread, 0, mean),
    high: clamp(mean + shift + spread, mean, most),
  };
}

export function summarise(
  { size, type1Fraction }: { size: number; type1Fraction: number },
  density: number,
  { trials, sums, squares }: Totals,
): LabRow {
  const count = (measure: Measure, share: number): Estimate => {
    const index = MEASURES.indexOf(measure);
    return estimateCount(sums[index], squares[index], trials, density * share ? size ** 2 : 0);
  };
  return {
    density,
    trials,
    burnedType1: count('burnedType1', type1Fraction),
    burnedType2: count('burnedType2', 1 - type1Fraction),
    crossed: estimateShare(Number(sums[MEASURES.indexOf('crossed')]), trials),
    clusters: count('clusters', type1Fraction),
  };
}

export function byDensity(rows: readonly LabRow[]): LabRow[] {
  return [...rows].sort((a, b) => a.density - b.density);
}

/** Where the line through the `crossed` shares first passes one half, if it does. */
export function halfCrossingDensity(unsorted: readonly LabRow[]): number | undefined {
  const rows = byDensity(unsorted);
  const index = rows.findIndex(({ crossed }) => crossed.mean >= 0.5);
  if (index < 1) return rows[index]?.crossed.mean === 0.5 ? rows[index].density : undefined;
  const [below, above] = [rows[index - 1], rows[index]];
  const share = (0.5 - below.crossed.mean) / (above.crossed.mean - below.crossed.mean);
  return below.density + share * (above.density - below.density);
}

/** Each row ends with the settings, under the names of their attributes, so that the run can be repeated. */
export function rowsCsv(rows: readonly LabRow[], fire: FireSetup): string {
  const settings = ['seed', 'size', 'type1Fraction', 'ignition', ...RULE_NAMES] as const;
  const parts = ['mean', 'low', 'high'] as const;
  return csv([
    [
      'density',
      'trials',
      ...MEASURES.flatMap((measure) => parts.map((part) => `${measure}_${part}`)),
      ...settings.map((name) => SWEEP_OPTIONS[name].attribute),
    ],
    ...byDensity(rows).map((row) => [
      row.density,
      row.trials,
      ...MEASURES.flatMap((measure) => parts.map((part) => row[measure][part])),
      ...settings.map((name) => fire[name]),
    ]),
  ]);
}
