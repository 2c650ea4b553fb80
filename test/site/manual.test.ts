import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { onDisk, SITE_ON_DISK, visit } from '../support/site.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

describe('the manual', () => {
  for (const file of PAGES) {
    const text = readFileSync(file, 'utf8');

    for (const [index, [, snippet]] of [...text.matchAll(/```html\n([^]*?)```/g)].entries()) {
      it(`${file}: snippet ${index + 1} works in an empty file opened from disk`, async () => {
        const located = snippet
          .replaceAll('https://you.github.io/gridplay/', SITE_ON_DISK)
          .replace(/src="([\w-]+\.js)"/g, `src="${SITE_ON_DISK}$1"`);
        const page = await visit(onDisk('snippet.html', located));
        const frame = page.frames().at(-1);
        await frame.locator('.frame').first().waitFor();
        expect(await frame.locator(':not(:defined), [role=alert]:visible').count()).to.equal(0);
      });
    }

    it(`${file}: links lead somewhere`, () => {
      const broken = [...text.matchAll(/\]\((?!https:)([^)#]+)/g)]
        .map(([, link]) => link)
        .filter((link) => !existsSync(join(dirname(file), link)));
      expect(broken).to.deep.equal([]);
    });
  }

  it('lists every colour that the scripts have', () => {
    const built = ['gridplay', 'maze-editor', 'fire-lab']
      .map((name) => readFileSync(`dist/site/${name}.js`, 'utf8'))
      .join();
    const names = [...built.matchAll(/"?([\w-]+)"?:\["#\w+","#\w+"\]/g)].map(([, name]) => name);
    const theming = readFileSync('docs/theming.md', 'utf8');
    expect(names.length).to.be.above(30);
    expect(names.filter((name) => !theming.includes(`\`${name}\``))).to.deep.equal([]);
  });
});
