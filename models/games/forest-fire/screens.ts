import { contains, gridText } from '../../core/grid.js';
import type { History } from '../../core/history.js';
import { MAX_SIDE } from '../../core/limits.js';
import { readCommand } from './commands.js';
import type { FireCounts, Forest } from './forest.js';
import type { FireRound } from './round.js';

/** By a cell's condition. */
export const CELL_SYMBOLS = '012**xx';

export function countsText({
  live,
  burning,
  burned,
  burnedType1,
  burnedType2,
}: FireCounts): string {
  return `Live: ${live}, burning: ${burning}, burned: ${burned} (type 1: ${burnedType1}, type 2: ${burnedType2}).`;
}

export function fireBoard(forest: Forest): string {
  return gridText(forest, (row, col) => CELL_SYMBOLS[forest.conditionAt(row, col)], ' ');
}

/** Lines that the rules merely ignore, such as a step with nothing burning, get no remark. */
function refusal(line: string, forest: Forest): string {
  const command = readCommand(line);
  if (command.name === 'unknown') return 'That is not a command.\n\n';
  if (command.name === 'size') return `The size must be a whole number from 1 to ${MAX_SIDE}.\n\n`;
  if (command.name !== 'ignite' || contains(forest, command.row, command.col)) return '';
  return `Rows go from 0 to ${forest.rows - 1} and columns from 0 to ${forest.cols - 1}.\n\n`;
}

export function fireScreen({ game, refused }: History<FireRound>, maxSteps?: number): string {
  const { forest } = game;
  const status = game.status(maxSteps);
  const limit =
    status === 'stopped' ? `The run has stopped at its step limit of ${maxSteps}.\n` : '';
  const prompt =
    status === 'quit'
      ? 'The run has ended. Type startNewRun to begin another.'
      : 'Type nextStep, completeRun, startNewRun, ignite ROW COL, size N or quit.';
  return `${refused === undefined ? '' : refusal(refused, forest)}${fireBoard(forest)}

Step ${forest.step}. ${countsText(forest.counts())}
${limit}${prompt}`;
}
