// Mocha's dots, the time of each slow file, and its counts for scripts/test.mjs.
const { writeFileSync } = require('node:fs');
const { relative } = require('node:path');
const { reporters } = require('mocha');

const SLOW_SECONDS = 5;

module.exports = class extends reporters.Dot {
  constructor(runner, options) {
    super(runner, options);
    const seconds = new Map();
    runner.on('test end', ({ file, duration = 0 }) =>
      seconds.set(file, (seconds.get(file) ?? 0) + duration / 1000),
    );
    runner.once('end', () => {
      writeFileSync(process.env.TEST_COUNTS, JSON.stringify(runner.stats));
      for (const [file, taken] of seconds)
        if (taken >= SLOW_SECONDS) console.log(`${Math.round(taken)} s  ${relative('.', file)}`);
    });
  }
};
