import { isBlank } from '../../models/core/settings.js';
import { openCode } from '../../models/games/list.js';
import { isPlayedOut, isSetGame } from '../../models/games/set-game.js';
import type { GameOnPage } from '../embed/design.js';
import type { Task } from './tasks.js';

/** A copy that no link and no storage reaches holds the game just as the instructor set it. */
async function codeAsSet(game: GameOnPage): Promise<string> {
  const copy = game.cloneNode() as GameOnPage;
  copy.id = 'as it was set';
  copy.removeAttribute('persist');
  await copy.ready;
  return copy.save();
}

function wayBack(goBack: () => void): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    textContent: 'Back to the game that was set',
    onclick: goBack,
  });
  button.style.cssText = 'min-height: 2.5em; font: inherit';
  const notice = document.createElement('p');
  notice.append('This game does not count. ', button);
  return Object.assign(notice, { hidden: true });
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
  /** How far the student has got in the set game. */
  let latest = setCode;
  const notice = wayBack(() => {
    game.load(latest);
    game.focus();
  });
  const look = (): void => {
    const code = game.save();
    const isSet = isSetGame(openCode(code), set, given);
    if (isSet) latest = code;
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
    onScored: () => game.closest('main')?.append(notice),
  };
}
