import { type Point, pointOf } from '../../../core/grid.js';
import { unclear } from '../../judge/findings.js';
import type { FireCounts } from '../../../games/forest-fire/forest.js';
import { ROLES } from './legend.js';
import { fireRemark } from './remarks.js';
import { type FireMove, type Followed, type Moment, FireRun, type Start, Tracker } from './run.js';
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

/** Steps on until the fire has come as far as a board, or is out. */
function catchUp(run: FireRun, shown: ShownForest): void {
  const isBehind = ({ burned, burning }: FireCounts): boolean =>
    burned < shown.burned || burned + burning < shown.lit;
  while (isBehind(run.fire.counts())) {
    if (!run.advance(1)) return;
  }
}

/** Takes the boards that show the forest before it is lit. The last board is never one of them. */
function takeUnlit(tracker: Tracker, unlit: Moment): void {
  for (let left = tracker.forest.length - 1; left > 0; left--) {
    if (!tracker.take(unlit)) return;
  }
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
  takeUnlit(tracker, unlit);
  run.light(start.ignition);

  /** A lone board can only be the end. */
  const isLone = forest.length === 1;
  for (let shown = tracker.next; shown; shown = tracker.next) {
    const hasEcho = run.play(echoAbove(shown));
    const now = run.moment;
    if (!isLone && tracker.take(now)) continue;

    const hasShownFire = tracker.moments.some(({ moves }) => moves > 0);
    const click = hasShownFire ? soleClick(shown, now) : undefined;
    if (click && !looksLikeStep(run, shown)) {
      // Clicks before the first step are the ignition. Later ones could as well be faults.
      if (shown.burned || !forest.some(({ burned }) => burned))
        return tracker.end(unclear(fireRemark('clickUnseen'), shown.board.start));
      run.click(click);
      if (tracker.take(run.moment)) continue;
    }

    // A board with fire on it is most likely the next step, and one without is the end.
    run.advance(shown.burning && !isLone ? 1 : Infinity);
    const likeliest = run.moment;
    if (tracker.take(likeliest)) continue;
    catchUp(run, shown);
    if (tracker.take(run.moment)) continue;

    if (hasEcho && shown.burning) return tracker.blame(now);
    const isStart = !isLone && !shown.burned && !hasShownFire;
    if (isStart) return tracker.blame(shown.lit ? now : unlit);
    return tracker.blame(likeliest);
  }
  return tracker.end();
}
