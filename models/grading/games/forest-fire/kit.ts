import { checkOptions } from '../../../core/options.js';
import { readLandscape } from '../../../games/forest-fire/landscape.js';
import { RULE_OPTIONS } from '../../../games/forest-fire/options.js';
import type { Kit } from '../../game-grading.js';
import { screensOf } from '../../marks/test-case.js';
import { FIRE_MODELS, runFire } from './program.js';

const SAMPLE_FOREST = '2 1 1 0\n1 2 1 2\n0 1 2 1\n1 0 1 1\n';
const SAMPLE_LINES = ['ignite 0 0', 'nextStep', 'nextStep', 'completeRun'];
const CAPTIONS = [
  'A forest, with 0 for no tree',
  'After a click top-left, with * for burning',
  'After Next step',
  'After another, with x for burned',
  'After Complete run',
];

const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export const FIRE_KIT: Kit = {
  mains: ['Assign2', 'Main', 'FireHarness', 'Landscape'],
  driver: 'Assign2.java',
  notice: 'Your window will open and close a few times. Leave it alone until the report comes.',
  brief({ rules = {} }) {
    const inForce = checkOptions(RULE_OPTIONS, rules);
    const ofType = (type: number, needs: number, burns: number): string =>
      `A type-${type} tree catches fire when it has at least ${counted(needs, 'burning neighbour')} in the same step. It burns for ${counted(burns, 'step')}, and is then burned for good.`;
    const screen = screensOf(SAMPLE_LINES, (lines) =>
      runFire(readLandscape(SAMPLE_FOREST), inForce, lines, FIRE_MODELS.right),
    );
    return {
      summary: 'Write a Swing window in which a fire spreads through a forest, one step at a time.',
      rules: [
        'The forest is square. Ask for its size when the program starts: on the console, in a dialog or in a field. Each cell has no tree, a type-1 tree or a type-2 tree, at random.',
        'Some trees are burning from the start, such as those of the top row. Show them before any click.',
        'Show each tree’s type, best as its digit. Give burning trees a colour of their own, and burned ones another.',
        ofType(1, inForce.type1Needs, inForce.type1Burns),
        ofType(2, inForce.type2Needs, inForce.type2Burns),
        `A cell’s neighbours are the ${inForce.neighbors === 8 ? 'eight cells around it' : 'four cells north, south, east and west of it'}. Edges do not wrap. All cells change at once, so a step depends only on the forest before it.`,
        'A click on a live tree sets it on fire at once, and takes no step. That works at any time, even after the fire has gone out. A click on any other cell does nothing.',
        'Have four buttons. “Next step” takes one step. “Complete run” takes steps until nothing burns. “Start new run” begins again, with a new random forest. “Quit” ends the program.',
        'Always show five counts: live, burning and burned trees, and burned trees of type 1 and of type 2. A burning tree is neither live nor burned.',
        'The colours, the layout and all other words are your own.',
      ],
      sample: CAPTIONS.map((caption, typed) => ({ caption, text: screen(typed) })),
    };
  },
};
