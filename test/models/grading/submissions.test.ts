import { expect } from 'chai';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { gradingFor } from '../../../models/grading/games/list.js';
import { createMaze } from '../../../models/index.js';
import { kindOfFile } from '../../../models/grading/classes/file-kinds.js';
import { twinsOf } from '../../../models/grading/classes/twins.js';
import { markOutputs } from '../../../models/grading/classes/saved-outputs.js';
import { zipArchive } from '../../../models/grading/classes/archive.js';
import { submissionsIn } from '../../../models/grading/classes/submissions.js';
import { LANDSCAPE, MAZE, MAZE_ROUTE } from '../../fixtures/examples.js';
import { STUDENTS } from '../../students/index.js';
import { enterAll } from '../../support/properties.js';
import { claimingSize, zipOf } from '../../support/zips.js';

async function sorted(files) {
  const opened = {};
  for (const submission of submissionsIn(zipArchive('class.zip', zipOf(files)))) {
    const own = await submission.open().catch(({ code }) => code);
    opened[`${submission.student} ${submission.id}`.trim()] =
      own.map?.(({ path, bytes }) => `${path}=${strFromU8(bytes)}`).sort() ?? own;
  }
  return opened;
}

describe('sorting a download by student', () => {
  it('reads Moodle’s, with folders or without', async () => {
    expect(
      await sorted({
        'Zoë Lee_12_assignsubmission_file/Maze.java': 'a',
        'Zoë Lee_12_assignsubmission_file/maze.txt': 'b',
        'Zoë Lee_13_assignsubmission_file_/Maze.java': 'c',
        'Al Ng_7_assignsubmission_file_my_Maze.java': 'd',
      }),
    ).to.deep.equal({
      'Al Ng 7': ['my_Maze.java=d'],
      'Zoë Lee 12': ['Maze.java=a', 'maze.txt=b'],
      'Zoë Lee 13': ['Maze.java=c'],
    });
  });

  it('reads Canvas’s, late, anonymous or handed in again', async () => {
    expect(
      await sorted({
        'leekim_12_901_Maze-1.java': 'new',
        'leekim_12_900_Maze.java': 'old',
        'ngal_LATE_13_902_maze_2.txt': 'a',
        'anon_x7Kq2_903_Maze.java': 'b',
        'ohsam_14_text.html': 'c',
      }),
    ).to.deep.equal({
      'leekim 12': ['Maze.java=new'],
      'ngal 13': ['maze_2.txt=a'],
      'anon_x7Kq2 anon_x7Kq2': ['Maze.java=b'],
      'ohsam 14': [],
    });
  });

  it('reads Blackboard’s, without its receipts', async () => {
    const start = 'Week 1_klee_attempt_2026-01-31-09-00-00';
    expect(
      await sorted({ [`${start}.txt`]: 'receipt', [`${start}_Maze.java`]: 'a' }),
    ).to.deep.equal({ klee: ['Maze.java=a'] });
  });

  it('reads a plain folder, and unpacks each student’s own zip without its clutter', async () => {
    const own = zipOf({
      'work/Maze.java': 'a',
      'work/Maze.class': '',
      'work/.idea/x': '',
      '__MACOSX/work/._Maze.java': '',
    });
    expect(
      await sorted({
        'class/kim.zip': own,
        'class/al/deep/maze.txt': 'b',
        'class/sam_maze.txt': 'c',
        'class/sam-output.txt': 'd',
        'class/maze.txt': 'e',
      }),
    ).to.deep.equal({
      '': ['maze.txt=e'],
      al: ['maze.txt=b'],
      kim: ['Maze.java=a'],
      sam: ['sam-output.txt=d', 'sam_maze.txt=c'],
    });
  });

  it('lets no name lead out of its folder', async () => {
    const own = zipOf({ '../../a.txt': '1', '/etc/b.txt': '2', 'C:\\..\\c.txt': '3' });
    expect((await sorted({ 'kim/work.zip': own, 'al/x': '' })).kim).to.deep.equal([
      'C_/c.txt=3',
      'a.txt=1',
      'etc/b.txt=2',
    ]);
  });

  it('makes a damaged or oversized zip one student’s problem', async () => {
    const huge = claimingSize(
      zipSync({ big: strToU8('0'.repeat(2 ** 20)) }, { level: 0 }),
      2 ** 27,
    );
    expect(
      await sorted({ 'kim/a.zip': 'no zip', 'al/a.zip': huge, 'sam/a': 'fine' }),
    ).to.deep.equal({ kim: 'zipDamaged', al: 'zipTooLarge', sam: ['a=fine'] });
  });

  it('refuses a class’s zip past the limit before unpacking anything', () => {
    expect(() =>
      zipArchive(
        'class.zip',
        claimingSize(zipSync({ big: strToU8('0') }, { level: 0 }), 2 ** 31 - 1),
      ),
    ).to.throw('class.zip comes to more than the limit of 1024 MB');
  });
});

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
    expect(twinsOf(marks)).to.deep.equal(['b', 'a', '']);
  });
});
