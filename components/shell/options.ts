import { choiceOption, type Option, textOption } from '../../models/core/options.js';
import { choice } from '../../models/core/settings.js';
import { LABELS_OPTION, PERSIST_OPTION } from '../base/options.js';

export const EXTRAS = [
  'history',
  'view',
  'settings',
  'files',
  'play',
  'fullscreen',
  'share',
  'hint',
] as const;
/** What a game offers beyond the assignment's own controls. */
export type Extra = (typeof EXTRAS)[number];

/** The words of a list such as `history view` or `history, view`. */
const WORDS = /[^\s,]+/g;

function wordsIn(controls: unknown): string[] {
  return (
    String(controls ?? '')
      .toLowerCase()
      .match(WORDS) ?? []
  );
}

export function isChosen(extra: Extra, controls: unknown): boolean {
  const chosen = wordsIn(controls);
  return !chosen.length || chosen.includes('all') || chosen.includes(extra);
}

const controls = textOption({
  attribute: 'controls',
  label: 'Extras',
  hint: 'all',
  change: 'redraws',
  builder: 'advanced',
});

/** What every game's element has besides its set-up. */
export const SHELL_OPTIONS = {
  /** `board`, or `text` for the assignment's console. Both show one game. */
  view: choiceOption({
    attribute: 'view',
    label: 'View',
    choices: ['board', 'text'],
    default: 'board',
    change: 'redraws',
  }) as Option<'board' | 'text', 'board' | 'text' | null>,
  /** The extras to show, from `history view settings files play fullscreen share hint`, or `none`. Default: `all`. */
  controls: {
    ...controls,
    check: (value: unknown): string[] =>
      wordsIn(value).map((word) => choice('controls', word, [...EXTRAS, 'none', 'all'])),
  },
  /** Shows row and column indices. */
  labels: LABELS_OPTION,
  /** A key under which the game resumes after a reload. Without it, nothing is stored. */
  persist: PERSIST_OPTION,
  /** The page that "Copy link" opens. Default: this one. */
  linkPage: textOption({
    attribute: 'link-page',
    label: 'Page for links',
    change: 'redraws',
    builder: 'hidden',
  }),
};
