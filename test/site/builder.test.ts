import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { createWaldo } from '../../models/index.js';
import { LANDSCAPE, MAZE, WALDO } from '../fixtures/examples.js';
import { SAMPLES } from '../support/samples.js';
import {
  button,
  downloaded,
  enterLines,
  hostPage,
  onDisk,
  playByKeys,
  read,
  scratch,
  serve,
  serveFolder,
  SITE,
  SITE_ON_DISK,
  visit,
} from '../support/site.js';

const NASTY = `</script><img src=x onerror="throw 1"> ' & javascript:x <!-- é`;
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

/** Sets the sample up as an instructor would: the maze and landscape as files, Waldo as a saved game. */
async function build({ tag }, site = SITE) {
  const page = await visit(`${site}builder.html`);
  if (tag === 'waldo-game') await page.getByLabel('Paste it here').fill(createWaldo(WALDO).save());
  else {
    await page.getByRole('combobox', { name: 'Game' }).selectOption(tag);
    if (tag === 'forest-fire') await page.getByLabel('Ignition').fill('0,0');
    const buffer = Buffer.from(`"A" <title> & more\r\n${tag === 'maze-game' ? MAZE : LANDSCAPE}`);
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer });
    await page.locator(`${tag}[maze], ${tag}[landscape]`).waitFor();
  }
  await page.getByLabel('Seed').fill(NASTY);
  return page;
}

let packages = 0;
async function unpackScorm(page) {
  const files = unzipSync(await downloaded(button(page, 'Download the SCORM zip')));
  const folder = join(scratch, `scorm${packages++}`);
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return { names: Object.keys(files), folder, address: `${serveFolder(folder)}index.html` };
}

/** One visit to the package under the scorm-again run-time. Resolves to what it stored. */
async function attempt(address, stored, play) {
  const page = await visit(
    serve(
      hostPage(`<script src="/modules/scorm-again/dist/scorm12.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(stored)});
    window.calls = [];
    for (const name of ['LMSInitialize', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
      const real = API[name].bind(API);
      API[name] = (...given) => { const answer = real(...given); calls.push([name, answer]); return answer; };
    }
  </script><iframe src="${address}" width="900" height="700"></iframe>`),
    ),
  );
  await page.waitForFunction('calls.length > 1');
  await play(page.frameLocator('iframe'));
  await page.evaluate('document.querySelector("iframe").remove()');
  const calls = await page.evaluate('calls');
  expect(calls.filter(([, answer]) => answer !== 'true')).to.deep.equal([]);
  expect(calls.map(([name]) => name).join()).to.match(
    /^LMSInitialize(,LMS(SetValue|Commit))*,LMSFinish$/,
  );
  const { suspend_data, core } = await page.evaluate('JSON.parse(JSON.stringify(API.cmi))');
  return {
    suspend_data,
    core: { lesson_status: core.lesson_status, exit: core.exit, score: { raw: core.score.raw } },
  };
}

for (const sample of SAMPLES) {
  const { tag, lines } = sample;
  describe(`the builder, for <${tag}>`, () => {
    it('gives a snippet, an iframe, a link and an offline file that play, with typed text kept as text', async () => {
      const page = await build(sample);
      const offline = onDisk(
        `offline-${tag}.html`,
        await downloaded(button(await build(sample, SITE_ON_DISK), 'Download the HTML file')),
      );
      const framed = await visit(serve(hostPage(await box(page, 'Iframe').inputValue())));
      expect(await framed.locator('iframe').getAttribute('title')).to.have.length.above(3);
      for (const host of [
        await visit(serve(hostPage(await box(page, 'Snippet').inputValue()))),
        framed.frameLocator('iframe'),
        await visit(await box(page, 'Link').inputValue()),
        await visit(offline, { offline: true }),
      ]) {
        await playByKeys(host.locator(tag), sample);
        expect([
          await read(host.locator(tag), 'seed'),
          await host.locator('img').count(),
        ]).to.deep.equal([NASTY, 0]);
      }
    });

    it('gives a SCORM package that resumes and completes, or simply plays', async () => {
      const { address } = await unpackScorm(await build(sample));
      let text;
      const first = await attempt(address, {}, async (frame) => {
        await enterLines(frame.locator(tag), lines.slice(0, 3));
        text = await read(frame.locator(tag), 'text');
      });
      expect(first.core).to.include({ lesson_status: 'incomplete', exit: 'suspend' });
      const second = await attempt(address, first, async (frame) => {
        expect(await read(frame.locator(tag), 'text')).to.equal(text);
        await enterLines(frame.locator(tag), lines.slice(3));
      });
      expect(second.core).to.deep.include({ lesson_status: 'completed', score: { raw: '100' } });
      const third = await attempt(address, second, (frame) =>
        frame.locator(tag).evaluate((game) => game.restart()),
      );
      expect(third.core.lesson_status).to.equal('completed');
      await playByKeys((await visit(address)).locator(tag), sample);
    });
  });
}

describe('the builder', () => {
  it('writes a manifest that names one SCO and every file', async () => {
    const page = await build(SAMPLES[0]);
    const { names, folder } = await unpackScorm(page);
    const found = await page.evaluate(
      (xml) => {
        const manifest = new DOMParser().parseFromString(xml, 'application/xml');
        const resource = manifest.querySelector('resource');
        return {
          counts: ['parsererror', 'organization', 'item', 'resource'].map(
            (name) => manifest.querySelectorAll(name).length,
          ),
          kind: [
            resource.getAttribute('type'),
            resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
          ],
          files: [
            'imsmanifest.xml',
            ...[...resource.children].map((file) => file.getAttribute('href')),
          ],
        };
      },
      readFileSync(join(folder, 'imsmanifest.xml'), 'utf8'),
    );
    expect(found).to.deep.equal({
      counts: [0, 1, 1, 1],
      kind: ['webcontent', 'sco'],
      files: names,
    });
  });

  it('reports completion, and stores no cut-off code, when a game outgrows suspend_data', async () => {
    const { address } = await unpackScorm(await build(SAMPLES[0]));
    const first = await attempt(address, {}, (frame) =>
      enterLines(frame.locator('maze-game'), ['']),
    );
    const second = await attempt(address, first, (frame) =>
      enterLines(frame.locator('maze-game'), [...'UD'.repeat(2500), ...SAMPLES[0].lines]),
    );
    expect(first.suspend_data).to.contain('gp1');
    expect([second.core.lesson_status, second.suspend_data]).to.deep.equal([
      'completed',
      first.suspend_data,
    ]);
  });

  it('warns of an address that students cannot reach, and takes only a web address instead', async () => {
    for (const site of [SITE, SITE_ON_DISK]) {
      const page = await visit(`${site}builder.html`);
      await page.getByText('Students cannot reach').waitFor();
      await page.getByLabel('Address of your deployed').fill('javascript:alert(1)');
      expect(await box(page, 'Link').inputValue()).to.equal('');
      await page.getByLabel('Address of your deployed').fill('example.edu/cs1/builder.html?x=1');
      expect([
        await box(page, 'Link').inputValue(),
        await page.locator('.warning').count(),
      ]).to.deep.equal(['https://example.edu/cs1/embed.html?game=maze-game', 0]);
    }
  });

  it('hands out nothing while the set-up is refused', async () => {
    const page = await visit('builder.html');
    await page.getByLabel('Rows').first().fill('0');
    await page.getByText('Mend this first: rows is "0"').waitFor();
    expect(await box(page, 'Snippet').inputValue()).to.equal('');
  });

  it('puts another course’s conventions into its outputs in one click', async () => {
    const page = await visit('builder.html');
    await page.getByLabel('Paste it here').fill('0 1 1\n0 0 1\n1 0 0');
    await button(page, 'Set it up that way').click();
    expect(await box(page, 'Snippet').inputValue()).to.contain(
      'wall="1" start="top-left" exit="bottom-right"',
    );
  });

  it('carries a large maze where no server limits it', async () => {
    const page = await visit('builder.html');
    await page.getByLabel('Paste it here').fill(`${'1 '.repeat(120)}\n`.repeat(120));
    const embedded = await visit(await box(page, 'Link').inputValue());
    expect((await read(embedded.locator('maze-game'), 'state')).rows).to.equal(120);
  });
});
