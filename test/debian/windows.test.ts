import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import {
  edited,
  folderWith,
  gridplay,
  markAll,
  programFiles,
  programText,
} from '../support/command.js';
import { lostIn } from '../support/models.js';
import { onlyOnPath } from '../support/jdks.js';

/** Written from the kit's handout alone, with model-labelled skills. Those without a main method use the kit's driver. */
const LABELS = JSON.parse(programText('windows/labels.json'));

const RIGHT = programText('from-kit/Landscape.java');
const DRIVER = readFileSync('java/kits/fire/Assign2.java', 'utf8');
const seeded = (seed) => ({ 'Assign2.java': edited(DRIVER, 'Random()', `Random(${seed})`) });
/** Under this seed, a step that was not repainted leaves stale counts in a later picture too. */
const LINGERING = 22;
/** This seed's first forest has no tree in its first column, and so shows no square grid. */
const BARE_COLUMN = 17;
const changed = (from, to) => ({ ...seeded(LINGERING), 'Landscape.java': edited(RIGHT, from, to) });
const CLICK = 'ignite(event.getY() / CELL, event.getX() / CELL);';

describe('a window', function () {
  this.timeout(900_000);
  /** Its files, the verdicts of the skills that it does not pass, and words of their messages. */
  const slips = {
    'spreads diagonally': [
      changed(
        'heat(row, col + 1);',
        'heat(row, col + 1) + heat(row - 1, col - 1) + heat(row - 1, col + 1) + heat(row + 1, col - 1) + heat(row + 1, col + 1);',
      ),
      { 'type-1': 'fail' },
      'diagonally',
    ],
    'has no listener for Next step': [
      changed('() -> nextStep()', '() -> {}'),
      { buttons: 'fail' },
      '“Next step” does nothing',
    ],
    'only draws its forest so far': [
      changed('action.run();', ''),
      { 'type-1': 'untried', 'complete-run': 'fail', buttons: 'fail' },
      'Next step does nothing yet',
    ],
    'forgets repaint after Next step': [
      changed('action.run();', 'action.run(); if (label.startsWith("Next")) return;'),
      { buttons: 'fail' },
      'Call repaint()',
    ],
    'loops for ever in Complete run': [
      changed('> 0) nextStep();', '>= 0) nextStep();'),
      { 'complete-run': 'fail' },
      'stopped answering',
    ],
    'lights empty cells': [
      changed(
        CLICK,
        `int[] cells = types[event.getY() / CELL]; cells[event.getX() / CELL] = Math.max(1, cells[event.getX() / CELL]); ${CLICK}`,
      ),
      { click: 'fail' },
      'without a tree',
    ],
    'crashes on a click': [
      changed(CLICK, 'ignite(-1, 0);'),
      { click: 'fail' },
      'Landscape.java, line',
    ],
    'counts burning trees as burned': [
      changed(
        '(count(1, 0) + count(2, 0))',
        '(count(1, 0) + count(2, 0) + count(1, 1) + count(2, 1))',
      ),
      { counts: 'fail' },
      'but the forest has',
    ],
    'draws through getGraphics': [
      changed(
        /super\.paintComponent\(g\);\s+draw\(g\);([^]*)forest\.repaint\(\);/,
        '$1if (isShowing()) draw(forest.getGraphics());',
      ),
      { display: 'unclear' },
      'No grid',
    ],
    'crashes before it shows': [
      changed('this.size = size;', 'this.size = size; types[0][0] = 1;'),
      { display: 'fail' },
      'NullPointerException',
    ],
  };
  let results;
  before(async () => {
    const blind = Object.keys(LABELS).map((name) => [name, programFiles(`windows/${name}`)]);
    const ours = Object.entries(slips).map(([what, [files]]) => [what, files]);
    const bare = ['bare', { ...seeded(BARE_COLUMN), 'Landscape.java': RIGHT }];
    const programs = Object.fromEntries([...blind, ...ours, bare]);
    results = await markAll('fire', programs, ['--timeout', '6']);
  });
  const told = (name) => results[name].report.skills.map(({ message }) => message).join('\n');

  for (const [name, { about, hasDigits, loses }] of Object.entries(LABELS)) {
    it(`${name}: ${about}`, () => {
      const { report } = results[name];
      const lost = lostIn(report);
      expect(Object.keys(lost), told(name)).to.include.members(loses);
      expect(
        Object.keys(lost).filter((skill) => lost[skill] === 'fail' && !loses.includes(skill)),
        told(name),
      ).to.deep.equal([]);
      if (hasDigits && !loses.length) expect(report.mark, told(name)).to.be.at.least(16);
    });
  }

  for (const [what, [, lost, words]] of Object.entries(slips)) {
    it(`that ${what} loses ${Object.keys(lost)}, and fails nothing else`, () => {
      const found = lostIn(results[what].report);
      expect(found, told(what)).to.include(lost);
      expect(
        Object.keys(found).filter((skill) => found[skill] === 'fail' && !lost[skill]),
        told(what),
      ).to.deep.equal([]);
      expect(told(what)).to.contain(words);
      if (!lost.display) expect(found, told(what)).not.to.have.property('display');
    });
  }

  it('loses nothing for a forest that cannot be read, where others can', () => {
    expect(lostIn(results.bare.report), told('bare')).to.deep.equal({});
  });

  it('has pictures for each skill, within about 300 KB, and a question for each that is unclear', () => {
    for (const name of Object.keys(LABELS)) {
      const { skills, patches } = results[name].report;
      expect(
        skills.filter(({ figures }) => !figures.length),
        name,
      ).to.deep.equal([]);
      expect(
        patches.reduce((bytes, { png }) => bytes + (png.length * 3) / 4, 0),
        name,
      ).to.be.below(330_000);
      for (const { message } of skills.filter(({ verdict }) => verdict === 'unclear'))
        expect(message).to.contain('?');
    }
  });

  it('gets no mark without a display, which is said once, while a console fire goes on', async () => {
    const console = {
      'Main.java': `${programText('first-year/fire/tree-objects-stats-table/Main.java')}\nclass Unused extends javax.swing.JFrame {}`,
    };
    const windows = { one: { 'Landscape.java': RIGHT }, two: programFiles('windows/tree-buttons') };
    const marked = await markAll('fire', { ...windows, console }, [], {
      env: { PATH: onlyOnPath('javac'), DISPLAY: '' },
    });
    expect([marked.one.skills, marked.two.skills]).to.deep.equal([[], []]);
    expect(marked.one.stderr.match(/Install Xvfb/g)).to.have.length(1);
    expect(marked.console.report).to.include({ mark: 16, outOf: 16 });
  });

  it('is told where to begin if it is the untouched kit', async () => {
    const folder = folderWith();
    await gridplay(folder, ['kit', 'fire', '.']);
    expect((await gridplay(folder, ['test', 'fire'])).stdout).to.match(
      /^Mark: 0 of 20\.[^]*TODO 1/,
    );
  });
});
