import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { SPHINX_BUILD } from '../../scripts/browsers.mjs';
import { SAMPLES } from '../support/samples.js';
import { button, markup, playByKeys, scratch, serveFolder, visit } from '../support/site.js';

/** The recipe in docs/embedding.md, with the arrow keys turning pages. */
function buildBook(theme) {
  const book = join(scratch, theme);
  mkdirSync(join(book, '_static'), { recursive: true });
  cpSync('dist/site/gridplay.js', join(book, '_static/gridplay.js'));
  const files = {
    'conf.py': `extensions = ['myst_parser']
html_theme = '${theme}'
html_theme_options = {'navigation_with_keys': True}
html_static_path = ['_static']
html_js_files = ['gridplay.js']
`,
    'index.md': `# Week 1\n\n${SAMPLES.map((sample) => markup(sample)).join('\n\n')}\n\n\`\`\`{toctree}\nlater\n\`\`\`\n`,
    'later.md': '# Week 2\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(book, name), text);
  execFileSync(SPHINX_BUILD, ['-q', '.', 'html'], { cwd: book });
  return serveFolder(join(book, 'html'));
}

/** Each theme, and how a reader makes it dark. */
const THEMES = {
  furo: (page) => page.locator('.theme-toggle:visible').first().click(),
  async pydata_sphinx_theme(page) {
    await page.locator('.theme-switch-button:visible').first().click();
    const choice = page.locator('.dropdown-item[data-mode=dark]:visible');
    if (await choice.count()) await choice.click();
  },
};

for (const [theme, chooseDark] of Object.entries(THEMES)) {
  describe(`a Sphinx book in MyST, with the theme ${theme}`, () => {
    let site;
    before(() => (site = buildBook(theme)));

    it('plays every game, and turns the page only for an arrow that is pressed outside them', async () => {
      const page = await visit(site);
      await button(page, 'Next step').click();
      await page.keyboard.press('ArrowRight');
      for (const sample of SAMPLES) await playByKeys(page.locator(sample.tag), sample);
      expect(page.url()).to.equal(site);
      await page.getByRole('heading', { name: 'Week 1' }).click();
      await page.keyboard.press('ArrowRight');
      await page.waitForURL(/later\.html$/);
    });

    it('follows the theme’s dark switch', async () => {
      const page = await visit(site);
      const ground = () =>
        page
          .locator('maze-game .frame')
          .evaluate((frame) => getComputedStyle(frame).backgroundColor);
      expect(await ground()).to.equal('rgb(255, 255, 255)');
      await chooseDark(page);
      expect(await ground()).to.equal('rgb(27, 30, 36)');
    });
  });
}
