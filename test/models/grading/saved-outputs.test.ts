import { expect } from 'chai';
import { gradingFor } from '../../../models/grading/games/list.js';
import { createMaze } from '../../../models/index.js';
import { kindOfFile } from '../../../models/grading/classes/file-kinds.js';
import { twinsOf } from '../../../models/grading/classes/twins.js';
import { markOutputs } from '../../../models/grading/classes/saved-outputs.js';
import { LANDSCAPE, MAZE, MAZE_ROUTE } from '../../fixtures/examples.js';
import { STUDENTS } from '../../students/index.js';
import { enterAll } from '../../support/properties.js';

describe('the kind of a file', () => {
  for (const [game, student] of Object.entries(STUDENTS)) {
    it(`follows from its content in ${game}, whatever its name`, () => {
      const kindOf = (name, text) => kindOfFile(gradingFor(game), name, text);
      for (let seed = 1; seed <= 40; seed++) {
        const { output, input, setup } = student(seed);
        expect(kindOf('maze.txt', output), `output ${seed}`).to.equal('output');
        expect(kindOf('input.txt', input), `input ${seed}`).to.equal('input');
        if (setup.maze) expect(kindOf('output.txt', setup.maze)).to.equal('setup');
        expect(kindOf('output.txt', `import java.util.*;\n/*\n${output}*/`)).to.equal('other');
      }
      expect([kindOf('README', 'I did my best.'), kindOf('a.docx', 'PK\0')]).to.deep.equal([
        'other',
        'other',
      ]);
      expect(kindOf('output.txt', 'Nothing happened.')).to.equal('output');
      if (game === 'forest-fire') expect(kindOf('a', LANDSCAPE)).to.equal('setup');
    });
  }
});

describe('marking a student’s outputs', () => {
  const output = [...enterAll(createMaze({ maze: MAZE }), ['', ...MAZE_ROUTE]).printout()].join('');
  const OPEN = `5 5\n${'1 '.repeat(25)}`;
  const mark = (files, known = {}) =>
    markOutputs(
      gradingFor('maze-game'),
      Object.entries(files).map(([path, text]) => ({ path, text })),
      known,
    );

  it('judges an output against the maze beside it, and else against the class’s', () => {
    expect(mark({ 'a/out.txt': output, 'a/maze.txt': MAZE, 'maze.txt': OPEN }).verdict).to.equal(
      'pass',
    );
    expect(
      mark({ 'out.txt': output, 'maze.txt': OPEN }, { setup: { maze: MAZE } }).verdict,
    ).to.equal('fail');
    expect(
      [{ setup: { maze: MAZE } }, {}].map((known) => mark({ 'out.txt': output }, known).verdict),
    ).to.deep.equal(['pass', 'unclear']);
  });

  it('pairs each output with its input, and reports the worst', () => {
    const [right, wrong] = [MAZE_ROUTE, [...'RR']].map((moves) => `\n${moves.join('\n')}\n`);
    const { verdict, details } = mark({
      'maze.txt': MAZE,
      'in1.txt': right,
      'out1.txt': output,
      'in2.txt': wrong,
      'out2.txt': output,
    });
    expect([verdict, details.startsWith('out2.txt: '), details.endsWith('1 of 2.')]).to.deep.equal([
      'fail',
      true,
      true,
    ]);
  });

  it('holds a maze to the assignment’s form, and knows it in any layout', () => {
    const marks = [MAZE, MAZE.replaceAll(' ', ','), OPEN].map((maze, index) => ({
      student: 'abc'[index],
      ...mark({ 'maze.txt': maze }),
    }));
    expect(marks.map(({ verdict, own }) => [verdict, own.verdict])).to.deep.equal([
      ['none', 'pass'],
      ['none', 'fail'],
      ['none', 'pass'],
    ]);
    expect(
      twinsOf(marks.map(({ student, own }) => ({ student, identity: own.identity }))),
    ).to.deep.equal(['b', 'a', '']);
  });
});
