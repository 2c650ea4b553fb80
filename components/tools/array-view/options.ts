import { choiceOption, type Option } from '../../../models/core/options.js';

export const ARRAY_OPTIONS = {
  /** For the maze, where y = 0 lies: `bottom` or `top`. */
  origin: choiceOption({
    attribute: 'origin',
    label: 'y = 0 at the',
    choices: ['bottom', 'top'],
    default: 'bottom',
    change: 'redraws',
  }) as Option<'bottom' | 'top', 'bottom' | 'top' | null>,
};
