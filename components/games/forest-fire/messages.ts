import { ignitionProblems } from '../../../models/games/forest-fire/ignition.js';
import { FIRE_OPTIONS } from '../../../models/games/forest-fire/options.js';
import { readerProblems } from '../../../models/reading/problems.js';
import { zoomMessages } from '../../board/messages.js';
import { gameMessages } from '../../shell/messages.js';

export const fireMessages = {
  ...gameMessages,
  ...zoomMessages,
  ...readerProblems,
  ...ignitionProblems,
  paste: 'Paste a landscape, save code or link',
  boardName: 'Forest of {rows} rows and {cols} columns',
  boardHelp:
    'Arrow keys choose a tree, and Enter lights it. N takes the next step. W says where you are, S reads this row, and F says where the fire is.',
  nextStep: 'Next step',
  completeRun: 'Complete run',
  startNewRun: 'Start new run',
  quit: 'Quit',
  play: 'Play',
  pause: 'Pause',
  stop: 'Stop',
  progress: 'Trees burned so far',
  speed: 'Speed',
  speedValue: '{steps} steps a second',
  size: FIRE_OPTIONS.size.label,
  density: FIRE_OPTIONS.density.label,
  type1Fraction: FIRE_OPTIONS.type1Fraction.label,
  maxSteps: FIRE_OPTIONS.maxSteps.label,
  noLimit: 'none',
  downloadLandscape: 'Download landscape (CSV)',
  downloadCounts: 'Download counts (CSV)',
  step: 'Step {step}',
  live: 'Live {live}',
  burning: 'Burning {burning}',
  burned: 'Burned {burned}',
  burnedType1: 'of type 1: {burnedType1}',
  burnedType2: 'of type 2: {burnedType2}',
  counts:
    'Step {step}. Live: {live}, burning: {burning}, burned: {burned} (type 1: {burnedType1}, type 2: {burnedType2}).',
  invite: 'Click a tree to light it.',
  statusOut: 'The fire is out.',
  statusStopped: 'Stopped at the step limit of {maxSteps}. Raise the limit to go on.',
  statusQuit: 'The run has ended. These are the final counts.',
  notAccepted: 'That line changed nothing.',
  fireNowhere: 'Nothing is burning.',
  firePlace:
    'Burning: {burning}, within rows {top} to {bottom} and columns {left} to {right}. The nearest is at row {row}, column {col}.',
  chart: 'Live, burning and burned trees, from step 0 to step {step}',
  cell: 'Row {row}, column {col}: {content}.',
  cellEmpty: 'no tree',
  cellLive: 'live type-{type} tree',
  cellBurning: 'burning type-{type} tree',
  cellBurned: 'burned type-{type} tree',
  whyNoTree: 'Nothing here can burn.',
  whyPattern: 'It was lit at the start.',
  whyClicked: 'You lit it in step {step}.',
  whyCaught: 'It caught fire in step {step}. Burning neighbours: {count}, needed: {needs}.',
  whyWillCatch: 'It catches fire next. Burning neighbours: {count}, needed: {needs}.',
  whyTooFew: 'Too few neighbours are burning: {count}, needed: {needs}.',
  whyNeverEnough: 'Too few neighbours burned at once: {count}, needed: {needs}.',
  whyUntouched: 'No neighbour has caught fire.',
};
export type FireMessage = keyof typeof fireMessages;
