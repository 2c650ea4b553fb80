// The ways into the site's own editor that an embedded one must not have.
import type { MazeGame } from '../../components/games/maze-game/maze-game.js';
import type { MazeEditor } from '../../components/tools/maze-editor/maze-editor.js';

const HANDED_OVER = 'gridplay-handed-over';

/** A file that the game refuses can be taken to the editor. It travels in this tab's storage. */
export function leadToEditor(game: MazeGame, notice: HTMLElement): void {
  game.addEventListener('game-change', () => (notice.hidden = true));
  game.addEventListener('game-error', () => (notice.hidden = game.refusedFile === undefined));
  notice.querySelector('a')?.addEventListener('click', () => {
    try {
      sessionStorage.setItem(HANDED_OVER, game.refusedFile ?? '');
    } catch {
      // The file is too large, or storage is blocked. The editor can still open it from disk.
    }
  });
}

function takeHandedOver(): string | null {
  try {
    const text = sessionStorage.getItem(HANDED_OVER);
    sessionStorage.removeItem(HANDED_OVER);
    return text;
  } catch {
    return null;
  }
}

/** The page is the editor's alone, so a paste is meant for it wherever the focus is. */
export function feedEditor(editor: MazeEditor): void {
  const handedOver = takeHandedOver();
  if (handedOver) editor.open(handedOver);
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (text && !event.composedPath().includes(editor)) editor.open(text);
  });
}
