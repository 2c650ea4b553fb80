// The site's two levels: who or what a page is for, and the steps within that.

/** Each assignment leads from playing to testing. Its page may link to a tool of its own. */
const ASSIGNMENTS = {
  maze: { name: 'Maze', page: 'maze.html', tool: 'maze-editor.html' },
  fire: { name: 'Fire', page: 'forest-fire.html', tool: 'fire-lab.html' },
  waldo: { name: 'Waldo', page: 'waldo.html' },
};

/** These pages serve all the assignments, and `?game=` chooses one. */
const SHARED_STEPS = [
  ['array-view.html', 'Understand'],
  ['grid-practice.html', 'Practise'],
  ['output-check.html', 'Test'],
];

const SECTIONS = [
  ...Object.entries(ASSIGNMENTS).map(([game, { name, page, tool }]) => ({
    name,
    game,
    tool,
    steps: [[page, 'Play'], ...SHARED_STEPS.map(([file, step]) => [`${file}?game=${game}`, step])],
  })),
  {
    name: 'Instructors',
    steps: [
      ['instructors.html', 'Overview'],
      ['set.html', 'Set'],
      ['builder.html', 'Embed'],
      ['marking.html', 'Mark'],
      ['manual/index.html', 'Manual'],
    ],
  },
];

const leadsTo = (href, file) =>
  href.split('?')[0] === file.replace(/^manual\/.*/, 'manual/index.html');
const link = (href, name, more = '') => `<a href="${href}"${more}>${name}</a>`;

/** The links of the header, and those under it. `root` leads from the page to the top of the site. */
export function navigationOf(file, root) {
  const own = SECTIONS.filter(
    ({ steps, tool }) => tool === file || steps.some(([href]) => leadsTo(href, file)),
  );
  const sections = SECTIONS.map((section) => {
    const mark = section === own[0] ? ' aria-current="true"' : '';
    const game = own.length > 1 && section.game ? ` data-section="${section.game}"` : '';
    return link(root + section.steps[0][0], section.name, mark + game);
  });
  const steps = own.map(({ game, steps }, index) => {
    const links = steps.map(([href, step]) =>
      link(root + href, step, leadsTo(href, file) ? ' aria-current="page"' : ''),
    );
    const choice = own.length > 1 ? ` data-game="${game}"${index ? ' hidden' : ''}` : '';
    return `<nav class="steps" aria-label="This section"${choice}>${links.join('')}</nav>`;
  });
  return { navigation: sections.join(''), steps: steps.join('') };
}

/** The steps of one assignment after its first, for its card on the home page. */
export const laterSteps = Object.fromEntries(
  SECTIONS.filter(({ game }) => game).map(({ game, steps }) => [
    `${game}Steps`,
    steps
      .slice(1)
      .map(([href, step]) => link(href, step))
      .join(''),
  ]),
);

/** For the heading of a page that serves all the assignments. */
export const chosenName = Object.entries(ASSIGNMENTS)
  .map(
    ([game, { name }], index) =>
      `<span data-game="${game}"${index ? ' hidden' : ''}>${name}</span>`,
  )
  .join('');
