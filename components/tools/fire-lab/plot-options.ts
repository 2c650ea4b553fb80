import type uPlot from 'uplot';
import type { LabRow } from '../../../models/games/forest-fire/lab/statistics.js';
import type { Measure } from '../../../models/games/forest-fire/lab/trial.js';

export interface Curve {
  readonly name: string;
  readonly rows: readonly LabRow[];
}

export interface Figure {
  /** The newest comes first. It alone shows its intervals. */
  readonly curves: readonly Curve[];
  readonly densities: readonly number[];
  readonly measure: Measure;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly description: string;
  /** A point's values, in words. */
  readout(row: LabRow): string;
}

/** One for each curve, so that colour is not all that tells them apart. */
export const DASHES = [[], [9, 5], [2, 4], [12, 4, 2, 4], [5, 9]];
export const COLOURS = [
  'text',
  'muted',
  'line',
  'band',
  ...DASHES.map((_, index) => `curve${index + 1}`),
];
const HEIGHT = 300;

/** The width of an axis with these figures, of which there are none before the first draw. */
function roomFor(figures: readonly string[] | null): number {
  return 22 + 9 * Math.max(1, ...(figures ?? []).map(({ length }) => length));
}

/** The threshold is the density at which the curve crosses this line. */
function drawHalf(chart: uPlot, colour: string): void {
  const { ctx: pen, bbox } = chart;
  const thickness = Math.round(1.5 * devicePixelRatio);
  pen.save();
  pen.fillStyle = colour;
  pen.fillRect(
    bbox.left,
    Math.round(chart.valToPos(0.5, 'y', true) - thickness / 2),
    bbox.width,
    thickness,
  );
  pen.restore();
}

/** A page keeps its first chart's callbacks for good, so these must not close over an element. */
export function plotOptions(
  { curves, measure, xLabel, yLabel }: Figure,
  width: number,
  colours: Record<string, string>,
  fontFamily: string,
): uPlot.Options {
  const font = `14px ${fontFamily}`;
  const rule = { stroke: colours.line, width: 1 };
  const axis = { font, labelFont: font, stroke: colours.text, grid: rule, ticks: rule };
  const edge = { width: 0, spanGaps: true, points: { show: false } };
  return {
    width,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_, low, high) => (low < high ? [low, high] : [0, 1]) },
      y: { range: (_, __, most) => [0, measure === 'crossed' ? 1 : most * 1.05 || 1] },
    },
    axes: [
      { ...axis, label: xLabel, size: 36 },
      { ...axis, label: yLabel, size: (_, figures) => roomFor(figures) },
    ],
    series: [
      {},
      edge,
      edge,
      ...curves.map((_, index) => {
        const stroke = colours[`curve${index + 1}`];
        const dash = DASHES[index].map((length) => length * devicePixelRatio);
        return {
          stroke,
          dash,
          width: 2,
          spanGaps: true,
          points: { show: !index, size: 7, fill: stroke },
        };
      }),
    ],
    hooks: { drawAxes: measure === 'crossed' ? [(chart) => drawHalf(chart, colours.muted)] : [] },
    bands: [{ series: [1, 2], fill: colours.band }],
  };
}
