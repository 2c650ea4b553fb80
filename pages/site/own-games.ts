// What the site does for its own games, and an embedded one must not.
import { Shelf } from '../../components/controllers/shelf.js';
import type { MazeGame } from '../../components/games/maze-game/maze-game.js';
import type { Direction } from '../../models/games/maze/maze.js';

type Game = HTMLElement & Pick<MazeGame, 'load'>;

/** `ArrowUp` and its like. */
const ARROW = /^Arrow(\w+)$/;

function isMostlyInView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 > 0 && top + height / 2 < innerHeight;
}

/** An arrow key that nothing else has a use for goes to the page's one game, while that is in view. */
export function sendArrowsTo(game: Game, maze: MazeGame | null): void {
  addEventListener('keydown', (event) => {
    const way = ARROW.exec(event.key)?.[1].toLowerCase() as Direction | undefined;
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!way || isShortcut || event.target !== document.body || !isMostlyInView(game)) return;
    event.preventDefault();
    game.focus();
    // In the other games the key has done its job, by showing the cursor.
    if (maze?.state?.status === 'intro') maze.begin();
    else maze?.move(way);
  });
}

/**
 * Release 1.0 kept games under keys of their own, on the home page and on the Check page. They join
 * those of the game's page, where the home page's game goes on and the other waits in the menu.
 */
export function adoptEarlierWork(game: Game): void {
  const keyOf = (name: string): string => `gridplay:${game.localName}:${name}`;
  for (const kind of ['check', 'home'] as const) {
    const { works } = new Shelf(keyOf(kind));
    if (!works.length) continue;
    const page = new Shelf(keyOf('page'));
    const adopted = works.map((work) => ({
      ...work,
      kind,
      ...(kind === 'check' && { aside: true }),
    }));
    if (page.write([...page.works, ...adopted])) localStorage.removeItem(keyOf(kind));
    const inPlay = adopted.find(({ aside }) => !aside);
    if (inPlay) game.load(inPlay.code);
  }
}
