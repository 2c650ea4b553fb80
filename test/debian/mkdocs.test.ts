import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { SAMPLES } from '../support/samples.js';
import { markup, playByKeys, scratch, serveFolder, visit } from '../support/site.js';

describe('a site built by MkDocs Material', () => {
  let site;

  before(() => {
    const project = join(scratch, 'mkdocs');
    mkdirSync(join(project, 'docs'), { recursive: true });
    cpSync('dist/site/gridplay.js', join(project, 'docs/gridplay.js'));
    writeFileSync(
      join(project, 'mkdocs.yml'),
      'site_name: Course\ntheme: { name: material, font: false }\nextra_javascript: [gridplay.js]\nnav: [index.md, later.md]\n',
    );
    writeFileSync(
      join(project, 'docs/index.md'),
      `# Week 1\n\n${SAMPLES.map((sample) => markup(sample)).join('\n\n')}\n`,
    );
    writeFileSync(join(project, 'docs/later.md'), '# Week 2\n');
    execFileSync('/usr/bin/mkdocs', ['build', '--quiet'], { cwd: project });
    site = serveFolder(join(project, 'site'));
  });

  for (const sample of SAMPLES) {
    it(`plays <${sample.tag}> without setting off the theme’s own keys`, async () => {
      const page = await visit(site);
      const game = page.locator(sample.tag);
      await playByKeys(game, sample);
      await page.keyboard.press('s');
      await game.evaluate((node) => (node.view = 'text'));
      await game.getByLabel('Type a line').pressSequentially('nps/f.');
      expect([page.url(), await game.getByLabel('Type a line').inputValue()]).to.deep.equal([
        site,
        'nps/f.',
      ]);

      // The theme's keys do work outside the widget, so the silence above means something.
      await page.getByRole('heading', { name: 'Week 1' }).click();
      await page.keyboard.press('s');
      await page.locator('.md-search__input:focus').waitFor();
    });
  }
});
