import { expect } from 'chai';
import { judge } from '../../../models/index.js';
import { STUDENTS } from '../../students/index.js';
import { sized } from '../../support/size.js';

const COUNT = sized(100, 10_000);
/** A refusal that names just the missing directions, and a lone seat whose find is not marked. */
const RARE = { 'maze-game': [3219, 4797, 7944], 'waldo-game': [9653] };
/** The rest are unclear, such as a fire whose changed cell could be a symbol of its own. */
const LEAST_FAILED = { 'maze-game': 0.97, 'forest-fire': 0.9, 'waldo-game': 0.97 };
// eslint-disable-next-line no-control-regex -- A colour code begins with a control character.
const COLOUR = /\x1b\[\d+m/g;

for (const [game, student] of Object.entries(STUDENTS)) {
  describe(`judging ${COUNT} students’ styles of ${game}`, function () {
    this.timeout(900_000);
    let students;
    before(() => {
      const seeds = new Set(
        [...Array(COUNT).keys()].map((index) => index + 1).concat(RARE[game] ?? []),
      );
      students = [...seeds].map((seed) => ({ seed, ...student(seed) }));
    });
    after(() => (students = undefined));

    it('fails no right output, and passes at least 99%, with the input and without', () => {
      const runs = students.flatMap(({ seed, output, input, setup, needsInput }) => {
        return (needsInput ? [input] : [input, undefined]).map((typed) => {
          const { verdict, message } = judge(game, output, { input: typed, setup });
          return { seed, verdict, message };
        });
      });
      expect(runs.filter(({ verdict }) => verdict === 'fail')).to.deep.equal([]);
      expect(runs.filter(({ verdict }) => verdict === 'pass').length).to.be.at.least(
        runs.length * 0.99,
      );
    });

    it('passes no output with one change, and quotes only the line that it names', () => {
      const changes = new Set();
      let failures = 0;
      const faults = students.flatMap(({ seed, input, setup, spoil }) => {
        const { output, change } = spoil();
        changes.add(change);
        const { verdict, message, line } = judge(game, output, { input, setup });
        if (verdict === 'fail') failures++;
        const named = line ? output.replace(COLOUR, '').split('\n')[line - 1] : '';
        const quotes = Array.from(message.matchAll(/"([^"]*)"/g), ([, quoted]) => quoted);
        const isTrue =
          verdict !== 'pass' &&
          (verdict !== 'fail' || line) &&
          quotes.every((quoted) => quoted && named.includes(quoted));
        return isTrue ? [] : { seed, change, verdict, message };
      });
      expect(faults).to.deep.equal([]);
      expect(changes.size).to.be.at.least(7);
      expect(failures / students.length, 'the share that fails').to.be.at.least(LEAST_FAILED[game]);
    });
  });
}
