import { problemsFrom } from '../../models/core/problem.js';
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
export const baseMessages = { ...settingProblems, ...pageProblems, dismiss: 'Dismiss' };
export type BaseMessage = keyof typeof baseMessages;
