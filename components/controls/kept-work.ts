import { html, nothing, type TemplateResult } from 'lit';
import { attempt, Problem } from '../../models/core/problem.js';
import type { Say } from '../base/voice.js';
import type { GameStorage, Savable } from '../controllers/game-storage.js';
import type { Kept } from '../controllers/shelf.js';
import { button } from './button.js';
import { group } from './fields.js';
import { CLOSE } from './icons.js';
import type { shareMessages } from './messages.js';

type Words = Say<keyof typeof shareMessages | 'dismiss'>;

/** Words a kept game for the list: what it is, and how far it got. It is called again when the words change. */
export type Description = () => readonly [what: string, progress: string];

const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

/** The way back to replaced work: a list in which each says what it is, how far it got and when. */
export class KeptList<Game extends Savable> {
  /** By code, since opening one replays its whole game. A damaged one has no description. */
  #known = new Map<string, Description | undefined>();

  /** @param describe Its result must not hold on to the game, which may be large. */
  constructor(
    readonly storage: GameStorage<Game>,
    readonly say: Words,
    readonly describe: (game: Game) => Description,
  ) {}

  render(afterChoice?: () => void): TemplateResult | typeof nothing {
    const { others } = this.storage;
    this.#known = new Map(others.map(({ code }) => [code, this.#descriptionOf(code)]));
    const entries = others.flatMap((work) => this.#renderEntry(work, afterChoice) ?? []);
    if (!entries.length) return nothing;
    // A double click would go there and back.
    return group(this.say('goBack'), html`<div class="kept wide swaps">${entries}</div>`);
  }

  /** For work that was put aside without the student's asking, if there is any. `why` is a sentence. */
  renderNotice(why: string): TemplateResult | undefined {
    const { displaced } = this.storage;
    if (!displaced || !this.#descriptionOf(displaced.code)) return undefined;
    return html`${why} ${button(this.say('backToYours'), () => this.storage.goBack(displaced))}`;
  }

  #descriptionOf(code: string): Description | undefined {
    if (!this.#known.has(code)) {
      const game = attempt(() => this.storage.rules.open(code));
      this.#known.set(code, game instanceof Problem ? undefined : this.describe(game));
    }
    return this.#known.get(code);
  }

  #renderEntry(work: Kept, afterChoice?: () => void): TemplateResult | undefined {
    const [what, progress] = this.#known.get(work.code)?.() ?? [];
    if (what === undefined) return undefined;
    const choose = (): void => {
      this.storage.goBack(work);
      afterChoice?.();
    };
    return html`<button type="button" part="button" @click=${choose}>
      <strong>${work.kind === 'shared' ? this.say('keptShared', { what }) : what}</strong>
      <span>${progress}</span>
      <time>${work.at ? new Date(work.at).toLocaleString(undefined, WHEN) : ''}</time>
    </button>`;
  }
}

/** Says that work cannot be stored, until it is dismissed. */
export function renderStorageWarning(
  storage: Pick<GameStorage<Savable>, 'host' | 'warning'>,
  say: Words,
  saveFile: () => void,
): TemplateResult | typeof nothing {
  if (storage.warning !== 'showing') return nothing;
  const dismiss = (): void => {
    storage.warning = 'told';
    storage.host.requestUpdate();
  };
  return html`<div class="error unkept" part="error">
    <p role="alert">${say('cannotStore')}</p>
    ${button(say('saveFile'), saveFile)} ${button(say('dismiss'), dismiss, { icon: CLOSE })}
  </div>`;
}
