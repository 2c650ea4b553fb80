// One quick trial of each main job whose full tests are in test/slow.
import { expect } from 'chai';
import { MAZE } from '../fixtures/examples.js';
import { SAMPLES } from '../support/samples.js';
import {
  button,
  downloaded,
  hostPage,
  onDisk,
  playByKeys,
  script,
  serve,
  visit,
} from '../support/site.js';

it('the builder gives a snippet, a link and an offline file that play', async () => {
  const page = await visit('builder.html');
  const buffer = Buffer.from(MAZE);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
  await page.locator('maze-game[maze]').waitFor();
  const given = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  const offline = onDisk('offline.html', await downloaded(button(page, 'Download the HTML file')));
  for (const address of [serve(hostPage(await given('Snippet'))), await given('Link'), offline])
    await playByKeys((await visit(address)).locator('maze-game'), SAMPLES[0]);
});

it('the package’s models play and judge under Node', async () => {
  const { createMaze, judge } = await import('../../dist/package/models/index.js');
  const play = createMaze({ maze: MAZE });
  for (const line of SAMPLES[0].lines) play.enter(line);
  const output = [...play.printout()].join('');
  expect(judge('maze-game', output, { setup: { maze: MAZE } }).verdict).to.equal('pass');
});

it('a browser below the floor shows a sentence in each element', async () => {
  const tags = [
    'maze-game',
    'forest-fire',
    'waldo-game',
    'maze-editor',
    'fire-lab',
    'output-check',
  ];
  const body = tags.map((tag) => `${script(tag)}<${tag}></${tag}>`).join('') + script('gridplay');
  const page = await visit(
    serve(hostPage(body)),
    {},
    'delete Document.prototype.adoptedStyleSheets',
  );
  const shown = await page
    .locator(tags.join())
    .evaluateAll((all) => all.map((each) => each.shadowRoot.textContent));
  expect(shown).to.have.length(tags.length);
  for (const words of shown) expect(words).to.match(/too old.*Safari 16\.4/);
});
