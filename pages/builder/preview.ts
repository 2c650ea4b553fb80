import { attempt, Problem } from '../../models/core/problem.js';
import { landscapeCsv } from '../../models/games/forest-fire/report.js';
import { FirePlaythrough } from '../../models/games/forest-fire/playthrough.js';
import { openCode } from '../../models/games/list.js';
import { MazePlaythrough } from '../../models/games/maze/playthrough.js';
import { placeName, hasUsualEnds } from '../../models/games/maze/maze.js';
import { valuesText } from '../../models/core/grid.js';
import { type Design, elementsOf, type GameOnPage, hasGame, optionsOf } from '../embed/design.js';
import { createElement } from '../embed/elements.js';

/** Values by attribute. `undefined` stands for one that is left out. */
export type Settings = Record<string, string | undefined>;

export const NO_CONVENTIONS: Settings = {
  wall: undefined,
  corridor: undefined,
  start: undefined,
  exit: undefined,
};

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The settings that give the maze or landscape that was opened in a game, if one was. */
function fileIn(game: GameOnPage): Settings | undefined {
  const play = attempt(() => openCode(game.save()));
  if (play instanceof Problem || !play.setup.grid) return undefined;
  if (play instanceof FirePlaythrough) return { landscape: landscapeCsv(play.game.forest) };
  if (!(play instanceof MazePlaythrough)) return undefined;
  const { maze } = play.game;
  const ends = { start: placeName(maze, maze.start), exit: placeName(maze, maze.exit) };
  return {
    ...NO_CONVENTIONS,
    ...(!hasUsualEnds(maze) && ends),
    maze: `${maze.rows} ${maze.cols}\n${valuesText(maze, ' ')}\n`,
  };
}

/** A design's live elements. What the instructor chooses in them is told back as settings. */
export class Preview {
  readonly elements: HTMLElement[];
  #seen: Settings;
  #seenFile: string;

  /** The elements must be defined. */
  constructor(
    readonly design: Design,
    readonly onChoice: (settings: Settings) => void,
  ) {
    const attributes = design.attributes.filter(([name]) => name !== 'persist');
    this.elements = elementsOf({ ...design, attributes }).map(createElement);
    if (this.game) this.game.linkPage = `embed.html?game=${design.game.tag}`;
    this.#seen = this.#settings;
    this.#seenFile = JSON.stringify(this.#file);
    // No one event follows every setting, so the properties are compared after anything the user does.
    for (const element of this.elements) {
      for (const type of ['game-change', 'change', 'click', 'keyup', 'focusout'])
        element.addEventListener(type, () => setTimeout(() => this.#look()), { capture: true });
    }
  }

  get game(): GameOnPage | undefined {
    return hasGame(this.design) ? (this.elements[0] as GameOnPage) : undefined;
  }

  get fault(): string | null {
    return (this.elements[0] as GameOnPage).error;
  }

  get #file(): Settings | undefined {
    const [element] = this.elements;
    if (this.game) return fileIn(this.game);
    return 'value' in element ? { ...NO_CONVENTIONS, maze: String(element.value) } : undefined;
  }

  get #settings(): Settings {
    const { game, tool } = this.design;
    // Waldo's size is typed into the game, and so is in its state alone.
    const state = this.game?.state as Record<string, unknown> | null | undefined;
    const size: Record<string, unknown> =
      state && 'seats' in state && state.seats ? { rows: state.rows, seats: state.seats } : {};
    const entries = optionsOf(game, tool).map(({ attribute, kind, default: usual }) => {
      const name = propertyOf(attribute);
      const owner = this.elements.find((element) => name in element) as
        Record<string, unknown> | undefined;
      const value = { [name]: owner?.[name], ...size }[name];
      const isUnset =
        value === undefined || value === null || value === '' || String(value) === String(usual);
      return [attribute, isUnset ? undefined : kind === 'flag' ? '' : String(value)];
    });
    return Object.fromEntries(entries) as Settings;
  }

  #look(): void {
    if (!this.elements[0].isConnected) return;
    const [settings, file] = [this.#settings, this.#file];
    const changed = Object.entries(settings).filter(([name, value]) => value !== this.#seen[name]);
    const hasNewFile = JSON.stringify(file) !== this.#seenFile;
    this.#seen = settings;
    this.#seenFile = JSON.stringify(file);
    // A new size takes the place of a file. A new round that only leaves the file behind is play.
    const isReshaped =
      this.game &&
      changed.some(([name]) =>
        ['rows', 'cols', 'size', 'generator', 'density', 'type1-fraction'].includes(name),
      );
    const noFile =
      isReshaped && hasNewFile ? { ...NO_CONVENTIONS, maze: undefined, landscape: undefined } : {};
    if (changed.length || (hasNewFile && file))
      this.onChoice({ ...Object.fromEntries(changed), ...(hasNewFile && file ? file : noFile) });
  }
}
