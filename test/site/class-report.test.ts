import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { edited, folderWith, gridplay, programText, rowsOf } from '../support/command.js';
import { button, downloaded, visit } from '../support/site.js';
import { zipOf } from '../support/zips.js';

const WALDO = programText('node/waldo.mjs');
const SEED = 'a very secret seed';
const MARKUP = '&lt;img src=x&gt;';
const CALL = [
  'mark',
  'waldo',
  'class.zip',
  '--case',
  'repeated-seat',
  '--seed',
  SEED,
  '--out',
  'out',
  '--run',
  `"${process.execPath}" main.mjs`,
];

describe('the class report', () => {
  let folder, address;
  before(async () => {
    const zip = zipOf({
      [`al${MARKUP}_1_11_main.mjs`]: WALDO,
      'bolee_2_12_main.mjs': edited(WALDO, ' || marks[name]', ''),
      'cyray_3_13_work.rar': '',
      'diong_4_14_work.rar': '',
    });
    folder = folderWith({ 'class.zip': zip });
    await gridplay(folder, CALL);
    address = pathToFileURL(join(folder, 'out/report.html')).href;
  });
  const namesIn = (page) => page.locator('tbody th button').allInnerTexts();
  const marksIn = async (page) => rowsOf(String(await downloaded(button(page, 'Download CSV'))));

  it('leads with faults and doubts, and sorts and filters its table', async () => {
    const page = await visit(address);
    expect(await page.locator('.faults').innerText()).to.match(/refusals\s+1 · searched-twice: 1/);
    await page.getByRole('heading', { name: 'Who needs a person: 2' }).waitFor();
    await button(page, 'Mark').click();
    expect(await namesIn(page)).to.deep.equal(['cyray', 'diong', 'bolee', `al${MARKUP}`]);
    await button(page.locator('.faults'), 'refusals').click();
    expect(await namesIn(page)).to.deep.equal(['bolee']);
  });

  it('shows whose program did not run, and why', async () => {
    const own = folderWith({
      'class.zip': zipOf({ 'al_1_11_main.mjs': WALDO, 'bo_2_12_main.mjs': 'if (' }),
    });
    expect((await gridplay(own, CALL)).stderr).to.contain('bo: 0 of');
    const page = await visit(pathToFileURL(join(own, 'out/report.html')).href);
    await button(page.locator('.faults'), 'did not run').click();
    expect(await namesIn(page)).to.deep.equal(['bo']);
    expect(await page.locator('.notes').innerText()).to.contain('does not compile');
  });

  it('says why it refuses a mark', async () => {
    const page = await visit(address);
    await button(page, 'bolee').click();
    await page.getByRole('textbox', { name: 'Marks for board' }).fill('9');
    await page.keyboard.press('Tab');
    await page.getByText('The marks for board go from 0 to 4, so they stay at 4.').waitFor();
  });

  it('takes a marker’s changes by keyboard, keeps them, and carries them to Canvas and to each student alone', async () => {
    const page = await visit(address);
    const other = await page.context().newPage();
    await other.goto(address);
    await button(page.locator('section'), 'cyray').click();
    await page.getByRole('textbox', { name: 'Marks for board' }).fill('4');
    await page.getByLabel('Your comment').fill('<i>Unpacked</i> by hand');
    await page.getByLabel('I have looked').check();
    await page.keyboard.press('n');
    await page.getByRole('heading', { name: 'diong' }).waitFor();
    await other.getByRole('heading', { name: 'Who needs a person: 1' }).waitFor();

    await page.reload();
    await page.getByLabel('Points').fill('10');
    const grades = rowsOf(String(await downloaded(button(page, 'Download for Canvas'))));
    expect(grades.map(({ ID }) => ID)).to.deep.equal(['1', '2', '3']);
    expect(grades[2]['Finding Waldo']).to.equal('2');
    await page.getByText('Left out, because they still need a person: diong.').waitFor();

    const pages = Object.entries(unzipSync(await downloaded(button(page, 'Download feedback'))));
    expect(pages.map(([path]) => path)).to.deep.equal([
      `al${MARKUP}_1_11_feedback.html`,
      'bolee_2_12_feedback.html',
      'cyray_3_13_feedback.html',
    ]);
    const texts = pages.map(([, bytes]) => strFromU8(bytes));
    const holding = (words) => texts.map((text) => text.includes(words));
    expect(holding('bolee')).to.deep.equal([false, true, false]);
    expect(holding('searched twice')).to.deep.equal([false, true, false]);
    expect(holding('&lt;i&gt;Unpacked')).to.deep.equal([false, false, true]);
    for (const words of [SEED, 'diong', '<script'])
      expect(holding(words), words).not.to.include(true);
  });

  it('opens saved changes elsewhere, and asks about them when a student has been run afresh', async () => {
    const page = await visit(address);
    await button(page.locator('tbody'), 'bolee').click();
    await page.getByRole('textbox', { name: 'Marks for refusals' }).fill('1,5');
    await page.keyboard.press('Escape');
    const buffer = await downloaded(button(page, 'Save them to a file'));

    await gridplay(folder, [...CALL, '--student', 'bolee']);
    const later = await visit(address);
    await later
      .getByLabel('Open saved changes')
      .setInputFiles({ name: 'changes.json', mimeType: 'text/plain', buffer });
    await later.getByText('Changes opened: 1.').waitFor();
    expect((await marksIn(later))[1]).to.include({ refusals: '0', 'Needs a person': 'yes' });
    await button(later.locator('tbody'), 'bolee').click();
    await button(later, 'Keep my changes').click();
    await button(later, 'Back to the class (Esc)').click();
    expect((await marksIn(later))[1]).to.include({ refusals: '1.5', 'Needs a person': '' });
  });
});
