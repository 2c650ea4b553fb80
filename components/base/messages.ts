import { problemsFrom } from '../../models/core/problem.js';
import { saveProblems } from '../../models/core/save-code.js';
import { settingProblems } from '../../models/core/settings.js';

const pageProblems = {
  notMessages: 'messages is "{found}", but must be a JSON object whose values are text.',
  fileUnreadable: 'That file could not be read.',
  srcStatus: 'Could not load {url}: the server answered {status}.',
  srcUnreachable: 'Could not load {url}. The address is wrong, offline or closed to this page.',
  srcFromDisk:
    'Could not load {url}, because a page opened from disk cannot read files. Put the text in the {attribute} attribute instead.',
};
export const pageProblem = problemsFrom(pageProblems);

/** The words that every element has. */
export const widgetMessages = { ...settingProblems, ...pageProblems, dismiss: 'Dismiss' };

export const boardMessages = {
  rowSummary: 'Row {row}: {cells}.',
  rowPart: 'Row {row}, from column {col}: {cells}.',
  rowRun: '{count} times {cell}',
};

export const zoomMessages = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole board',
  panLeft: 'Pan left',
  panRight: 'Pan right',
  panUp: 'Pan up',
  panDown: 'Pan down',
};

export const handoutMessages = {
  copied: 'Copied.',
  copyByHand: 'Select this text and copy it',
  tooLargeForLink: 'This is too large for a link. Save it to a file instead.',
};

export const shareMessages = {
  ...saveProblems,
  ...handoutMessages,
  undo: 'Undo',
  redo: 'Redo',
  copyLink: 'Copy link',
  openFile: 'Open a file',
};

/** The words that all three games have. */
export const gameMessages = {
  ...widgetMessages,
  ...boardMessages,
  ...shareMessages,
  menu: 'More',
  fullScreen: 'Full screen',
  restart: 'Restart',
  timeline: 'Timeline',
  timelinePlace: '{time} of {length}',
  replay: 'Replay',
  pauseReplay: 'Pause the replay',
  textView: 'Text view',
  showLabels: 'Row and column numbers',
  settings: 'Settings',
  files: 'Save and share',
  saveFile: 'Save to a file',
  downloadInput: 'Download typed lines',
  downloadScreens: 'Download screens',
  screensTooLarge: 'The screens of this game come to more than 16 MB.',
  paste: 'Paste a save code or link',
  openPasted: 'Open pasted text',
  resumed: 'Your game was resumed.',
  startFresh: 'Start a fresh game',
  loading: 'Loading…',
  standardGame: 'Play a standard game',
  console: 'Console',
  consoleInput: 'Type a line and press Enter',
  consoleCut: 'Only the end of this long screen is shown.',
};
export type GameMessage = keyof typeof gameMessages;
