// Runs every check, and ends with the counts. `--all` adds those that need Debian's packages,
// and `--debian-only` keeps the results of the run before and runs just those.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ensureChrome, ensureDebianPackages } from './browsers.mjs';

const RESULTS = '.cache/test-counts';
const mocha = (folder) =>
  `mocha --reporter ./scripts/mocha-reporter.cjs "test/${folder}/**/*.test.ts"`;

const USUAL = {
  format: 'prettier --check --log-level warn .',
  lint: 'eslint . --max-warnings 0',
  types: 'tsc && tsc -p models',
  reference: 'node scripts/api.mjs --check',
  models: mocha('models'),
  chromium: 'web-test-runner',
  build: 'node scripts/build.mjs',
  site: mocha('site'),
};

const DEBIAN_PACKAGES = [
  'firefox-esr',
  'webkit2gtk-driver',
  'xvfb',
  'xauth',
  'mkdocs',
  'mkdocs-material',
];
const WITH_DEBIAN = {
  firefox: 'ENGINE=firefox web-test-runner',
  webkit: 'ENGINE=webkit xvfb-run -a -s "-screen 0 1280x1024x24" web-test-runner',
  hosts: mocha('debian'),
};

/** A stage that fails without a failed test, such as the linter, counts as one failure. */
function run(name, command) {
  console.log(`\n== ${name}`);
  const file = `${RESULTS}/${name}.json`;
  rmSync(file, { force: true });
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, TEST_COUNTS: file },
  });
  const { passes, failures } = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { passes: 0, failures: 0 };
  console.log(
    `${name} ${status === 0 ? 'is good' : 'FAILED'}${passes ? ` (${passes} tests passed)` : ''}`,
  );
  writeFileSync(file, JSON.stringify({ passes, failures: failures || Number(status !== 0) }));
}

const flags = process.argv.slice(2);
const debianOnly = flags.includes('--debian-only');
if (!debianOnly) rmSync(RESULTS, { recursive: true, force: true });
mkdirSync(RESULTS, { recursive: true });
ensureChrome();
if (flags.includes('--all')) ensureDebianPackages(DEBIAN_PACKAGES);
const stages = { ...(!debianOnly && USUAL), ...(flags.includes('--all') && WITH_DEBIAN) };
for (const [name, command] of Object.entries(stages)) run(name, command);

const counts = readdirSync(RESULTS).map((file) =>
  JSON.parse(readFileSync(`${RESULTS}/${file}`, 'utf8')),
);
const total = (key) => counts.reduce((sum, count) => sum + count[key], 0);
console.log(`\n${total('passes')} passed, ${total('failures')} failed`);
process.exitCode = total('failures') ? 1 : 0;
