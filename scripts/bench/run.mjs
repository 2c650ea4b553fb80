// Runs ours and the peers side by side in headless Chromium. Names as arguments pick benchmarks.
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { CHROME_ARGS, ensureChrome, findChrome } from '../browsers.mjs';
import * as inNode from './marking.mjs';

// The peers stay out of the project's own packages: agentscript is GPL.
const PEERS = resolve('.cache/peers');
mkdirSync(PEERS, { recursive: true });
writeFileSync(
  `${PEERS}/package.json`,
  JSON.stringify({ dependencies: { agentscript: '0.10.27', pathfinding: '0.4.18' } }),
);
execSync('npm install --ignore-scripts --no-audit --no-fund --silent', {
  cwd: PEERS,
  stdio: 'inherit',
});
ensureChrome();

const peerPaths = {
  name: 'peer-paths',
  setup(esbuild) {
    const inAgentScript = ({ path }) => ({
      path: `${PEERS}/node_modules/agentscript/${path.replace(/^(agentscript)?\//, '')}`,
    });
    esbuild.onResolve({ filter: /^agentscript\/|^\/src\// }, inAgentScript);
    // Its package lacks the map libraries that it imports, which the Fire model never calls.
    esbuild.onResolve({ filter: /^\/vendor\// }, ({ path }) => ({ path, namespace: 'absent' }));
    esbuild.onLoad({ filter: /./, namespace: 'absent' }, () => ({
      contents: 'module.exports = {}',
    }));
  },
};
const { outputFiles } = await build({
  stdin: {
    contents: ['board', 'fire', 'maze', 'judge']
      .map((name) => `export * from './${name}.mjs';`)
      .join(''),
    resolveDir: 'scripts/bench',
  },
  bundle: true,
  write: false,
  globalName: 'benchmarks',
  nodePaths: [`${PEERS}/node_modules`],
  plugins: [peerPaths],
});
execSync('node scripts/build.mjs', { stdio: 'inherit' });

const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_ARGS });

/**
 * Each benchmark gets a page of its own. `sample` gives the megabytes taken since it opened, and
 * `busy` the milliseconds that its main thread has worked.
 */
async function inFreshPage(work, name) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-GB' });
  for (const script of ['gridplay', 'maze-editor', 'fire-lab'])
    await page.addScriptTag({ path: `dist/site/${script}.js` });
  await page.addScriptTag({ content: outputFiles[0].text });
  const session = await page.context().newCDPSession(page);
  async function used() {
    const { usedSize, backingStorageSize, embedderHeapUsedSize } =
      await session.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
  }
  const atStart = await used();
  await page.exposeFunction('sample', async () => (await used()) - atStart);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.exposeFunction('busy', async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  });
  return page.evaluate(work, name).finally(() => page.close());
}

const chosen = process.argv.slice(2);
console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Work | Result | Target | Met |\n| --- | --- | --- | --- |');
const all = [...(await inFreshPage(() => Object.keys(window.benchmarks))), ...Object.keys(inNode)];
for (const name of chosen.length ? chosen : all) {
  const rows = await (inNode[name]?.() ??
    inFreshPage((wanted) => window.benchmarks[wanted](window), name));
  for (const [work, result, target, met] of rows) {
    console.log(`| ${work} | ${result} | ${target} | ${met ? 'yes' : 'no'} |`);
  }
}
await browser.close();
