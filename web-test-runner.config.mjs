import { writeFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_ARGS, findChrome, onPath } from './scripts/browsers.mjs';
import { devServerInline } from './scripts/inline.mjs';
import { withDefaultLocale } from './scripts/uplot-locale.mjs';
import { webkitInput, webkitLauncher } from './scripts/webkit-launcher.mjs';

const { ENGINE = 'chromium', RANDOM_ACTIONS = '', TEST_SIZE = '', TEST_COUNTS } = process.env;

const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({
      launchOptions: { executablePath: findChrome(), args: CHROME_ARGS },
    }),
  firefox: () =>
    chromeLauncher({
      launchOptions: {
        browser: 'firefox',
        executablePath: onPath('firefox-esr', 'firefox'),

        extraPrefsFirefox: {
          'app.update.enabled': false,
          'datareporting.policy.dataSubmissionEnabled': false,
          'toolkit.telemetry.enabled': false,
          'network.captive-portal-service.enabled': false,
          'network.connectivity-service.enabled': false,
          'services.settings.server': 'data:,',
        },
      },
    }),
  webkit: webkitLauncher,
};

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** Tells scripts/test.mjs the counts. A file that failed to run counts as a failure. */
const countsReporter = {
  stop({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults));
    const passes = tests.filter(({ passed }) => passed).length;
    const failures = tests.length - passes + sessions.filter(({ errors }) => errors.length).length;
    if (TEST_COUNTS) writeFileSync(TEST_COUNTS, JSON.stringify({ passes, failures }));
  },
};

export default {
  files: 'test/{components,contract}/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real keys go to the one page that has focus.
  concurrency: 1,
  browsers: [LAUNCHERS[ENGINE]()],
  browserStartTimeout: 120_000,
  testsFinishTimeout: 3_600_000,
  testFramework: { config: { timeout: 30_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), countsReporter],
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en" data-engine="${ENGINE}" data-test-size="${TEST_SIZE}" data-random-actions="${Number(RANDOM_ACTIONS)}"><script type="module" src="${framework}"></script></html>`,
  plugins: [
    ...(ENGINE === 'webkit' ? [webkitInput] : []),
    devServerInline,
    { name: 'uplot-locale', transform: ({ body, path }) => withDefaultLocale(body, path) },
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.base.json' }),
  ],
};
