// Mocha's dots, and its counts for scripts/test.mjs.
const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

module.exports = class extends reporters.Dot {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => writeFileSync(process.env.TEST_COUNTS, JSON.stringify(runner.stats)));
  }
};
