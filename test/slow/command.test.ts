import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { MAZE } from '../fixtures/examples.js';
import { folderWith, gridplay, programText, rowsOf } from '../support/command.js';
import { describeRealPrograms } from '../support/real-programs.js';

const BUILT = [process.execPath, resolve('dist/site/gridplay-cli.mjs')];

describeRealPrograms('the built file', () => BUILT);

describe('the command', function () {
  this.timeout(600_000);

  it('gives a right Waldo full marks in 200 runs of 200', async () => {
    const source = programText('python/waldo.py');
    const folder = folderWith(
      Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`${index}/waldo.py`, source])),
    );
    const { stdout } = await gridplay(folder, [
      'mark',
      'waldo',
      '.',
      '--run',
      '/usr/bin/python3 -S waldo.py',
    ]);
    expect(rowsOf(stdout).map(({ Feedback }) => Feedback)).to.deep.equal(
      Array(200).fill('Every case passes.'),
    );
  });

  const manual = readFileSync('docs/command.md', 'utf8');
  const SOURCES = { 'Maze.java': programText('java/Maze.java'), 'maze.txt': MAZE };

  it('follows the manual’s recipe for GitHub Actions', async () => {
    const repository = folderWith({ ...SOURCES, 'gridplay-cli.mjs': readFileSync(BUILT[1]) });
    const [, step] = /- run: (.*)/.exec(manual);
    const { code, stdout } = await gridplay(repository, ['-c', step], { command: ['bash'] });
    expect([code, stdout.includes('Score: 12 of 12.')]).to.deep.equal([0, true]);
  });
});
