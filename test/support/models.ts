// Puts a game's models, right and faulty, through its cases without starting a process.
import { checkOptions } from '../../models/core/options.js';
import { Random } from '../../models/core/random.js';
import { readLandscape } from '../../models/games/forest-fire/landscape.js';
import { RULE_OPTIONS } from '../../models/games/forest-fire/options.js';
import { readMaze } from '../../models/games/maze/maze-file.js';
import { fireGrading } from '../../models/grading/games/forest-fire/grading.js';
import { FIRE_MODELS, runFire } from '../../models/grading/games/forest-fire/program.js';
import { mazeGrading } from '../../models/grading/games/maze/grading.js';
import { MAZE_MODELS, runMaze } from '../../models/grading/games/maze/program.js';
import { waldoGrading } from '../../models/grading/games/waldo/grading.js';
import { runWaldo, WALDO_MODELS } from '../../models/grading/games/waldo/program.js';
import { markProgram } from '../../models/grading/marks/results.js';
import { Suite } from '../../models/grading/marks/suite.js';
import { MAZE } from '../fixtures/examples.js';

const throwing = (random) => (size) => ({
  hidden: { row: 1 + random.below(size.rows), seat: 1 + random.below(size.seats) },
  first: 1 + random.below(2),
});

/** The model of the maze does not clear the screen, so a form feed goes after each prompt. */
const cleared = (output) => output.replace(/^Which way.*\n/gm, '$&\f');

export const MODELLED = {
  maze: {
    grading: mazeGrading,
    models: MAZE_MODELS,
    print: ({ file, lines }, rules) => cleared(runMaze(readMaze(file), lines, rules)),
  },
  fire: {
    grading: fireGrading,
    models: FIRE_MODELS,
    print: ({ file, lines, setup }, rules) =>
      runFire(readLandscape(file), checkOptions(RULE_OPTIONS, setup), lines, rules),
  },
  waldo: {
    grading: waldoGrading,
    models: WALDO_MODELS,
    print: ({ lines }, rules, random) => runWaldo(throwing(random), lines, rules),
  },
};

/** The results of a program that prints what `print` gives for each case. */
export async function resultsOf(suite, print) {
  const run = async (testCase) => ({ output: print(testCase), ending: { kind: 'exit', code: 0 } });
  return markProgram(suite, { runs: await suite.record(run), ownFile: MAZE });
}

const suites = new Map();

/** The results of a game's model with some faults, whose output `edit` may change. */
export function resultsOfModel(game, { faults = [], edit = (output) => output, seed = 'a' } = {}) {
  const { grading, models, print } = MODELLED[game];
  const key = `${game} ${seed}`;
  if (!suites.has(key)) suites.set(key, new Suite(grading, { seed }));
  const rules = faults.reduce(
    (all, fault) => models.combine?.(all, fault.rules) ?? { ...all, ...fault.rules },
    models.right,
  );
  const random = new Random(seed);
  return resultsOf(suites.get(key), (testCase) => edit(print(testCase, rules, random), testCase));
}

/** The verdict of each skill that does not pass. */
export const lostIn = ({ skills }) =>
  Object.fromEntries(
    skills.filter(({ verdict }) => verdict !== 'pass').map(({ name, verdict }) => [name, verdict]),
  );
