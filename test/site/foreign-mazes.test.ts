// A file from another course, as a user brings it to the game, the editor and the builder.
import { expect } from 'chai';
import { LANDSCAPE, MAZE } from '../fixtures/examples.js';
import { button, hostPage, read, serve, SITE, visit } from '../support/site.js';

const STARS = '*******\n   *  *\n** * **\n*      \n*******';
const WALLED = '1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 1 1 1 1';
const asFile = (text) => ({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
const inPage = (body) => visit(serve(hostPage(body, `<script src="${SITE}gridplay.js"></script>`)));

async function openIn(game, text) {
  await button(game, 'More').click();
  await game.getByLabel('Open a file').setInputFiles(asFile(text));
}

describe('another course’s maze', () => {
  it('goes from the site’s game to the editor’s panel, and from there into the drawing', async () => {
    const page = await visit('maze.html');
    await openIn(page.locator('maze-game'), STARS);
    await page.getByRole('link', { name: 'Open this file in the editor' }).click();
    const editor = page.locator('maze-editor');
    await editor.getByText('There is a route. Fewest moves: 8.').first().waitFor();
    expect(await editor.getByRole('checkbox', { name: '*' }).isChecked()).to.equal(true);
    expect(await editor.getByText('Compare the solvers').count()).to.equal(0);
    await button(editor, 'Exit').click();
    await editor.locator('#cell-0-0').click();
    await editor.getByText('The exit, at row 0, column 0, is in a wall.').first().waitFor();
    await editor.locator('#cell-1-5').click();
    await button(editor, 'Use this reading').click();
    expect(await read(editor, 'value')).to.equal('#######\nS..#.E#\n##.#.##\n#......\n#######\n');
    await button(editor, 'Undo').click();
    expect(await read(editor, 'value')).to.equal(STARS);
  });

  it('may be used without a route, and is then mended in the editor', async () => {
    const editor = (await visit('maze-editor.html')).locator('maze-editor');
    const cutInTwo = '@@@@@@@@@\n@S--@---@\n@-@-@-@-@\n@-@-@-@-@\n@---@--E@\n@@@@@@@@@';
    await editor.evaluate((element, text) => element.open(text), cutInTwo);
    await editor.locator('.reading').getByText('There is no route').waitFor();
    await button(editor, 'Use this reading').click();
    expect(await read(editor, 'value')).to.equal(
      `${cutInTwo.replaceAll('@', '#').replaceAll('-', '.')}\n`,
    );
    await button(editor, 'Remove those walls').waitFor();
  });

  it('goes through the builder’s panel into its outputs', async () => {
    const page = await visit('builder.html');
    await page.getByLabel('Choose a file').setInputFiles(asFile(STARS));
    await button(page, 'Use this reading').click();
    const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
    expect(snippet).to.contain('wall="*" start="1,0" exit="3,6"');
    const game = (await visit(serve(hostPage(snippet)))).locator('maze-game');
    await button(game, 'Start').waitFor();
    expect(await read(game, 'state')).to.include({ rows: 5, cols: 7, row: 1, col: 0 });
  });

  it('is pasted into the editor’s page before anything has focus', async () => {
    const page = await visit('maze-editor.html');
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, MAZE);
    expect(await read(page.locator('maze-editor'), 'value')).to.equal(MAZE);
  });

  it('gets a note if it looks inside out and a user opened it, and never an error', async () => {
    const page = await inPage(`<maze-game maze="${WALLED}"></maze-game>`);
    const game = page.locator('maze-game');
    expect(await game.getByRole('note').count()).to.equal(0);
    await openIn(game, WALLED);
    await game.getByRole('note').getByText('inside out').waitFor();
    expect(await read(game, 'error')).to.equal(null);
    await button(game, 'Read it that way').click();
    expect(await read(game, 'state')).to.include({ row: 1, col: 1 });
    expect(await game.getByRole('note').count()).to.equal(0);
  });
});

describe('text between an element’s tags', () => {
  const stateOf = async (body) => {
    const element = (await inPage(body)).locator('body > *');
    return { ...(await read(element, 'state')), error: await read(element, 'error') };
  };

  it('is its file, even if the script runs before the parser gets there', async () => {
    const indented = `\n${MAZE.replace(/^/gm, '    ')}`;
    expect(await stateOf(`<maze-game>${indented}</maze-game>`)).to.include({ rows: 5, cols: 5 });
    expect(await stateOf(`<forest-fire>${LANDSCAPE}</forest-fire>`)).to.include({ rows: 4 });
  });

  it('is refused if it is a damaged maze', async () => {
    const { error } = await stateOf(`<maze-game>${MAZE.slice(0, -3)}</maze-game>`);
    expect(error).to.contain('line 6');
  });

  it('is ignored if it is anything else, or an attribute gives the maze', async () => {
    for (const content of ['Loading…', '...', '<p>Week 1 needs JavaScript.</p>', '2026-12-25'])
      expect(await stateOf(`<maze-game>${content}</maze-game>`)).to.include({
        rows: 9,
        error: null,
      });
    expect(await stateOf(`<maze-game maze="S.E">${MAZE}</maze-game>`)).to.include({ rows: 1 });
  });
});
