import { choice, fraction, isBlank, type Numeric, wholeNumber } from './settings.js';

/** What is said about an option, whatever its kind of value. */
export interface OptionFacts {
  readonly attribute: string;
  /** Its name in a form. */
  readonly label: string;
  /** What leaving it out means, where there is no default to show. */
  readonly hint?: string;
  /** What changing it does to the game in play. Default: it restarts. */
  readonly change?: 'restarts' | 'adjusts' | 'redraws';
  /** The element's property follows the game when a player changes this or a code is loaded. */
  readonly followsGame?: boolean;
  /** Where the builder asks for it, if not among the first fields. */
  readonly builder?: 'advanced' | 'hidden';
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

/** One option. `Property` is what an element's property may hold, and `Value` what it means. */
export interface Option<Value = unknown, Property = unknown> extends OptionFacts {
  readonly kind: 'number' | 'text' | 'flag';
  readonly default: Property;
  readonly range?: NumberRange;
  readonly choices?: readonly (string | number)[];
  /** Gives the default for a blank value, and throws a `Problem` for a bad one. */
  check(value: unknown): Value;
}

/** Options, by the names of their properties. */
export type OptionTable = Readonly<Record<string, Option>>;
/** Values that are not yet checked, by the names of their properties. */
export type OptionValues = Record<string, unknown>;

export type OptionProperties<Table extends OptionTable> = {
  -readonly [Name in keyof Table]: Table[Name]['default'];
};
export type CheckedOptions<Table extends OptionTable> = {
  readonly [Name in keyof Table]: ReturnType<Table[Name]['check']>;
};

/** `undefined` for an option without a default, which may therefore be left unset. */
type Unset<Default> = Extract<Default, undefined>;

export function wholeNumberOption<Default extends number | undefined = undefined>(
  facts: OptionFacts & { range: NumberRange; default?: Default },
): Option<number | Unset<Default>, Numeric | Unset<Default>> & { range: NumberRange } {
  const { attribute, range } = facts;
  const usual = facts.default as number | Unset<Default>;
  return {
    ...facts,
    kind: 'number',
    default: usual,
    check: (value) => wholeNumber(attribute, value, range.min, range.max) ?? usual,
  };
}

export function fractionOption(
  facts: OptionFacts & { default: number },
): Option<number, Numeric> & { range: NumberRange } {
  return {
    ...facts,
    kind: 'number',
    range: { min: 0, max: 1, step: 0.01 },
    check: (value) => fraction(facts.attribute, value) ?? facts.default,
  };
}

export function choiceOption<
  const Choice extends string | number,
  Default extends Choice | undefined = undefined,
>(
  facts: OptionFacts & { choices: readonly Choice[]; default?: Default },
): Option<
  Choice | Unset<Default>,
  (Choice extends number ? Numeric : string | null) | Unset<Default>
> & { choices: readonly Choice[] } {
  const { attribute, choices } = facts;
  const usual = facts.default as never;
  return {
    ...facts,
    kind: typeof choices[0] === 'number' ? 'number' : 'text',
    default: usual,
    check: (value) => (isBlank(value) ? usual : choice(attribute, value, choices)),
  };
}

/** Text that can only be judged beside other options, such as a cell of a maze of some size. */
export function textOption(facts: OptionFacts): Option<string, string | null | undefined> {
  return { ...facts, kind: 'text', default: undefined, check: (value) => String(value ?? '') };
}

export function flagOption(facts: OptionFacts): Option<boolean, boolean> {
  return { ...facts, kind: 'flag', default: false, check: Boolean };
}

export function checkOptions<Table extends OptionTable>(
  table: Table,
  values: { readonly [Name in keyof Table]?: unknown },
): CheckedOptions<Table> {
  const checked = Object.entries(table).map(([name, { check }]) => [name, check(values[name])]);
  return Object.fromEntries(checked) as CheckedOptions<Table>;
}

export function defaultsOf<Table extends OptionTable>(table: Table): OptionProperties<Table> {
  const defaults = Object.entries(table).map(([name, option]) => [name, option.default]);
  return Object.fromEntries(defaults) as OptionProperties<Table>;
}

/** The names of the options that pass a test. */
export function namesWhere(table: OptionTable, test: (option: Option) => unknown): string[] {
  return Object.keys(table).filter((name) => test(table[name]));
}
