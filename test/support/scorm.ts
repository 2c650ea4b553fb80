// A package from the builder, opened in a stand-in for a learning system.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import {
  button,
  downloaded,
  hostPage,
  scratch,
  serve,
  serveFolder,
  settle,
  visit,
} from './site.js';

let packages = 0;
export async function unpackScorm(page) {
  const files = unzipSync(await downloaded(button(page, 'Download the SCORM zip')));
  const folder = join(scratch, `scorm${packages++}`);
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return { names: Object.keys(files), folder, address: `${serveFolder(folder)}index.html` };
}

/** One visit to the package under the scorm-again run-time. Resolves to what it stored. */
export async function attempt(address, stored, play) {
  const page = await visit(
    serve(
      hostPage(`<script src="/modules/scorm-again/dist/scorm12.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(stored)});
    window.calls = [];
    for (const name of ['LMSInitialize', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
      const real = API[name].bind(API);
      API[name] = (...given) => { const answer = real(...given); calls.push([name, answer, ...given]); return answer; };
    }
  </script><iframe src="${address}" width="900" height="700"></iframe>`),
    ),
  );
  await page.waitForFunction('calls.length > 0');
  await page.frameLocator('iframe').locator('.frame').first().waitFor();
  await settle(page);
  await play(page.frameLocator('iframe'), page);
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
