import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { MAZE } from '../fixtures/examples.js';
import { SAMPLES } from '../support/samples.js';
import { button, enterLines, settle, visit } from '../support/site.js';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const set = (tag, properties) => (page) =>
  page
    .locator(tag)
    .first()
    .evaluate((node, values) => void Object.assign(node, values), properties);
const click = (name) => (page) => button(page, name).first().click();

function statesOfGame({ tag, attributes, lines, bad }) {
  const enter = (typed) => (page) => enterLines(page.locator(tag), typed);
  const setUp = (page) =>
    page
      .locator(tag)
      .evaluate(
        (game, given) => Object.entries(given).forEach((pair) => game.setAttribute(...pair)),
        attributes,
      );
  const huge = {
    maze: null,
    landscape: null,
    hideAt: null,
    size: 99,
    rows: tag === 'waldo-game' ? 26 : 99,
    cols: 99,
    seats: 12,
  };
  return [
    setUp,
    enter([...lines.slice(0, 3), 'nonsense']),
    click('More'),
    enter(lines.slice(3)),
    set(tag, { view: 'text' }),
    set(tag, { view: 'board', labels: true, ...huge }),
    set(tag, { [bad[0]]: bad[1] }),
  ];
}

/** For each page, what takes it from its start through its middle, end and error states. */
const JOURNEYS = {
  'index.html': [],
  'maze.html': statesOfGame(SAMPLES[0]),
  'forest-fire.html': statesOfGame(SAMPLES[1]),
  'waldo.html': statesOfGame(SAMPLES[2]),
  'maze-editor.html': [
    click('Step'),
    click('Finish'),
    set('maze-editor', { value: MAZE.replace('0 0 1 0 0', '0 0 0 0 0') }),
    set('maze-editor', { value: '5 5 x' }),
    set('maze-editor', { value: MAZE }),
    click('Play this maze'),
  ],
  'fire-lab.html': [
    set('fire-lab', { trials: 1e6, workers: 1 }),
    click('Run'),
    (page) => page.locator('tbody').waitFor(),
    click('Cancel'),
    click('Open at 0.4'),
    set('fire-lab', { size: 0 }),
  ],
  'output-check.html': [
    async (page) => {
      await page.getByLabel('Forest fire').check();
      await page.getByText('Not played here?').click();
      await page
        .locator('output-check')
        .evaluate((checker) => checker.check('1 1 1 1 1 1\n'.repeat(6)));
      await page.getByLabel('Choose files').setInputFiles(['pages/maze.txt', 'LICENSE']);
      await page.getByRole('table').waitFor();
    },
    (page) =>
      page
        .locator('output-check')
        .evaluate((checker) => checker.check(document.querySelector('#fire').text)),
    (page) =>
      page
        .locator('output-check')
        .evaluate((checker) => Object.assign(checker, { for: 'nobody' }).check('')),
  ],
  'builder.html': [
    (page) => page.getByText('More options').click(),
    (page) => page.getByLabel('Rows').first().fill('0'),
  ],
  'embed.html?game=waldo-game': [click('Start')],
  'embed.html?game=nothing': [],
};

for (const [address, journey] of Object.entries(JOURNEYS)) {
  // 320 px is also what 400% zoom leaves of a 1280 px screen.
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
    ['light', 320],
    ['dark', 640],
  ]) {
    it(`${address} has nothing for axe to report and no sideways scroll, in ${colorScheme} at ${width} px`, async () => {
      const page = await visit(address, {
        colorScheme,
        viewport: { width, height: width === 640 ? 360 : 720 },
      });
      await page.evaluate(AXE);
      for (const [index, advance] of [() => {}, ...journey].entries()) {
        await advance(page);
        await settle(page);
        const { violations } = await page.evaluate(
          'axe.run({ rules: { "target-size": { enabled: true } } })',
        );
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`),
          `state ${index}`,
        ).to.deep.equal([]);
        const overflows = await page
          .locator('html, .frame')
          .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
        expect(Math.max(...overflows), `state ${index}`).to.equal(0);
      }
    });
  }

  it(`${address} shows where focus is at every tab stop`, async () => {
    const page = await visit(address);
    for (let stops = 0; stops < 70; stops++) {
      await page.keyboard.press('Tab');
      const unmarked = await page.evaluate(() => {
        let focused = document.activeElement;
        while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
        const marked = focused.type === 'file' ? focused.parentElement : focused;
        return focused !== document.body && getComputedStyle(marked).outlineStyle === 'none'
          ? focused.outerHTML
          : '';
      });
      expect(unmarked).to.equal('');
    }
  });
}

for (const [reducedMotion, animations] of [
  ['no-preference', 1],
  ['reduce', 0],
]) {
  it(`celebrates with ${animations} animations when reduced motion is "${reducedMotion}"`, async () => {
    const page = await visit('embed.html?game=waldo-game&rows=1&seats=1', { reducedMotion });
    const running = await page.locator('waldo-game').evaluate(async (game) => {
      game.search('A', 1);
      await game.updateComplete;
      return game.shadowRoot.getAnimations().length;
    });
    expect(running).to.equal(animations);
  });
}
