// Each kit as a student meets it: with a JDK on the path and nothing else, and a browser for the report.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { JDKS, onPath } from '../../scripts/browsers.mjs';
import { MAZE } from '../fixtures/examples.js';
import { edited, folderWith, gridplay, programText } from '../support/command.js';
import { visit } from '../support/site.js';

const KITS = {
  maze: {
    file: 'Maze.java',
    outOf: 30,
    slip: ['if (!isOpen(r, c))', 'if (map[r][c] == 0)', 'edges'],
  },
  waldo: {
    file: 'Waldo.java',
    outOf: 20,
    slip: ['if (marks[row][seat] != null) return false;', '', 'refusals'],
  },
  fire: {
    file: 'Landscape.java',
    outOf: 20,
    slip: ['around >= types[row][col]', 'around >= 1', 'type-2'],
  },
};

const kitOf = (game) =>
  Object.fromEntries(
    Object.entries(unzipSync(readFileSync(`dist/site/${game}-kit.zip`))).map(([path, bytes]) => [
      path.replace(/^.*?\//, ''),
      bytes,
    ]),
  );

async function run(folder, command) {
  const { code, stdout, stderr } = await gridplay(folder, [], { command });
  expect(code, stdout + stderr).to.equal(0);
  return stdout;
}

/** Compiles as an IDE does, into a folder of its own, and gives what the report shows. */
async function reportFrom(bin, project, { within = '.', hasDisplay = false } = {}) {
  const classes = folderWith();
  const bare = ['env', `PATH=${bin}`];
  await run(project, [...bare, 'javac', '-d', classes, join(within, 'TestMyProgram.java')]);
  // Being headless keeps the tester from opening a browser. The program's own JVM still has the display.
  const tester = [...bare, 'java', '-Djava.awt.headless=true', '-cp', classes, 'TestMyProgram'];
  const printed = await run(
    project,
    hasDisplay ? [onPath('xvfb-run'), '-a', '-s', '-screen 0 1280x1024x24', ...tester] : tester,
  );
  const page = await visit(pathToFileURL(/Your report is (.*)/.exec(printed)[1]).href);
  const mark = await page.locator('.mark').textContent();
  const lost = await page.locator('.verdict:not(.passed) .skill strong').allTextContents();
  return { page, mark, lost, printed };
}

for (const [age, bin] of Object.entries(JDKS)) {
  describe(`with the ${age} JDK`, function () {
    this.timeout(300_000);

    it('all our Java compiles without a warning', async () => {
      const sources = readdirSync('java', { recursive: true }).filter((path) =>
        path.endsWith('.java'),
      );
      const tools = age === 'oldest' ? ['-cp', join(bin, '../lib/tools.jar')] : [];
      await run(resolve('java'), [
        join(bin, 'javac'),
        '-Xlint:all',
        '-Werror',
        ...tools,
        '-d',
        folderWith(),
        ...sources,
      ]);
    });

    for (const [game, { file, outOf, slip }] of Object.entries(KITS)) {
      const source = programText(`from-kit/${file}`);
      const hasDisplay = game === 'fire';

      if (age === 'oldest') {
        it(`the ${game}’s template, filled in, gets full marks, and no file is touched`, async () => {
          const project = folderWith({ ...kitOf(game), [file]: source, 'maze.txt': MAZE });
          const before = readdirSync(project, { recursive: true });
          const { mark, printed } = await reportFrom(bin, project, { hasDisplay });
          expect(mark).to.equal(`Mark: ${outOf} of ${outOf}.`);
          expect(printed.includes('window will open')).to.equal(hasDisplay);
          expect(readdirSync(project, { recursive: true })).to.have.members([
            ...before,
            'report.html',
          ]);
          expect(readFileSync(join(project, 'maze.txt'), 'utf8')).to.equal(MAZE);
        });
        continue;
      }

      it(`a slip in the ${game}, under src, is told, and the command agrees`, async () => {
        const files = Object.entries({ ...kitOf(game), [file]: edited(source, slip[0], slip[1]) });
        const project = folderWith({
          ...Object.fromEntries(files.map(([path, content]) => [`src/${path}`, content])),
          'maze.txt': MAZE,
        });
        const { page, lost } = await reportFrom(bin, project, { within: 'src', hasDisplay });
        expect(lost).to.deep.equal([slip[2]]);
        expect(
          await page.locator(hasDisplay ? 'figure:visible' : '.screens pre').count(),
        ).to.be.at.least(2);
        const { skills } = JSON.parse(
          (await gridplay(project, ['test', game, '--format', 'json'])).stdout,
        );
        expect(
          skills.filter(({ verdict }) => verdict !== 'pass').map(({ name }) => name),
        ).to.deep.equal(lost);
      });
    }
  });
}

describe('a student’s report', function () {
  this.timeout(300_000);

  for (const game of ['maze', 'waldo']) {
    it(`gives the ${game}’s untouched kit 0, and says where to begin`, async () => {
      const { page, mark } = await reportFrom(JDKS.newest, folderWith(kitOf(game)));
      expect(mark).to.match(/^Mark: 0 of/);
      expect(await page.locator('.advice').textContent()).to.contain('TODO 1');
    });
  }

  it('keeps the student’s text as text, and runs a main method of Java 25', async () => {
    const markup = '</script><img src=x onerror=alert(1)><!--<RECORD>';
    const project = folderWith(kitOf('maze'));
    writeFileSync(
      join(project, 'Maze.java'),
      `void main() { IO.println("${markup}"); IO.readln(); IO.println("${markup}"); IO.readln(); }`,
    );
    const { page } = await reportFrom(JDKS.newest, project);
    expect(await page.locator('img').count()).to.equal(0);
    expect(await page.locator('.screens').first().textContent()).to.contain(markup);
  });
});
