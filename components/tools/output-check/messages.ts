import { problemsFrom } from '../../../models/core/problem.js';
import { saveProblems } from '../../../models/core/save-code.js';
import { comparisonProblems } from '../../../models/grading/compare/list.js';
import { judgementRemarks } from '../../../models/grading/games/list.js';
import { ignitionProblems } from '../../../models/games/forest-fire/ignition.js';
import { waldoProblems } from '../../../models/games/waldo/setup.js';
import { retraceProblems } from '../../../models/grading/compare/retrace.js';
import { readerProblems } from '../../../models/reading/problems.js';
import { baseMessages } from '../../base/messages.js';
import { resultMessages } from '../../results/messages.js';
import { recordMessages } from './record-fields.js';

const checkProblems = {
  noGame: 'for is "{found}", but must be the id of a Gridplay game on this page.',
  gameNotReady: 'The game has not started, so there is nothing to check against.',
};
export const checkProblem = problemsFrom(checkProblems);

/** Nothing says these any more. A page that gives them in its own words must still compile. */
const retiredMessages = {
  directionClosed: '{line} {found}',
  refusalStray: '{line} {found}',
  exitBoardMissing: '{line} {found}',
  congratulationStray: '{line} {found}',
  wrongPrompt: '{line} {found} {player}',
  winnerUnread: '',
};

export const checkMessages = {
  ...retiredMessages,
  ...baseMessages,
  ...saveProblems,
  ...readerProblems,
  ...ignitionProblems,
  ...waldoProblems,
  ...recordMessages,
  ...resultMessages,
  ...judgementRemarks,
  ...retraceProblems,
  ...comparisonProblems,
  ...checkProblems,
  mirror: 'Not played here? Copy the game from your own program',
  typed: 'The lines that you typed into your program',
  landscape: 'Your landscape (empty keeps the game’s)',
  hideAt: 'Where Waldo was found',
  firstPlayer: 'Who began',
  player: 'Player {player}',
  asInGame: 'As in the game',
  playTyped: 'Play these lines',
  played: 'The game has played your lines.',
  output: 'Your program’s output: paste it, or drop its file here',
  longOutput: 'The output is too long to show here. Characters: {length}.',
  openFile: 'Open a file',
  check: 'Check',
  passed: 'The output matches. Boards compared: {found}.',
  failed: 'The output does not match. Boards in the game: {expected}. In the output: {found}.',
  final: 'It has only one board, so it was judged as the final one.',
  'first-and-last': 'It has only two boards, so they were judged as the first and the last.',
  passVerdict: 'It passes.',
  failVerdict: 'It does not pass.',
  unclearVerdict: 'It cannot be judged yet.',
  soFarVerdict: 'Right so far.',
  findLine: 'Find line {line} in your output',
  replayToHere: 'Replay the game to here',
};
export type CheckMessage = keyof typeof checkMessages;
