import type { MazeGame } from '../../components/games/maze-game/maze-game.js';
import { copyOrAsk } from './clipboard.js';
import { feedEditor, leadToEditor } from './editor-ways.js';
import { adoptEarlierWork, sendArrowsTo } from './own-games.js';

/** Gives a snippet this site's own address, and a button to copy it. */
function completeSnippet(snippet: Element): void {
  const code = snippet.firstElementChild as HTMLElement;
  code.textContent = code.textContent.replace(
    /src="(.+?)"/,
    (_, file: string) => `src="${new URL(file, location.href)}"`,
  );
  const button = Object.assign(document.createElement('button'), {
    textContent: 'Copy the snippet',
  });
  const status = document.createElement('output');
  button.onclick = async () => {
    getSelection()?.selectAllChildren(code);
    status.textContent = await copyOrAsk(code.textContent);
  };
  snippet.after(button, status);
}

document.querySelectorAll('.snippet').forEach(completeSnippet);

const [maze, editor] = [document.querySelector('maze-game'), document.querySelector('maze-editor')];
const toEditor = document.querySelector<HTMLElement>('.to-editor');
if (maze && toEditor) leadToEditor(maze, toEditor);
if (editor) feedEditor(editor);

const ownGame = document.querySelector<MazeGame>('.game-title + *');
if (ownGame) sendArrowsTo(ownGame, maze);
document
  .querySelectorAll<MazeGame>('[persist=page]:is(maze-game, forest-fire, waldo-game)')
  .forEach(adoptEarlierWork);

// The lab's page opens on a quick curve.
void document.querySelector('fire-lab')?.run();
