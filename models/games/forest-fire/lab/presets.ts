import { defaultsOf } from '../../../core/options.js';
import { USUAL_IGNITION } from '../ignition.js';
import { RULE_OPTIONS } from '../options.js';
import type { SweepOptions } from './sweep.js';

const RULES = { ...defaultsOf(RULE_OPTIONS), ignition: USUAL_IGNITION };
const TABLE = { ...RULES, type1Fraction: 0.4, densities: '0.1 0.3 0.5 0.7 0.9', trials: 10_000 };

/** Sweeps whose results are known from outside; docs/forest-fire.md has the figures. */
export const PRESETS = {
  table4: { ...TABLE, size: 4 },
  table8: { ...TABLE, size: 8 },
  threshold: {
    ...RULES,
    size: 128,
    type1Fraction: 1,
    densities: '0.55 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63',
    trials: 1000,
  },
} satisfies Record<string, SweepOptions>;
