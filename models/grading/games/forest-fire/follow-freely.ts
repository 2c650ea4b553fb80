import { type Point, pointOf } from '../../../core/grid.js';
import { unclear } from '../../judge/findings.js';
import type { FireCounts } from '../../../games/forest-fire/forest.js';
import { ROLES } from './legend.js';
import { fireRemark } from './remarks.js';
import {
  type FireMove,
  type Followed,
  isClick,
  type Moment,
  FireRun,
  type Start,
  Tracker,
} from './run.js';
import type { ShownForest } from './shown-forest.js';

/** The one tree that a board has lit since a moment, if that is all that has changed. */
function soleClick(shown: ShownForest, { conditions }: Moment): Point | undefined {
  const changed = shown.roles.flatMap((role, cell) =>
    role === ROLES[conditions[cell]] ? [] : cell,
  );
  const [cell] = changed;
  const isClick =
    changed.length === 1 && shown.roles[cell] === 'burning' && [1, 2].includes(conditions[cell]);
  return isClick && shown.roles.length === conditions.length && shown.isRegular
    ? pointOf(shown.size, cell)
    : undefined;
}

/** A step lights just one tree too, while only long-burning ones are alight. */
function looksLikeStep(run: FireRun, shown: ShownForest): boolean {
  const trial = run.copy();
  trial.advance(1);
  return shown.shows(trial.moment.conditions, trial.fire);
}

/** Without the input, any number of steps may lie between two boards. */
export function followFreely(
  forest: readonly ShownForest[],
  start: Start,
  echoAbove: (shown: ShownForest) => FireMove[],
): Followed {
  const run = new FireRun(start);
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
    const click =
      isLone || !tracker.moments.some(({ moves }) => moves) ? undefined : soleClick(shown, now);
    // A first board that has no ashes yet is the start, and one with no fire left is the end.
    const isStart = !isLone && !shown.burned && !tracker.moments.some(({ moves }) => moves);
    if (click && !looksLikeStep(run, shown)) {
      // Clicks before the first step are the ignition. Later ones could as well be faults.
      if (shown.burned || !forest.some(({ burned }) => burned))
        return tracker.end(unclear(fireRemark('clickUnseen'), shown.board.start));
      run.click(click);
      if (tracker.take(run.moment)) continue;
    }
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
