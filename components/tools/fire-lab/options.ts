import { wholeNumberOption } from '../../../models/core/options.js';
import { SWEEP_OPTIONS } from '../../../models/games/forest-fire/lab/sweep.js';

export const LAB_OPTIONS = {
  ...SWEEP_OPTIONS,
  /** From 0, which uses the main thread, to 64. Default: one per core. */
  workers: wholeNumberOption({
    attribute: 'workers',
    label: 'Workers',
    hint: 'one per core',
    range: { min: 0, max: 64 },
    builder: 'advanced',
  }),
};
