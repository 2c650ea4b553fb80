import type { TemplateResult } from 'lit';
import type { Option } from '../../../models/core/options.js';
import { FIRE_OPTIONS, RULE_OPTIONS } from '../../../models/games/forest-fire/options.js';
import type { Say } from '../../base/voice.js';
import { menuField, numberField } from '../../controls/fields.js';
import { textField } from '../../controls/text-fields.js';

const FIELDS = { ignition: FIRE_OPTIONS.ignition, ...RULE_OPTIONS };
type RuleField = keyof typeof FIELDS;
const RULE_FIELDS = Object.keys(FIELDS) as RuleField[];

export const ruleMessages = Object.fromEntries(
  Object.entries(FIELDS).map(([name, { label }]) => [name, label]),
) as Record<RuleField, string>;

/** Fields for those of the ignition pattern and the rules that `names` has. */
export function ruleFields(
  values: Partial<Record<RuleField, number | string | null>>,
  say: Say<RuleField>,
  set: (name: RuleField, value: string | number) => void,
  names: readonly string[] = RULE_FIELDS,
): TemplateResult[] {
  return RULE_FIELDS.filter((name) => names.includes(name)).map((name) => {
    const { choices, range }: Option = FIELDS[name];
    // A bad value stays in its field, beside the message that names it.
    const take = (value: string | number): boolean => {
      set(name, value);
      return true;
    };
    if (choices)
      return menuField(say(name), Number(values[name]), { choices, nameOf: String }, take);
    if (range) return numberField(say(name), values[name], range, take);
    return textField(say(name), values[name], take);
  });
}
