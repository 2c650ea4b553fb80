import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { MAZE } from '../fixtures/examples.js';
import { folderWith, gridplay, programText } from '../support/command.js';
import { button, downloaded, SITE_ON_DISK, visit } from '../support/site.js';

const SEED = 'a very secret seed';
const textsIn = (zip) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
const pick = (page, label, name, text) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

describe('setting an assignment', () => {
  it('gives a kit and a file that agree, with the seed in the file alone', async () => {
    const page = await visit(`${SITE_ON_DISK}set.html`);
    await page.getByLabel('Game').selectOption('fire');
    await page.getByLabel('Title').fill('<b>Week 5</b>');
    await page.getByLabel('Neighbours').selectOption('8');
    await page.getByLabel('A click lights a tree').fill('1,5');
    await page.getByText('More options').click();
    await page.getByLabel('A secret seed').fill(SEED);
    await pick(page, 'Add a template', 'Woods.java', 'class Woods {}');
    await button(page, 'Remove Woods.java').waitFor();

    const text = String(await downloaded(button(page, 'Download assignment.json')));
    expect(JSON.parse(text)).to.deep.equal({
      version: 1,
      game: 'fire',
      title: '<b>Week 5</b>',
      neighbors: 8,
      marks: { click: 1.5 },
      seed: SEED,
      templates: ['Woods.java'],
    });
    const kit = textsIn(await downloaded(button(page, 'Download the kit')));
    expect(kit)
      .to.include.keys('fire-kit/Woods.java', 'fire-kit/Assign2.java')
      .and.not.have.property('fire-kit/Landscape.java');
    expect(kit['fire-kit/handout.html'])
      .to.contain('eight cells')
      .and.contain('<td>18.5</td>')
      .and.not.contain('<b>');

    const folder = folderWith({
      'set.json': text,
      'unseeded.json': text.replace(SEED, 'another'),
      'Woods.java': 'class Woods {}',
    });
    await gridplay(folder, ['kit', 'fire', 'fire-kit', '--assignment', 'unseeded.json']);
    for (const [path, content] of Object.entries(kit)) {
      expect(content, path).not.to.contain(SEED);
      expect(readFileSync(join(folder, path), 'utf8') === content, path).to.equal(true);
    }

    await page.reload();
    expect(await page.getByLabel('Title').inputValue()).to.equal('<b>Week 5</b>');
    await button(page, 'Download the kit').click();
    expect(await page.getByRole('alert').textContent()).to.contain('names Woods.java');
  });

  it('reopens a file, refuses a bad one by name, and makes a Gradescope zip that always writes a result', async () => {
    const page = await visit('set.html');
    await pick(
      page,
      'Open an assignment.json',
      'a.json',
      '{"game": "maze", "marks": {"clearing": 0}, "imports": ["java.io.*"]}',
    );
    await page.getByText('Marks: 29 in all').waitFor();
    await pick(page, 'Open an assignment.json', 'b.json', '{"game": "maze", "mark": 1}');
    await page.getByRole('alert').getByText('"mark"').waitFor();
    await button(page, 'Download the kit').click();
    await page.getByRole('alert').getByText('imports java.util.Scanner').waitFor();

    const source = textsIn(await downloaded(button(page, 'Download the Gradescope zip')));
    expect(source['setup.sh']).to.contain('openjdk-17-jdk');
    const work = {
      'submission/week 5/maze.py': programText('python/maze.py'),
      'submission/week 5/maze.txt': MAZE,
    };
    const resultOf = async (files) => {
      const root = folderWith({
        ...Object.fromEntries(
          Object.entries(source).map(([path, text]) => [`source/${path}`, text]),
        ),
        'results/.keep': '',
        ...files,
      });
      await gridplay(root, ['-c', source.run_autograder.replaceAll('/autograder', root)], {
        command: ['bash'],
      });
      return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    };
    expect((await resultOf(work)).score).to.equal(29);
    expect((await resultOf({ ...work, 'source/assignment.json': '{' })).output).to.contain(
      'could not finish',
    );
  });
});
