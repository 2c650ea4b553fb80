import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createFire, createMaze, createWaldo } from '../../models/index.js';
import { MESSAGE_TABLES } from '../support/message-tables.js';
import { ELEMENTS_V1, EMBED_PARAMETERS_V1, SITE_FILES_V1 } from '../fixtures/names-v1.js';
import { hostPage, script, serve, visit } from '../support/site.js';

describe('what the site released in version 1', () => {
  it('has each page and script', () => {
    expect(readdirSync('dist/site')).to.include.members(SITE_FILES_V1);
  });

  it('has each name in the manifest, and the module that the manifest gave', () => {
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    for (const [tag, released] of Object.entries(ELEMENTS_V1)) {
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

  // The build shortens the games' internal names, and must leave these alone.
  for (const [tag, create] of [
    ['maze-game', createMaze],
    ['forest-fire', createFire],
    ['waldo-game', createWaldo],
  ]) {
    it(`has each property, member, message key and field of state of <${tag}> in its scripts`, async () => {
      const { attributes, methods, getters } = ELEMENTS_V1[tag];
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
        const words = new Set(readFileSync(`dist/site/${name}.js`, 'utf8').match(/[\w-]+/g));
        expect(Object.keys(MESSAGE_TABLES[tag]).filter((key) => !words.has(key))).to.deep.equal([]);
      }
    });
  }

  for (const [tag, names] of Object.entries(EMBED_PARAMETERS_V1)) {
    it(`embed.html passes each parameter on to <${tag}>`, async () => {
      const page = await visit(`embed.html?game=${tag}&${names.join('=&')}=`);
      const passed = await page.locator(tag).evaluate((game) => game.getAttributeNames());
      expect(passed).to.have.members(names);
    });
  }
});
