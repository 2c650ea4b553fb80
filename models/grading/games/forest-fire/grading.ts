import { attempt, Problem } from '../../../core/problem.js';
import { readCommand } from '../../../games/forest-fire/commands.js';
import { FIRE } from '../../../games/forest-fire/definition.js';
import { readLandscape } from '../../../games/forest-fire/landscape.js';
import { RULE_OPTIONS } from '../../../games/forest-fire/options.js';
import type { GameGrading } from '../../game-grading.js';
import { assess } from '../../judge/judge.js';
import { findFireBoards } from './boards.js';
import { fireCases, fireProtocol } from './cases.js';
import { FIRE_JUDGE } from './judge.js';
import { FIRE_KIT } from './kit.js';
import { legendsFor } from './legend.js';
import { fireRemarks } from './remarks.js';
import { FIRE_SKILLS } from './skills.js';
import { FIRE_WINDOW } from './window/grading.js';

const isLandscape = (text: string): boolean =>
  !(attempt(() => readLandscape(text)) instanceof Problem);

export const fireGrading = {
  name: 'fire',
  definition: FIRE,
  needs: {
    file: { name: 'landscape.txt', option: 'landscape', isRequired: false, accepts: isLandscape },
    ignition: true,
    rules: RULE_OPTIONS,
  },
  remarks: fireRemarks,
  skills: FIRE_SKILLS,
  judge: (records, isMarked) => assess(FIRE_JUDGE, records, isMarked),
  showsPlay: (output) =>
    legendsFor(findFireBoards(output)).some(({ burning, burned }) => burning ?? burned),
  understands: (line) => readCommand(line).name !== 'unknown',
  protocol: fireProtocol,
  cases: fireCases,
  window: FIRE_WINDOW,
  kit: FIRE_KIT,
} satisfies GameGrading;
