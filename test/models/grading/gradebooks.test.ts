import { expect } from 'chai';
import { csv, readCsv } from '../../../models/core/csv.js';
import { changesText, readChanges, standingOf } from '../../../models/grading/classes/changes.js';
import {
  canvasGrades,
  feedbackPaths,
  moodleGrades,
} from '../../../models/grading/classes/gradebooks.js';

const CLASS = { skills: [{ name: 'moves', outOf: 30 }] };
const CHANGE = { stamp: 'a', at: 1, marks: {}, comment: '', isChecked: false };

function standing(student, id, verdict, { change, ...more } = {}) {
  const skills = verdict
    ? [{ name: 'moves', verdict, marks: verdict === 'pass' ? 30 : 0, outOf: 30 }]
    : [];
  return standingOf(
    { student, id, stamp: 'a', skills, isInDoubt: false, notes: [], cells: {}, ...more },
    CLASS,
    change && { ...CHANGE, ...change },
  );
}

const STANDINGS = [
  standing('Kim O_Lee', '1', 'pass'),
  standing('=José, Jr', '2', 'unclear', {
    change: { marks: { moves: 10 }, comment: '<b>Good</b>,\n"try"' },
  }),
  standing('Al', '3', 'unclear'),
  standing('Bo', '4'),
  standing('Group A-Cy', '5', 'fail'),
];
const namesIn = ({ leftOut }) => [...leftOut.keys()].map(({ student }) => student);

describe('a marker’s change', () => {
  it('settles an unclear skill, but not another doubt', () => {
    const change = { marks: { moves: 30 } };
    expect(standing('a', '', 'unclear', { change })).to.include({ mark: 30, needsPerson: false });
    expect(standing('a', '', 'unclear', { change, isInDoubt: true }).needsPerson).to.equal(true);
    expect(standing('a', '', undefined, { change: { ...change, isChecked: true } })).to.include({
      mark: 30,
      needsPerson: false,
    });
  });

  it('for an earlier run neither counts nor goes', () => {
    const stale = standing('a', '', 'pass', { change: { marks: { moves: 1 }, stamp: 'b' } });
    expect(stale).to.include({ mark: 30, needsPerson: true });
    expect(stale.staleChange.marks).to.deep.equal({ moves: 1 });
  });

  it('comes back from its file, and every cut-off file is refused', () => {
    const changes = new Map([['__proto__/1', { ...CHANGE, marks: { moves: 2.5 } }]]);
    const text = changesText('maze', changes);
    expect(text).to.equal(
      '{"version":1,"game":"maze","students":[["__proto__/1",{"stamp":"a","at":1,"marks":{"moves":2.5},"comment":"","isChecked":false}]]}',
    );
    expect(readChanges(text, 'maze')).to.deep.equal(changes);
    for (let length = 0; length < text.length; length++)
      expect(() => readChanges(text.slice(0, length), 'maze')).to.throw('not a file of changes');
    expect(() => readChanges(text.replace('2.5', '"x"'), 'maze')).to.throw('not a file of changes');
    expect(() => readChanges(text, 'fire')).to.throw('for the maze');
    expect(() => readChanges(text.replace(':1', ':2'), 'maze')).to.throw('later Gridplay');
  });
});

describe('a gradebook file', () => {
  it('for Canvas has just the four columns, no blank mark, and no student without an ID', () => {
    const file = canvasGrades(
      [...STANDINGS, standing('anon_x', 'anon_x', 'pass')],
      ' Maze (77) ',
      10,
    );
    expect(readCsv(file.content)).to.deep.equal([
      ['Student', 'ID', 'Section', 'Maze (77)'],
      ['Kim O_Lee', '1', '', '10'],
      ["'=José, Jr", '2', '', '3.33'],
      ['Group A-Cy', '5', '', '0'],
    ]);
    expect(namesIn(file)).to.deep.equal(['Al', 'Bo', 'anon_x']);
  });

  const people = ['Kim O Lee', '=Jose\u0301, Jr', 'Al', 'Bo', 'Di'];
  for (const [language, headings, word, maximum, separator] of [
    [
      'English',
      'Identifier|Full name|Status|Grade|Maximum Grade|Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments',
      'Participant ',
      '20.00',
      ',',
    ],
    [
      'German, saved by a spreadsheet',
      'ID|Name|Status|Bewertung|Bestwertung|Änderbar|Geändert (Abgabe)|Geändert (Bewertung)|Feedback',
      'Teilnehmer/in',
      '20,00',
      ';',
    ],
  ]) {
    const rows = people.map((name, index) => [
      word + (index + 1),
      name,
      'Submitted',
      maximum,
      maximum,
      'Yes',
      'Monday, 2 February 2026, 9:00 AM',
      '-',
      '',
    ]);
    const sheet = (all) =>
      `\ufeff${all.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\r\n')}\r\n`;
    const whole = [headings.split('|'), ...rows];

    it(`for Moodle is the teacher’s own worksheet in ${language}, for rows that match in number and name`, () => {
      const file = moodleGrades(STANDINGS, sheet(whole));
      const [top, kim, jose, ...rest] = readCsv(file.content);
      expect([top, kim, rest]).to.deep.equal([whole[0], rows[0], []]);
      expect([jose[3], jose[8]]).to.deep.equal([
        `6${maximum[2]}67`,
        '&#60;b&#62;Good&#60;/b&#62;,\n&#34;try&#34;',
      ]);
      expect(namesIn(file)).to.deep.equal(['Al', 'Bo', 'Group A-Cy']);
      expect(
        readCsv(moodleGrades(STANDINGS, sheet(whole.map((row) => row.slice(0, -1)))).content)[2].at(
          -1,
        ),
      ).to.equal('-');
      expect(() => moodleGrades(STANDINGS, sheet(whole), 30)).to.throw('maximum is');
    });
  }

  it('for Moodle is refused if it is no worksheet', () => {
    for (const text of [
      '',
      'a,b',
      csv([
        ['Student', 'Mark'],
        ['Kim', '3'],
      ]),
    ])
      expect(() => moodleGrades(STANDINGS, text)).to.throw('not a grading worksheet');
  });

  it('of feedback leaves out a student whom the system could not hand it to', () => {
    const all = [
      standing('kim', '1', 'pass', { feedbackPath: 'kim_1_9_feedback.html' }),
      standing('bo', '2', 'pass'),
    ];
    expect([...feedbackPaths(all, { system: 'Canvas' }).content.values()]).to.deep.equal([
      'kim_1_9_feedback.html',
    ]);
    expect(feedbackPaths(all, {}).count).to.equal(2);
  });
});
