import { expect } from 'chai';
import { judge } from '../../../models/index.js';
import { STUDENTS } from '../../students/index.js';
import { sized } from '../../support/size.js';

const COUNT = sized(200, 10_000);
// eslint-disable-next-line no-control-regex -- A colour code begins with a control character.
const COLOUR = /\x1b\[\d+m/g;

for (const [game, student] of Object.entries(STUDENTS)) {
  describe(`judging ${COUNT} students’ styles of ${game}`, function () {
    this.timeout(900_000);
    const seeds = Array.from({ length: COUNT }, (_, index) => index + 1);

    it('fails no right output, and passes at least 99%, with the input and without', () => {
      const runs = seeds.flatMap((seed) => {
        const { output, input, setup, needsInput } = student(seed);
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
      const faults = seeds.flatMap((seed) => {
        const { input, setup, spoil } = student(seed);
        const { output, change } = spoil();
        changes.add(change);
        const { verdict, message, line } = judge(game, output, { input, setup });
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
    });
  });
}
