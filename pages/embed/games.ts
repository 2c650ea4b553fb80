/** How the builder asks for an attribute. Text unless it says otherwise. */
export interface Option {
  readonly label: string;
  /** The default, or an example. */
  readonly hint?: string;
  /** The first is the default. */
  readonly choices?: readonly string[];
  readonly isFlag?: boolean;
  readonly isAdvanced?: boolean;
}

export interface GameEntry {
  readonly title: string;
  /** The attribute that carries a file's text. */
  readonly file?: 'maze' | 'landscape';
  readonly options: Readonly<Record<string, Option>>;
}

const advanced = (label: string, hint?: string): Option => ({ label, hint, isAdvanced: true });

const SHARED: Record<string, Option> = {
  seed: { label: 'Seed (the same game for everyone)', hint: 'a fresh game' },
  view: { label: 'View', choices: ['board', 'text'] },
  theme: { label: 'Theme', choices: ['as the page', 'light', 'dark'] },
  labels: { label: 'Row and column numbers', isFlag: true },
  controls: advanced(
    'Extras: history view settings files play fullscreen share hint, or none',
    'all',
  ),
  persist: advanced('Key for resuming after a reload', 'nothing is stored'),
  messages: advanced('Your own words, as JSON', '{"menu": "Mehr"}'),
};

export const GAMES = {
  'maze-game': {
    title: 'Maze',
    file: 'maze',
    options: {
      rows: { label: 'Rows', hint: '9' },
      cols: { label: 'Columns', hint: '9' },
      generator: { label: 'Generator', choices: ['backtracker', 'prim', 'wilson'] },
      ...SHARED,
      reveal: { label: 'Show the whole map', isFlag: true },
      start: advanced('Start', 'bottom-left'),
      exit: advanced('Exit', 'top-right'),
      wall: advanced('Wall symbol', '0 or #'),
      strict: { label: 'Only the assignment’s own file form', isFlag: true, isAdvanced: true },
    },
  },
  'forest-fire': {
    title: 'Forest fire',
    file: 'landscape',
    options: {
      size: { label: 'Size', hint: '12' },
      density: { label: 'Density', hint: '0.85' },
      'type1-fraction': { label: 'Type-1 fraction', hint: '0.7' },
      ignition: { label: 'Ignition', hint: 'top-row' },
      'max-steps': { label: 'Step limit', hint: 'none' },
      ...SHARED,
      'type1-needs': advanced('Type 1 needs', '1'),
      'type1-burns': advanced('Type 1 burns for', '1'),
      'type2-needs': advanced('Type 2 needs', '2'),
      'type2-burns': advanced('Type 2 burns for', '2'),
      neighbors: { label: 'Neighbours', choices: ['4', '8'], isAdvanced: true },
    },
  },
  'waldo-game': {
    title: 'Finding Waldo',
    options: {
      rows: { label: 'Rows', hint: 'ask' },
      seats: { label: 'Seats on each row', hint: 'ask' },
      opponent: { label: 'Opponent', choices: ['human', 'computer'] },
      clues: { label: 'Clues', choices: ['none', 'distance', 'direction'] },
      ...SHARED,
      'first-player': { label: 'First player', choices: ['random', '1', '2'], isAdvanced: true },
      'hide-at': advanced('Waldo’s seat', 'random'),
    },
  },
} satisfies Record<string, GameEntry>;

export type GameTag = keyof typeof GAMES;

export function isGameTag(text: string | null): text is GameTag {
  return Object.hasOwn(GAMES, text ?? '');
}

/** The attributes that `embed.html` takes from its address. */
export function attributesOf(tag: GameTag): string[] {
  const { file, options }: GameEntry = GAMES[tag];
  return [...Object.keys(options), 'code', ...(file ? [file, 'src'] : [])];
}

/** The most that an embedded game asks its frame for, in pixels, and the iframe's own height. */
export const FRAME_HEIGHT = 620;

/** What the pages use of a game, whichever it is. */
export type GameOnPage = HTMLElementTagNameMap['maze-game'];
