import { html, type TemplateResult } from 'lit';
import { isBlank } from '../../../models/core/settings.js';
import { comparisonWithTag } from '../../../models/grading/compare/list.js';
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
    const asks = comparisonWithTag(game?.localName)?.asks ?? [];
    const asInGame = Object.fromEntries(asks.map((name) => [name, Reflect.get(game ?? {}, name)]));
    const fields: Record<string, TemplateResult | undefined> = {
      landscape: textBox(say('landscape'), String(given.landscape ?? ''), 4, (text) =>
        set('landscape', text),
      ),
      hideAt: textField(say('hideAt'), given.hideAt, (text) => set('hideAt', text)),
      firstPlayer: menuField(
        say('firstPlayer'),
        given.firstPlayer ?? '',
        {
          choices: ['', 1, 2],
          nameOf: (player) => say(player ? 'player' : 'asInGame', { player }),
        },
        (player) => set('firstPlayer', player),
      ),
    };
    return html`${asks.map((name) => fields[name])}
    ${ruleFields({ ...asInGame, ...given }, say, set, asks)}
    ${textBox(say('typed'), this.typed, 4, (text) => (this.typed = text))}`;
  }
}
