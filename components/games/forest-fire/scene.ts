import type { Point } from '../../../models/core/grid.js';
import { explainTree } from '../../../models/games/forest-fire/explanation.js';
import { BURNED, BURNING, type Forest } from '../../../models/games/forest-fire/forest.js';
import type { FirePlaythrough } from '../../../models/games/forest-fire/playthrough.js';
import type { Say } from '../../base/voice.js';
import type { Scene } from '../../board/scene.js';
import type { FireMessage } from './messages.js';
import { FIRE_LOOKS } from './pictures.js';

/** Past this many changes, looking at every pixel is the quicker way. */
const MOST_CHANGES = 100_000;

/** What a forest's canvas last showed. Keyed weakly, so that an old forest can be freed. */
const painted = new WeakMap<Forest, { step: number; rewinds: number }>();

function visitChanges(forest: Forest, visit: (row: number, col: number) => void): boolean {
  const last = painted.get(forest);
  const { step, rewinds } = forest;
  painted.set(forest, { step, rewinds });
  if (last?.rewinds !== rewinds || forest.countAlightSince(last.step) > MOST_CHANGES) return false;
  forest.visitAlightSince(last.step, visit);
  return true;
}

export function fireScene(
  { game, setup, ended }: FirePlaythrough,
  say: Say<FireMessage>,
): Omit<Scene, 'activate'> {
  const { forest } = game;
  const { rows, cols } = forest;
  const contents = [say('cellEmpty')].concat(
    ...(['cellLive', 'cellBurning', 'cellBurned'] as const).map((name) =>
      [1, 2].map((type) => say(name, { type })),
    ),
  );
  const contentAt = (row: number, col: number): string => contents[forest.conditionAt(row, col)];
  return {
    rows,
    cols,
    name: say('boardName', { rows, cols }),
    help: say('boardHelp'),
    looks: FIRE_LOOKS,
    lookAt: (row, col) => forest.conditionAt(row, col),
    contentAt,
    labelAt(row, col, isCursor) {
      const label = say('cell', { row, col, content: contentAt(row, col) });
      if (!isCursor) return label;
      const [reason, values] = explainTree(game, setup, row, col);
      return `${label} ${say(ended && reason === 'whyWillCatch' ? 'whyWouldCatch' : reason, values)}`;
    },
    smallestCell: 2,
    explainsCells: true,
    visitChanges: (visit) => visitChanges(forest, visit),
  };
}

export function whereIsTheFire(forest: Forest, from: Point, say: Say<FireMessage>): string {
  const place = { top: Infinity, left: Infinity, bottom: 0, right: 0, row: 0, col: 0, burning: 0 };
  let nearest = Infinity;
  forest.visitAlightSince(forest.step, (row, col) => {
    const condition = forest.conditionAt(row, col);
    if (condition <= BURNING || condition > BURNED) return;
    place.burning++;
    place.top = Math.min(place.top, row);
    place.left = Math.min(place.left, col);
    place.bottom = Math.max(place.bottom, row);
    place.right = Math.max(place.right, col);
    const distance = Math.abs(row - from[0]) + Math.abs(col - from[1]);
    if (distance < nearest) [nearest, place.row, place.col] = [distance, row, col];
  });
  return say(place.burning ? 'firePlace' : 'fireNowhere', place);
}
