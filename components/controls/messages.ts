import { saveProblems } from '../../models/core/save-code.js';

export const exportMessages = {
  copied: 'Copied.',
  copyByHand: 'Select this text and copy it',
  tooLargeForLink: 'This is too large for a link. Save it to a file instead.',
};

export const shareMessages = {
  ...saveProblems,
  ...exportMessages,
  undo: 'Undo',
  redo: 'Redo',
  copyLink: 'Copy link',
  openFile: 'Open a file',
};
