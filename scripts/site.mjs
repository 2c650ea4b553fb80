// What the site consists of. The build writes it out, and the dev server makes it on request.
import { readdirSync, readFileSync } from 'node:fs';
import { TOO_OLD } from './floor/floor.mjs';

/** Each folder in `components/games` or `components/tools` is named after its element's tag. */
const elementsIn = (group) =>
  Object.fromEntries(
    readdirSync(`components/${group}`)
      .filter((name) => !name.includes('.'))
      .map((tag) => [tag, `components/${group}/${tag}/index.ts`]),
  );

/** Each element's entry module, by its tag. */
export const GAME_ELEMENTS = elementsIn('games');
export const ELEMENTS = { ...GAME_ELEMENTS, ...elementsIn('tools') };

/** Each classic script, with its entry module. */
export const SCRIPTS = {
  ...Object.fromEntries(Object.entries(ELEMENTS).map(([tag, entry]) => [`${tag}.js`, entry])),
  'gridplay.js': 'components/gridplay.ts',
  'site.js': 'pages/site/main.ts',
  'builder.js': 'pages/builder/main.ts',
  'embed.js': 'pages/embed/main.ts',
  'checking.js': 'pages/checking/main.ts',
  'marking.js': 'pages/marking/main.ts',
};

/** The elements that a script defines for pages other than the site's own. */
export const tagsOf = (file) =>
  file === 'gridplay.js'
    ? Object.keys(GAME_ELEMENTS)
    : Object.keys(ELEMENTS).filter((tag) => file === `${tag}.js`);

/** Each page in the shared layout: its title, its name in the navigation, and its scripts. */
const PAGES = {
  'index.html': ['Three first-year assignments to play', null, 'gridplay'],
  'maze.html': ['Maze', 'Maze', 'maze-game'],
  'forest-fire.html': ['Forest fire', 'Fire', 'forest-fire'],
  'waldo.html': ['Finding Waldo', 'Waldo', 'waldo-game'],
  'maze-editor.html': ['Maze editor', 'Editor', 'maze-editor'],
  'fire-lab.html': ['Fire lab', 'Lab', 'fire-lab'],
  'output-check.html': ['Check your program', 'Check', 'output-check checking'],
  'marking.html': ['Mark a class', 'Mark', 'marking'],
  'builder.html': ['Embed a game', 'Embed', 'builder'],
};

const BUNDLED = ['lit', 'uplot', 'fflate'];

const read = (path) => readFileSync(path, 'utf8');
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);

function page(file) {
  const [title, , scripts] = PAGES[file];
  const link = ([href, [, name]]) =>
    name ? `<a href="${href}"${href === file ? ' aria-current="page"' : ''}>${name}</a>` : '';
  // Inline, since a page opened from disk cannot fetch the file.
  const content = fill(read(`pages/${file}`), { maze: read('pages/maze.txt') });
  return fill(read('pages/layout.html'), {
    title,
    content,
    layout: content.includes('<article') ? 'with-article' : '',
    tooOld: TOO_OLD,
    navigation: Object.entries(PAGES).map(link).join(''),
    scripts: `${scripts} site`
      .split(' ')
      .map((name) => `<script src="${name}.js" defer></script>`)
      .join(''),
  });
}

export function notices(names = BUNDLED) {
  const bundled = names.map(
    (name) => `Bundled: ${name}\n\n${read(`node_modules/${name}/LICENSE`)}`,
  );
  return [`Gridplay\n\n${read('LICENSE')}`, ...bundled].join('\n\n');
}

/** Each file that is not a script, with a function that gives its text. */
export const FILES = {
  ...Object.fromEntries(Object.keys(PAGES).map((file) => [file, () => page(file)])),
  'embed.html': () => fill(read('pages/embed.html'), { tooOld: TOO_OLD }),
  'site.css': () => read('pages/site/site.css'),
  'icon.svg': () => read('pages/site/icon.svg'),
  'maze.txt': () => read('pages/maze.txt'),
  'NOTICES.txt': notices,
};
