import { MESSAGES_OPTION, THEME_OPTION } from '../../components/base/options.js';
import type { GameElement } from '../../components/shell/game-element.js';
import { SHELL_OPTIONS } from '../../components/shell/options.js';
import { type GameDefinition, START_OPTIONS } from '../../models/core/definition.js';
import type { Option } from '../../models/core/options.js';
import type { Playthrough } from '../../models/core/playthrough.js';

/** Every option of a game's element that an instructor may set from the builder or an address. */
export function optionsOf({ options }: GameDefinition): Option[] {
  const { view, labels, controls, persist } = SHELL_OPTIONS;
  const common = [
    START_OPTIONS.seed,
    view,
    THEME_OPTION,
    labels,
    controls,
    persist,
    MESSAGES_OPTION,
  ];
  return [...Object.values(options), ...common, START_OPTIONS.code];
}

/** The most that an embedded game asks its frame for, in pixels, and the iframe's own height. */
export const FRAME_HEIGHT = 620;

/** What the pages use of a game's element, whichever it is. */
export type GameOnPage = GameElement<Playthrough, never>;
