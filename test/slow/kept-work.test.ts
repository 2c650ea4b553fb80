import { expect } from 'chai';
import { createFire } from '../../models/index.js';
import { diceFor } from '../students/transcript.js';
import { enterAll } from '../support/properties.js';
import { button, enterLines, hostPage, read, script, serve, visit } from '../support/site.js';

const PLAIN = serve(
  hostPage(
    '<forest-fire persist="k" size="20" density="1" type1-fraction="1"></forest-fire>',
    script('forest-fire'),
  ),
);
const linkTo = (seed) =>
  `${PLAIN}?gridplay-forest-fire=${enterAll(createFire({ seed, size: 20, density: 1, type1Fraction: 1 }), ['', '']).save()}`;

const gameOn = (page) => page.locator('forest-fire');
const codeOn = (page) => gameOn(page).evaluate((game) => game.save());
const step = (page, count = 1) => enterLines(gameOn(page), Array(count).fill('nextStep'));
const press = (page, name) => button(gameOn(page), name).dispatchEvent('click');

async function openMenu(page) {
  if (!(await gameOn(page).locator('[part=menu]').count())) await press(page, 'More');
}

/** Opens the kept game at that index of the list, if there is one. */
async function goBack(page, index) {
  await openMenu(page);
  const entries = gameOn(page).locator('.kept button');
  if (await entries.count()) await entries.nth(index).dispatchEvent('click');
}

async function secondTab(first) {
  const page = await first.context().newPage();
  await page.goto(PLAIN);
  return page;
}

describe('a student’s work', () => {
  it('outlasts a friend’s link and its replay', async () => {
    const page = await visit(PLAIN);
    await step(page, 3);
    const own = await codeOn(page);
    await page.goto(linkTo('friend'));
    for (const name of ['More', 'Replay']) await press(page, name);
    await page.goto(PLAIN);
    expect(await codeOn(page)).to.equal(own);
  });

  it('outlasts an older tab', async () => {
    const first = await visit(PLAIN);
    const older = await secondTab(first);
    await step(first, 15);
    await gameOn(older).evaluate((game) => game.undo());
    await step(older);
    for (const [page, steps] of [
      [first, 15],
      [older, 1],
    ]) {
      await page.reload();
      expect((await read(gameOn(page), 'state')).step).to.equal(steps);
    }
  });

  it('outlasts someone’s editor link that is drawn on', async () => {
    const page = await visit('maze-editor.html', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const editor = page.locator('maze-editor');
    await button(editor, 'Copy link').click();
    const link = await page.evaluate('navigator.clipboard.readText()');
    await editor.locator('#cell-3-3').click();
    const own = await read(editor, 'value');
    await page.goto(link);
    await editor.locator('#cell-5-5').click();
    await button(editor, 'Undo').click();
    await page.goto(link.split('?')[0]);
    await editor.locator('.kept button').dblclick();
    expect(await read(editor, 'value')).to.equal(own);
  });

  it('is not spent by a double click on Waldo’s Start', async () => {
    const page = await visit('waldo.html');
    await button(page, 'Start').dblclick({ delay: 40 });
    expect(await read(page.locator('waldo-game'), 'state')).to.deep.include({
      status: 'playing',
      searched: [],
    });
  });
});

function setStorageFull(isFull) {
  for (const key of Object.keys(localStorage))
    if (key.startsWith('filler')) localStorage.removeItem(key);
  for (let size = 2 ** 23, count = 0; isFull && size >= 1;) {
    try {
      localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

describe('after any mix of two tabs, links, reloads, replays, settings and a full store', () => {
  for (let seed = 1; seed <= 24; seed++) {
    it(`each tab’s latest work is on screen, in the list, or was said to be unkept (seed ${seed})`, async () => {
      const dice = diceFor(seed);
      const first = await visit(PLAIN);
      const tabs = [first, await secondTab(first)].map((page) => ({
        page,
        latest: undefined,
        wasTold: false,
      }));
      const done = [];

      async function move(tab) {
        const before = await codeOn(tab.page);
        await gameOn(tab.page).evaluate((game) => game.nextStep() || game.undo());
        const after = await codeOn(tab.page);
        // Playing on from the other tab's game continues it.
        for (const each of tabs) if (each === tab || each.latest === before) each.latest = after;
      }
      const ACTIONS = {
        move,
        moveAgain: move,
        link: ({ page }) => page.goto(linkTo(dice.below(99))),
        plain: ({ page }) => page.goto(PLAIN),
        reload: ({ page }) => page.reload(),
        async replay({ page }) {
          await openMenu(page);
          await press(page, 'Replay');
          await page.reload();
        },
        async setting({ page }) {
          await gameOn(page)
            .getByLabel('Size')
            .fill(String(dice.between(21, 40)));
          await gameOn(page).getByLabel('Size').dispatchEvent('change');
        },
        async back({ page }) {
          await goBack(page, 0);
        },
        storage: ({ page }) => page.evaluate(setStorageFull, dice.chance(0.4)),
      };

      for (let count = 0; count < 14; count++) {
        const [name, tab] = [
          count < 2 ? 'move' : dice.pick(Object.keys(ACTIONS)),
          count < 2 ? tabs[count] : dice.pick(tabs),
        ];
        done.push(`${name} ${tabs.indexOf(tab)}`);
        await ACTIONS[name](tab);
        await gameOn(tab.page).evaluate(async (game) => {
          while (!(await game.updateComplete));
        });
        if (await gameOn(tab.page).getByText('cannot keep your work').count())
          tabs.forEach((each) => (each.wasTold ||= each === tab || each.latest === tab.latest));
      }

      await first.evaluate(setStorageFull, false);
      for (const { page, latest, wasTold } of tabs) {
        await page.reload();
        const reached = new Set([await codeOn(page)]);
        // The game that is left goes to the top of the list, so the last is always a new one.
        for (let turn = 0; turn < done.length && !reached.has(latest); turn++) {
          await goBack(page, -1);
          reached.add(await codeOn(page));
        }
        expect(reached.has(latest) || wasTold, done.join(', ')).to.equal(true);
      }
    });
  }
});
