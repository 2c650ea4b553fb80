import { PRACTICE_OPTIONS } from '../../../models/teaching/practice.js';
import { PERSIST_OPTION } from '../../base/options.js';

export const PRACTICE_ELEMENT_OPTIONS = {
  ...PRACTICE_OPTIONS,
  /** A key under which the answers survive a reload. Without it, nothing is stored. */
  persist: PERSIST_OPTION,
};
