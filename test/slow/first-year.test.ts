// Programs that were written from the assignments' rules alone, with their model-labelled skills.
// `loses` are the skills that a program's slips cost, and `blocked` those that they may keep from being tried.
import { expect } from 'chai';
import { MAZE } from '../fixtures/examples.js';
import { markAll, programFiles, programText } from '../support/command.js';

const LABELS = Object.entries(JSON.parse(programText('first-year/labels.json')));

for (const game of ['maze', 'fire', 'waldo']) {
  describe(`a ${game} that was written without sight of the judge`, () => {
    const labels = LABELS.filter(([path]) => path.startsWith(game));
    let results;
    before(async function () {
      this.timeout(600_000);
      const programs = labels.map(([path]) => [
        path,
        { 'maze.txt': MAZE, ...programFiles(`first-year/${path}`) },
      ]);
      results = await markAll(game, Object.fromEntries(programs));
    });

    for (const [path, { about, loses, blocked }] of labels) {
      it(`${path}: ${about}`, () => {
        const { skills, needsPerson } = results[path].report;
        const lost = skills.filter(({ verdict }) => verdict !== 'pass');
        const isExcused = ({ name, verdict }) =>
          loses.includes(name) || (verdict === 'untried' && blocked.includes(name));
        expect(lost.map(({ name }) => name)).to.include.members(loses);
        expect(lost.filter((skill) => !isExcused(skill))).to.deep.equal([]);
        if (!loses.length) expect(needsPerson).to.equal(false);
      });
    }
  });
}
