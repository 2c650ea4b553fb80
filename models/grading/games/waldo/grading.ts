import { WALDO } from '../../../games/waldo/definition.js';
import { readSeat } from '../../../games/waldo/seats.js';
import type { GameGrading } from '../../game-grading.js';
import { assess } from '../../judge/judge.js';
import { findWaldoBoards } from './boards.js';
import { waldoCases, waldoProtocol } from './cases.js';
import { WALDO_JUDGE, UNDERSTOOD } from './judge.js';
import { WALDO_KIT } from './kit.js';
import { waldoRemarks } from './remarks.js';
import { WALDO_SKILLS } from './skills.js';

export const waldoGrading = {
  name: 'waldo',
  definition: WALDO,
  needs: { rules: {} },
  remarks: waldoRemarks,
  skills: WALDO_SKILLS,
  judge: (records, isMarked) => assess(WALDO_JUDGE, records, isMarked),
  showsPlay: (output) => findWaldoBoards(output).length > 0,
  understands: (line) => !!readSeat(line) || UNDERSTOOD.test(line),
  protocol: waldoProtocol,
  cases: waldoCases,
  kit: WALDO_KIT,
} satisfies GameGrading;
