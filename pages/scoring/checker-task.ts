import { RECORD_NAMES, RECORD_OPTIONS } from '../../components/tools/output-check/options.js';
import type { OutputCheck } from '../../components/tools/output-check/output-check.js';
import { gameWithTag } from '../../models/games/list.js';
import { isSameFile } from '../../models/games/set-game.js';
import type { Task } from './tasks.js';
import { wayBack } from './way-back.js';

const plain = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

/** A game counts only if it was played to its end, and against the maze, landscape, input and rules that the instructor gave. */
export function checkerTask(checker: OutputCheck): Task {
  const set = checker.cloneNode() as OutputCheck;
  const given = RECORD_NAMES.filter((name) => set.hasAttribute(RECORD_OPTIONS[name].attribute));
  const game = gameWithTag(checker.game ?? null);
  const isAsSet = (name: (typeof given)[number]): boolean => {
    const [ours, theirs] = [String(set[name]), String(checker[name])];
    return name === game?.fileOption
      ? isSameFile(game, ours, theirs)
      : plain(ours) === plain(theirs);
  };
  const notice = wayBack(
    'This check does not count, because what it was checked against has been changed.',
    'Put back what was set',
    () => {
      for (const name of given) Object.assign(checker, { [name]: set[name] });
      notice.hidden = true;
    },
  );
  return {
    save: () => '',
    restore() {},
    listen: (listener) =>
      checker.addEventListener('output-checked', (event) => {
        const counts = given.every(isAsSet);
        notice.hidden = counts;
        const completed = counts && (event as CustomEvent<{ finished: boolean }>).detail.finished;
        listener({ score: Number(completed), completed });
      }),
    onScored: () => checker.closest('main')?.prepend(notice),
  };
}
