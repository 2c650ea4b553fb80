import { isBlank } from '../../models/core/settings.js';
import { openCode } from '../../models/games/list.js';
import { isPlayedOut, isSetGame } from '../../models/games/set-game.js';
import type { GameOnPage } from '../embed/design.js';
import type { Task } from './tasks.js';
import { wayBack } from './way-back.js';

/** A copy that no link and no storage reaches holds the game just as the instructor set it. */
async function codeAsSet(game: GameOnPage): Promise<string> {
  const copy = game.cloneNode() as GameOnPage;
  copy.id = 'as it was set';
  copy.removeAttribute('persist');
  await copy.ready;
  return copy.save();
}

/** Only playing out the game that the instructor set completes it. */
export async function gameTask(element: HTMLElement): Promise<Task | undefined> {
  const game = element as GameOnPage;
  const [setCode] = await Promise.all([codeAsSet(game), game.ready]);
  if (!setCode) return undefined;
  const set = openCode(setCode);
  const { options } = set.definition;
  const given = ['seed', 'code', ...Object.keys(options)].filter(
    (name) => !isBlank(game.getAttribute(options[name]?.attribute ?? name)),
  );
  /** How far the student has got in the set game, short of its end. */
  let latest = setCode;
  const notice = wayBack('This game does not count.', 'Back to the game that was set', () => {
    game.load(latest);
    game.focus();
  });
  const look = (): void => {
    const code = game.save();
    const play = openCode(code);
    const isSet = isSetGame(play, set, given);
    if (isSet && !play.ended) latest = code;
    notice.hidden = isSet;
  };
  look();

  return {
    // It is asked a moment after each change, which spares a long playback a replay on every step.
    save() {
      look();
      return game.save();
    },
    restore(code, isLate) {
      if (!isLate) game.load(code);
      look();
    },
    listen(listener) {
      game.addEventListener('game-change', () => listener({ score: 0, completed: false }));
      game.addEventListener('game-finish', () => {
        const play = openCode(game.save());
        const completed = isPlayedOut(play) && isSetGame(play, set, given);
        listener({ score: Number(completed), completed });
      });
    },
    onScored: () => game.closest('main')?.prepend(notice),
  };
}
