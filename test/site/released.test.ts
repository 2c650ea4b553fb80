import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createFire, createMaze, createWaldo } from '../../models/index.js';
import {
  RELEASED_ELEMENTS,
  RELEASED_EMBED_PARAMETERS,
  RELEASED_SITE_FILES,
} from '../support/released.js';
import { hostPage, script, serve, SITE, visit } from '../support/site.js';

describe('what the site has released', () => {
  it('has each page and script', () => {
    expect(readdirSync('dist/site')).to.include.members(RELEASED_SITE_FILES);
  });

  it('has each name in the manifest, and the module that the manifest gave', () => {
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    for (const [tag, released] of Object.entries(RELEASED_ELEMENTS)) {
      const { path, declarations } = modules.find((each) => each.declarations[0].tagName === tag);
      const names = (kind) => declarations[0][kind].map(({ name }) => name);
      expect(path).to.equal(`dist/package/components/${tag}/index.js`);
      expect(readFileSync(path, 'utf8')).to.contain('export');
      expect(names('attributes')).to.include.members(released.attributes);
      expect(names('members')).to.include.members([...released.methods, ...released.getters]);
      expect(names('events')).to.include.members(released.events);
      expect(names('cssParts')).to.include.members(released.parts);
    }
  });

  for (const [tag, create] of [
    ['maze-game', createMaze],
    ['forest-fire', createFire],
    ['waldo-game', createWaldo],
  ]) {
    it(`has each property, member and field of state of <${tag}> in its scripts`, async () => {
      const { attributes, methods, getters } = RELEASED_ELEMENTS[tag];
      const properties = attributes.map((name) =>
        name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
      );
      for (const name of [tag, 'gridplay']) {
        const page = await visit(serve(hostPage(`<${tag} seed="a"></${tag}>`, script(name))));
        const found = await page.locator(tag).evaluate(
          (game, wanted) => ({
            missing: wanted.filter((member) => !(member in game)),
            state: game.state,
            code: game.save(),
          }),
          [...properties, ...methods, ...getters, 'updateComplete'],
        );
        const model = create({ seed: 'a' });
        expect(found).to.deep.equal({ missing: [], state: model.state, code: model.save() });
      }
    });
  }

  it('embed.html passes each parameter on to an element', async () => {
    const page = await visit('about:blank');
    for (const [query, names] of Object.entries(RELEASED_EMBED_PARAMETERS)) {
      await page.goto(`${SITE}embed.html?${query}&${names.join('=&')}=`);
      const passed = await page.evaluate(() =>
        [...document.querySelectorAll('main *')].flatMap((element) => element.getAttributeNames()),
      );
      expect(passed, query).to.include.members(names);
    }
  });
});
