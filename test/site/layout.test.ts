// Nothing covers the board, and nothing moves under the pointer.
import { expect } from 'chai';
import { button, hostPage, read, script, serve, settle, visit } from '../support/site.js';
import { sized } from '../support/size.js';

const PHONE = ['a phone', { width: 360, height: 640 }];
const LOW = ['a phone on its side', { width: 740, height: 340 }];
const SCREENS = sized(
  [PHONE],
  [
    ['a small phone', { width: 320, height: 568 }],
    ['a large phone', { width: 390, height: 720 }],
    LOW,
    ['a book’s column', { width: 660, height: 900 }],
    ['a desktop', { width: 1280, height: 800 }],
  ],
);

async function open(markup, viewport, options = {}) {
  const [, tag] = /^<([\w-]+)/.exec(markup);
  const page = await visit(serve(hostPage(markup, script(tag))), { viewport, ...options });
  const widget = page.locator(tag).first();
  await widget.locator('.frame').first().waitFor();
  return [page, widget];
}

/** Runs in the page. Gives whatever a tap on its centre would miss, and words that do not fit. */
async function faultsOf(widget) {
  while (!(await widget.updateComplete));
  const root = widget.shadowRoot;
  const targets = root.querySelectorAll('[role=gridcell], canvas, button, input, select, textarea');
  const missed = [...targets].filter((target) => {
    if (target.closest('details:not([open]), .plot') || !target.checkVisibility()) return false;
    target.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = target.getBoundingClientRect();
    return !target.contains(root.elementFromPoint(x + width / 2, y + height / 2));
  });
  const overfull = [
    ...root.querySelectorAll('.status, .counts, .play, [part=controls] button'),
  ].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );
  const isSmallScreen = innerWidth < 500 || innerHeight < 400;
  const small = [...root.querySelectorAll('[part=controls] :is(button, input)')].filter(
    (node) =>
      isSmallScreen && node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44,
  );
  return [...missed, ...overfull, ...small].map(
    (node) => node.id || node.textContent.replace(/\s+/g, ' '),
  );
}

/** Runs in the page. */
function placesOf(widget) {
  const origin = widget.getBoundingClientRect();
  return [...widget.shadowRoot.querySelectorAll('.board, [part=controls]')].map((node) => {
    const { x, y, width } = node.getBoundingClientRect();
    return [x - origin.x, y - origin.y, width].map(Math.round);
  });
}

const GAMES = [
  ['<maze-game seed="a" rows="5" cols="5" persist="k" labels>', ['', 'x', ...'UUUURRRR']],
  [
    '<forest-fire seed="a" size="11" max-steps="10" persist="k">',
    ['', 'ignite 10 10', '', 'completeRun', 'quit'],
  ],
  [
    '<waldo-game seed="b" rows="6" seats="5" opponent="computer" clues="direction" first-player="1" hide-at="C 3" persist="k">',
    ['F 1', 'F 1', 'Z 9', 'C 3', 'N'],
  ],
  ['<waldo-game seed="a" rows="14" seats="12" clues="distance" persist="k">', ['N 12', 'M 11']],
];

const FIELDS = [
  ['<forest-fire seed="a">', 'Size', ['3', '12', '0'], ['Next step', 'Quit', 'More']],
  ['<maze-editor seed="a">', 'Rows', ['3', '12', '0'], ['Generate', 'Clear', 'Step']],
  ['<fire-lab size="5">', 'Trials per density', ['0', '2'], ['Run', 'Cancel']],
];

for (const [screen, viewport] of SCREENS) {
  describe(`on ${screen}`, () => {
    for (const [markup, lines] of GAMES) {
      it(`${markup} is uncovered and still in every state`, async () => {
        const [page, game] = await open(markup, viewport);
        let places = await game.evaluate(placesOf);
        const expectClear = async (state) =>
          expect(await game.evaluate(faultsOf), state).to.deep.equal([]);
        await expectClear('at the start');
        for (const [count, line] of lines.entries()) {
          await game.evaluate((element, typed) => element.enter(typed), line);
          if (count === 0) {
            await expectClear('before a reload');
            await page.reload();
            await button(game, 'Start a fresh game').waitFor();
            places = await game.evaluate(placesOf);
          }
          await expectClear(`after "${line}"`);
          await game.locator('[role=gridcell]').last().hover();
          await expectClear(`pointing, after "${line}"`);
          expect(await game.evaluate(placesOf), `after "${line}"`).to.deep.equal(places);
        }
        for (const view of ['Text', 'Board']) {
          await button(game, view).hover();
          const place = await button(game, view).boundingBox();
          await button(game, view).click();
          const { x, y } = await button(game, view).boundingBox();
          expect(Math.hypot(x - place.x, y - place.y), view).to.be.below(1);
          await expectClear(`in the view ${view}`);
        }
        await button(game, 'More').click();
        const menu = await game.locator('[part=menu]').boundingBox();
        expect([menu.y > -1, menu.y + menu.height < viewport.height + 1], 'the menu').to.eql([
          true,
          true,
        ]);
        await expectClear('with the menu open');
        await game.evaluate((element) => element.load('gp1 cut short'));
        await expectClear('with an error');
        await game.evaluate((element) => element.setAttribute('seed', 'another'));
        await button(game, 'Back to yours').waitFor();
        await expectClear('after a replacement');
      });
    }

    for (const [markup, label, values, buttons] of FIELDS) {
      it(`no button of ${markup} moves or is missed when its press leaves ${label}`, async () => {
        const [page, widget] = await open(markup, viewport);
        await widget.evaluate((element) => {
          window.clicked = [];
          element.shadowRoot.addEventListener('click', ({ target }) => {
            const pressed = target.closest('button');
            window.clicked.push(pressed?.ariaLabel ?? pressed?.textContent.trim());
          });
        });
        for (const name of buttons) {
          for (const value of values) {
            await widget.getByRole('textbox', { name: label }).fill(value);
            const pressed = button(widget, name);
            await pressed.hover({ force: true });
            const before = await pressed.boundingBox();
            await page.mouse.down();
            await settle(page);
            expect(await pressed.boundingBox(), `${name} after ${value}`).to.deep.equal(before);
            await page.mouse.up();
            expect(await page.evaluate('clicked.splice(0)')).to.deep.equal([name]);
          }
          expect(await widget.evaluate(faultsOf)).to.deep.equal([]);
        }
      });
    }
  });
}

describe('on a phone', () => {
  const openOnPhone = (markup) => open(markup, PHONE[1], { hasTouch: true, isMobile: true });
  const isOnScreen = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return x >= 0 && y >= -1 && x + width <= 360 && y + height <= 641;
  };

  it('a tap that leaves a field acts on the new value', async () => {
    const [, fire] = await openOnPhone('<forest-fire density="1">');
    await button(fire, 'Quit').tap();
    await fire.getByLabel('Size').fill('3');
    await button(fire, 'Next step').tap({ force: true });
    expect(await read(fire, 'state')).to.include({ rows: 3, step: 1 });

    const [, editor] = await openOnPhone('<maze-editor>');
    await editor.getByRole('textbox', { name: 'Rows' }).fill('3');
    await button(editor, 'Clear').tap();
    expect(await read(editor, 'value')).to.match(/^3\s+9(\s+1){27}\s*$/);
  });

  it('a file’s error comes on screen', async () => {
    const [page, game] = await openOnPhone(
      '<maze-game></maze-game><div style="height: 2000px"></div>',
    );
    await button(game, 'More').tap();
    await page.evaluate('scrollTo(0, 800)');
    const file = { name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from('1 1\n1') };
    await game.getByLabel('Open a file').setInputFiles(file);
    expect(await isOnScreen(game.getByRole('alert'))).to.equal(true);
  });

  const scrollOf = (game) =>
    game.getByRole('grid').evaluate((grid) => [grid.scrollLeft, grid.scrollTop]);
  const showsSeat = (game, seat) =>
    game.getByRole('gridcell', { name: `${seat}:` }).evaluate((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return cell.getRootNode().elementFromPoint(x + width / 2, y + height / 2) === cell;
    });

  for (const opponent of ['human', 'computer']) {
    it(`a double tap on a seat is one search against a ${opponent}, and what was not tapped comes into view`, async () => {
      const [page, game] = await openOnPhone(
        `<waldo-game seed="a" rows="26" seats="26" first-player="1" opponent="${opponent}">`,
      );
      const { x, y } = await game.getByRole('gridcell', { name: 'K 16:' }).boundingBox();
      const before = await scrollOf(game);
      await page.mouse.dblclick(x + 12, y + 12, { delay: 30 });
      const { searched } = await read(game, 'state');
      expect(searched.map(({ player }) => player)).to.eql(opponent === 'human' ? [1] : [1, 2]);
      expect(await game.locator('.refused').count()).to.equal(0);
      const showsLatest = async () => {
        const { row, seat } = (await read(game, 'state')).searched.at(-1);
        return showsSeat(game, `${row} ${seat}`);
      };
      if (opponent === 'human') expect(await scrollOf(game)).to.deep.equal(before);
      while (!(await showsLatest())) await settle(page);
      await game.getByLabel('Seat', { exact: true }).fill('Z 26');
      await button(game, 'Search').tap();
      await settle(page);
      expect(await showsLatest()).to.equal(true);
    });
  }

  it('a forest of tiny trees can be zoomed, and one of large trees has no such button', async () => {
    const [, fire] = await openOnPhone('<forest-fire size="50" density="1" ignition="none">');
    await button(fire, 'Zoom in').tap();
    expect((await fire.locator('#cell-3-3').boundingBox()).width).to.be.at.least(24);
    await fire.locator('#cell-3-3').tap();
    expect([(await read(fire, 'state')).burning, await scrollOf(fire)]).to.eql([1, [0, 0]]);
    await button(fire, 'Zoom out').tap();
    expect(await isOnScreen(fire.locator('#cell-49-49'))).to.equal(true);
    await fire.evaluate((element) => element.enter('size 8'));
    await button(fire, 'Zoom in').waitFor({ state: 'detached' });
  });

  it('a wide auditorium starts at row A, and is shaded where there is more', async () => {
    const [page, game] = await openOnPhone('<waldo-game rows="26" seats="3">');
    const shade = async () => {
      await settle(page);
      return game.locator('.more').evaluate(({ style }) => style.boxShadow);
    };
    expect(await shade()).to.match(/^1em 0px[^,]*$/);
    expect(await isOnScreen(game.getByRole('gridcell', { name: 'A 1:' }))).to.equal(true);
    await game.getByRole('grid').press('Home');
    expect(await shade()).to.match(/^-1em 0px[^,]*$/);
  });
});

describe('on the site', () => {
  for (const [[screen, viewport], least] of [
    [PHONE, 288],
    [LOW, 220],
  ]) {
    it(`the fire is ${least} px wide on ${screen}, with its controls in sight`, async () => {
      const page = await visit('forest-fire.html', { viewport });
      await button(page, 'Next step').click();
      await page.reload();
      const controls = await page.locator('[part=controls]').boundingBox();
      expect(controls.y + controls.height).to.be.at.most(viewport.height);
      expect((await page.getByRole('rowgroup').first().boundingBox()).width).to.be.at.least(least);
    });
  }

  it('one game’s menu leaves the others as they are', async () => {
    const page = await visit('index.html');
    const boxes = () =>
      Promise.all(
        ['forest-fire', 'waldo-game'].map((tag) =>
          page
            .locator(tag)
            .evaluate((game) => [game.offsetTop, game.offsetLeft, game.offsetHeight]),
        ),
      );
    await button(page.locator('maze-game'), 'More').hover();
    const before = await boxes();
    await button(page.locator('maze-game'), 'More').click();
    expect(await boxes()).to.deep.equal(before);
  });

  it('the lab shows its longest number and its whole table', async () => {
    const page = await visit('fire-lab.html');
    const lab = page.locator('fire-lab');
    await lab.evaluate((element) => Object.assign(element, { size: 150, trials: 3 }).run());
    await lab.getByLabel('Trials per density').fill('10000000');
    const spare = await lab
      .locator('input.long, .scroller')
      .evaluateAll((boxes) => boxes.map((box) => box.clientWidth - box.scrollWidth));
    expect(spare).to.deep.equal([0, 0]);
  });
});
