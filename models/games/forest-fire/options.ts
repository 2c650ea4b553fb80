import type { ModelOptions } from '../../core/definition.js';
import { MAX_SIDE } from '../../core/limits.js';
import {
  choiceOption,
  fractionOption,
  type Option,
  textOption,
  wholeNumberOption,
} from '../../core/options.js';
import { readIgnition, USUAL_IGNITION } from './ignition.js';

const RULE = { followsGame: true, builder: 'advanced' } as const;
const NEEDS = { ...RULE, range: { min: 1, max: 8 } };
const BURNS = { ...RULE, range: { min: 1, max: 100 } };

/** The rules by which the fire spreads, in the order that a save code holds them. */
export const RULE_OPTIONS = {
  /** Burning neighbours that a type-1 tree needs, from 1 to 8. */
  type1Needs: wholeNumberOption({
    attribute: 'type1-needs',
    label: 'Type 1 needs',
    default: 1,
    ...NEEDS,
  }),
  /** Steps for which a type-1 tree burns, from 1 to 100. */
  type1Burns: wholeNumberOption({
    attribute: 'type1-burns',
    label: 'Type 1 burns for',
    default: 1,
    ...BURNS,
  }),
  /** Burning neighbours that a type-2 tree needs, from 1 to 8. */
  type2Needs: wholeNumberOption({
    attribute: 'type2-needs',
    label: 'Type 2 needs',
    default: 2,
    ...NEEDS,
  }),
  /** Steps for which a type-2 tree burns, from 1 to 100. */
  type2Burns: wholeNumberOption({
    attribute: 'type2-burns',
    label: 'Type 2 burns for',
    default: 2,
    ...BURNS,
  }),
  /** `4`, or `8` to count the diagonals. */
  neighbors: choiceOption({
    attribute: 'neighbors',
    label: 'Neighbours',
    choices: [4, 8],
    default: 4,
    ...RULE,
  }),
};
export const RULE_NAMES = Object.keys(RULE_OPTIONS) as (keyof typeof RULE_OPTIONS)[];

const ignition: Option<string, string | null> = {
  attribute: 'ignition',
  label: 'Ignition',
  kind: 'text',
  default: USUAL_IGNITION,
  followsGame: true,
  check: readIgnition,
};

export const FIRE_OPTIONS = {
  /** Rows and columns of a random landscape, from 1 to 2048. */
  size: wholeNumberOption({
    attribute: 'size',
    label: 'Size',
    range: { min: 1, max: MAX_SIDE },
    default: 12,
    followsGame: true,
  }),
  /** The chance that a cell has a tree. */
  density: fractionOption({
    attribute: 'density',
    label: 'Density',
    default: 0.85,
    followsGame: true,
  }),
  /** The chance that a tree is of type 1. */
  type1Fraction: fractionOption({
    attribute: 'type1-fraction',
    label: 'Type-1 fraction',
    default: 0.7,
    followsGame: true,
  }),
  /** The URL of a landscape file. */
  src: textOption({ attribute: 'src', label: 'Address of a landscape file', builder: 'hidden' }),
  /** The text of a landscape file. It wins over `src`. With neither, the landscape is random. */
  landscape: textOption({ attribute: 'landscape', label: 'Landscape', builder: 'hidden' }),
  /** `row,col` pairs with spaces between them, or `top-row`, `left-column`, `center` or `none`. */
  ignition,
  /** The step limit. Changing it keeps the run. Default: none. */
  maxSteps: wholeNumberOption({
    attribute: 'max-steps',
    label: 'Step limit',
    hint: 'none',
    range: { min: 0, max: 1e9 },
    change: 'adjusts',
    followsGame: true,
  }),
  ...RULE_OPTIONS,
};

export interface FireOptions extends ModelOptions<typeof FIRE_OPTIONS> {}
