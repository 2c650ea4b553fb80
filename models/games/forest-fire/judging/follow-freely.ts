import type { FireCounts } from '../forest.js';
import { type FireMove, type Followed, isClick, Run, type Start, Tracker } from './run.js';
import type { ShownForest } from './shown-forest.js';

/** Without the input, any number of steps may lie between two boards. */
export function followFreely(
  forest: readonly ShownForest[],
  start: Start,
  echoAbove: (shown: ShownForest) => FireMove[],
): Followed {
  const run = new Run(start);
  const tracker = new Tracker(forest, run);
  const unlit = run.moment;
  while (tracker.moments.length < forest.length - 1 && tracker.take(unlit));
  run.light(start.ignition);

  for (let shown = tracker.next; shown; shown = tracker.next) {
    const echo = echoAbove(shown);
    const hasEcho =
      echo.filter((move) => (isClick(move) ? run.click(move) : run.advance(move))).length > 0;
    const now = run.moment;
    const isLone = forest.length === 1;
    if (!isLone && tracker.take(now)) continue;
    // A first board that has no ashes yet is the start, and one with no fire left is the end.
    const isStart = !isLone && !shown.burned && !tracker.moments.some(({ moves }) => moves);
    run.advance(shown.burning && !isLone ? 1 : Infinity);
    const likeliest = run.moment;
    if (tracker.take(likeliest)) continue;
    const isBehind = (counts: FireCounts): boolean =>
      counts.burned < shown.burned || counts.burned + counts.burning < shown.lit;
    while (isBehind(run.fire.counts()) && run.advance(1));
    if (tracker.take(run.moment)) continue;
    if (hasEcho && shown.burning) return tracker.blame(now);

    return tracker.blame(isStart ? (shown.lit ? now : unlit) : likeliest);
  }
  return tracker.end();
}
