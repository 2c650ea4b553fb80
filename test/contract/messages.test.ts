import { expect } from 'chai';
import '../../components/gridplay.js';
import '../../components/tools/array-view/index.js';
import '../../components/tools/fire-lab/index.js';
import '../../components/tools/grid-practice/index.js';
import '../../components/tools/maze-editor/index.js';
import '../../components/tools/output-check/index.js';
import { activate, cell, control, mount, one } from '../support/dom.js';
import { gapsIn, MESSAGE_TABLES } from '../support/message-tables.js';
import { SAMPLES } from '../support/samples.js';

const TAGS = Object.keys(MESSAGE_TABLES);
const labelOf = (game) => cell(game, 0, 0).getAttribute('aria-label');
const waldoWith = (table) =>
  mount('waldo-game', { rows: 1, seats: 1, messages: JSON.stringify(table) });

describe('one table of messages for several elements', () => {
  it('leaves out a sentence whose gaps are another element’s', async () => {
    const table = { cell: 'Zeile {row}, Spalte {col}: {content}.' };
    expect(labelOf(await waldoWith(table))).to.equal('A 1: not searched');
    const maze = await mount('maze-game', { messages: JSON.stringify(table) });
    expect(labelOf(maze)).to.match(/^Zeile 0, Spalte 0: /);
  });

  it('gives an element the words that are addressed to it, and the others the plain ones', async () => {
    const table = { 'waldo-game.cell': 'Platz {seat}', 'waldo-game.menu': 'Menü', menu: 'Mehr' };
    const waldo = await waldoWith(table);
    const maze = await mount('maze-game', { messages: JSON.stringify(table) });
    expect(labelOf(waldo)).to.equal('Platz A 1');
    expect([control(waldo, 'Menü'), control(maze, 'Mehr')]).not.to.include(undefined);
  });

  it('addresses errors too', async () => {
    const messages = JSON.stringify({ 'maze-game.notWhole': '{name}?', notWhole: '{nothing}' });
    expect((await mount('maze-game', { rows: 'x', messages })).error).to.equal('rows?');
    expect((await mount('waldo-game', { rows: 'x', messages })).error).to.contain('rows is "x"');
  });

  for (const tag of TAGS) {
    it(`never leaves a gap in <${tag}>, whichever element’s table it is given`, async () => {
      const { attributes, lines = [] } = SAMPLES.find((sample) => sample.tag === tag) ?? {};
      const everyKeyWrong = Object.fromEntries(
        Object.keys(MESSAGE_TABLES[tag]).map((key) => [key, '{unknown}']),
      );
      for (const table of [...Object.values(MESSAGE_TABLES), everyKeyWrong]) {
        const element = await mount(tag, { ...attributes, messages: JSON.stringify(table) });
        if (lines.length) await activate(element, 'More');
        for (const line of [...lines, undefined]) {
          await element.updateComplete;
          expect(gapsIn(one(element, '.frame').outerHTML)).to.deep.equal([]);
          if (line !== undefined) element.enter(line);
        }
        element.remove();
      }
    });
  }
});
