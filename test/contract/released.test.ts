import { expect } from 'chai';
import '../../components/tools/fire-lab/index.js';
import '../../components/gridplay.js';
import '../../components/tools/maze-editor/index.js';
import '../../components/tools/output-check/index.js';
import { MAZE } from '../fixtures/examples.js';
import { ELEMENTS_V1 } from '../fixtures/names-v1.js';
import { STORAGE_V1 } from '../fixtures/storage-v1.js';
import { activate, all, mount } from '../support/dom.js';
import { gapsIn, MESSAGE_TABLES } from '../support/message-tables.js';

const camelCase = (attribute) => attribute.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const partsOf = (element) => all(element, '[part]').flatMap((node) => [...node.part]);

/** Takes an element through each of its screens, and gathers the parts that it shows. */
async function partsOnEveryScreen(tag) {
  const game = await mount('maze-game', { id: 'game', maze: MAZE });
  const element = await mount(tag, { theme: 'no such theme', for: 'game' });
  const parts = partsOf(element);
  element.check?.(game.board);
  if ('view' in element) {
    for (const line of ['3', '3']) element.enter(line);
    await activate(element, 'More');
    parts.push(...partsOf(element));
    element.view = 'text';
  }
  element.theme = 'nor this';
  await element.updateComplete;
  return [...parts, ...partsOf(element)];
}

for (const [tag, released] of Object.entries(ELEMENTS_V1)) {
  describe(`what <${tag}> released in version 1`, () => {
    it('has each attribute, with its property and default', () => {
      for (const attribute of released.attributes) {
        const element = document.createElement(tag);
        const property = camelCase(attribute);
        const usual = released.defaults[property];
        expect(element[property], property).to.equal(usual);
        element.setAttribute(attribute, 'x');
        expect(element[property], attribute).to.equal(usual === false ? true : 'x');
      }
    });

    it('reads a number in an attribute as a number', () => {
      const element = document.createElement(tag);
      const withoutDefault = ['max-steps', 'rows', 'seats', 'first-player', 'workers'];
      for (const attribute of released.attributes) {
        const usual = released.defaults[camelCase(attribute)];
        const isNumber = typeof usual === 'number' || withoutDefault.includes(attribute);
        element.setAttribute(attribute, '2');
        if (attribute !== 'messages')
          expect(element[camelCase(attribute)] === 2, attribute).to.equal(isNumber);
      }
    });

    it('has each member', () => {
      const element = document.createElement(tag);
      expect(released.methods.filter((name) => typeof element[name] !== 'function')).to.eql([]);
      expect(released.getters.filter((name) => element[name] === undefined)).to.eql([]);
    });

    it('has each message key, with its gaps', () => {
      for (const entry of released.messages) {
        const [key] = entry.split('{');
        expect(MESSAGE_TABLES[tag], key).to.have.property(key);
        expect(gapsIn(MESSAGE_TABLES[tag][key]), key).to.include.members(gapsIn(entry));
      }
    });

    it('reads each CSS property', () => {
      const styles = customElements.get(tag).elementStyles.map(({ cssText }) => cssText);
      const read = styles.join().match(/(?<=var\()--gridplay-[\w-]+/g);
      expect(read).to.include.members(released.cssProperties);
    });

    it('shows each CSS part', async () => {
      expect(await partsOnEveryScreen(tag)).to.include.members(released.parts);
    });
  });
}

describe('what version 1 left in browser storage', () => {
  for (const { tag, attributes, stored, shows } of STORAGE_V1) {
    it(`opens in <${[tag, ...Object.keys(attributes)].join(' ')}>, and stays as it was`, async () => {
      const key = `gridplay:${tag}:k`;
      localStorage.setItem(key, stored);
      const element = await mount(tag, { ...attributes, persist: 'k' });
      expect(element.text ?? element.value).to.equal(shows);
      element.remove();
      expect(JSON.parse(localStorage.getItem(key))).to.include(JSON.parse(stored));
    });
  }
});
