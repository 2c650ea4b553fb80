import { GRADED } from '../models/grading/games/list.js';
import { USUAL_SECONDS } from '../models/grading/marks/suite.js';

const games = GRADED.map(({ name }) => name).join(', ');

const gameFlags = GRADED.flatMap(({ name, needs }) =>
  Object.values(needs.rules).map(
    ({ attribute, label, default: usual }) =>
      `  ${`--${attribute} N`.padEnd(18)}For the ${name}: ${label.toLowerCase()}. Default: ${usual}`,
  ),
);

export const HELP = `Tests a student's maze, forest fire or Waldo program, or marks a whole class.

  gridplay test GAME [options] [-- COMMAND...]   one program, in the current folder
  gridplay mark GAME ZIP_OR_FOLDER [options]     a class; CSV on standard output
  gridplay kit GAME FOLDER [options]             writes the handout, templates and tester
  gridplay cases GAME FOLDER [options]           writes the test cases as files

GAME is one of: ${games}. A Java or Python program is found and built. For example:

  gridplay test maze
  gridplay mark waldo class.zip --assignment assignment.json --out marked

Options:
  --assignment FILE The instructor's settings, such as the marks. Other options win over it.
  --out FOLDER      For mark: writes marks.csv and report.html there. The same call goes on
                    where it stopped.
  --student TEXT    For mark: only the students whose name or ID holds this, run afresh
  --jobs N          For mark: how many programs run at once. Default: one for each core
  --run COMMAND     For mark: the command that runs a program in another language
  --build COMMAND   Runs once before a given command, such as "make"
  --with FILE       Puts a file of the instructor's beside the program. It may be repeated.
  --case NAME       Runs the one case of that name
  --seed TEXT       Another set of cases of the same kinds, such as a hidden one
  --timeout N       Seconds for each step of Java that is found, and else for a case. Default: ${USUAL_SECONDS}
  --format FORMAT   For test: text, json or gradescope. Default: text
  --keys WORDS      The maze's words for left, right, up and down, such as a,d,w,s.
                    Default: letters, words or a,d,w,s, in either case, whichever the program takes
${gameFlags.join('\n')}

test exits with 0 if every case passes, 1 if not, and 2 for a wrong call.

This is no sandbox. It runs students' code with your own rights, so that code can read and
change your files and use the network. Mark a class inside a container.
`;
