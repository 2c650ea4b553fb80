import { expect } from 'chai';
import { folderWith, gridplay } from '../support/command.js';
import { FIRST_YEAR } from '../support/first-year.js';

describe('programs that were written without sight of the judge', () => {
  for (const { path, game, about, loses, blocked, files } of FIRST_YEAR) {
    it(`${path}: ${about}`, async () => {
      const command = files['main.py']
        ? ['--', 'python3', 'main.py']
        : [
            '--build',
            'javac -encoding UTF-8 *.java',
            '--',
            'java',
            '-Dfile.encoding=UTF-8',
            'Main',
          ];
      const { stdout } = await gridplay(folderWith(files), [
        'test',
        game,
        '--format',
        'json',
        ...command,
      ]);
      const { skills, needsPerson } = JSON.parse(stdout);
      const lost = skills.filter(({ verdict }) => verdict !== 'pass');
      expect(lost.map(({ name }) => name)).to.include.members(loses);
      const isExcused = ({ name, verdict }) =>
        loses.includes(name) || (verdict === 'untried' && blocked.includes(name));
      expect(lost.filter((skill) => !isExcused(skill))).to.deep.equal([]);
      if (!loses.length) expect(needsPerson).to.equal(false);
    });
  }
});
