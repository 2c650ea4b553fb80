import { html, type TemplateResult } from 'lit';
import { isBlank } from '../../../models/core/settings.js';
import { RULE_NAMES } from '../../../models/games/forest-fire/options.js';
import type { Say } from '../../base/voice.js';
import { menuField } from '../../controls/fields.js';
import { textBox, textField } from '../../controls/text-fields.js';
import { ruleFields } from '../../games/forest-fire/rule-fields.js';
import type { SavingGame } from '../../base/find-game.js';
import type { CheckMessage } from './messages.js';

type Given = Record<string, string | number>;

/** What a student says about the run of their own program. */
export class OwnRun {
  typed = '';
  #given: Given = {};

  /** The settings that differ from the game's. An empty field changes nothing. */
  get given(): Given {
    return Object.fromEntries(Object.entries(this.#given).filter(([, value]) => !isBlank(value)));
  }

  render(game: SavingGame | undefined, say: Say<CheckMessage>): TemplateResult {
    const given = this.#given;
    const set = (name: string, value: string | number): void => {
      given[name] = value;
    };
    const fields: Record<string, () => unknown[]> = {
      'forest-fire': () => {
        const own = Object.fromEntries(
          ['ignition', ...RULE_NAMES].map((name) => [name, Reflect.get(game ?? {}, name)]),
        );
        return [
          textBox(say('landscape'), String(given.landscape ?? ''), 4, (text) =>
            set('landscape', text),
          ),
          ruleFields({ ...own, ...given }, say, set),
        ];
      },
      'waldo-game': () => [
        textField(say('hideAt'), given.hideAt, (text) => set('hideAt', text)),
        menuField(
          say('firstPlayer'),
          given.firstPlayer ?? '',
          ['', 1, 2],
          (player) => say(player ? 'player' : 'asInGame', { player }),
          (player) => set('firstPlayer', player),
        ),
      ],
    };
    return html`${fields[game?.localName ?? '']?.()}
    ${textBox(say('typed'), this.typed, 4, (text) => (this.typed = text))}`;
  }
}
