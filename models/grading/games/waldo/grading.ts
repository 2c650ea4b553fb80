import { WALDO } from '../../../games/waldo/definition.js';
import { readSeat } from '../../../games/waldo/seats.js';
import type { GameGrading } from '../../game-grading.js';
import { findWaldoBoards } from './boards.js';
import { waldoCases, waldoProtocol } from './cases.js';
import { judgeWaldo, UNDERSTOOD } from './judge.js';
import { waldoRemarks } from './remarks.js';

export const waldoGrading = {
  name: 'waldo',
  definition: WALDO,
  needs: { rules: {} },
  remarks: waldoRemarks,
  judge: judgeWaldo,
  showsPlay: (output) => findWaldoBoards(output).length > 0,
  understands: (line) => !!readSeat(line) || UNDERSTOOD.test(line),
  protocol: waldoProtocol,
  cases: waldoCases,
} satisfies GameGrading;
