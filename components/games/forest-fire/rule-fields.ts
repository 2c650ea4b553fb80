import type { TemplateResult } from 'lit';
import { LONGEST_BURN, RULE_NAMES } from '../../../models/games/forest-fire/setup.js';
import type { Say } from '../../base/voice.js';
import { menuField, numberField } from '../../controls/controls.js';
import { textField } from '../../controls/tool-parts.js';

export const ruleMessages = {
  ignition: 'Ignition',
  type1Needs: 'Type 1 needs',
  type1Burns: 'Type 1 burns for',
  type2Needs: 'Type 2 needs',
  type2Burns: 'Type 2 burns for',
  neighbors: 'Neighbours',
};
type RuleField = keyof typeof ruleMessages;

/** Fields for the ignition pattern and the rules, for the lab and the checker. */
export function ruleFields(
  values: Partial<Record<RuleField, number | string | null>>,
  say: Say<RuleField>,
  set: (name: RuleField, value: string | number) => boolean,
): TemplateResult[] {
  return [
    textField(say('ignition'), values.ignition, (text) => set('ignition', text)),
    ...RULE_NAMES.map((name) =>
      name === 'neighbors'
        ? menuField(say(name), Number(values[name]), [4, 8], String, (count) => set(name, count))
        : numberField(
            say(name),
            values[name],
            { min: 1, max: name.endsWith('Needs') ? 8 : LONGEST_BURN },
            (text) => set(name, text),
          ),
    ),
  ];
}
