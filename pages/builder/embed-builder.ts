import { html, nothing, type TemplateResult } from 'lit';
import { widgetMessages } from '../../components/base/messages.js';
import { Widget } from '../../components/base/widget.js';
import { asGiven } from '../../components/controllers/setup-watcher.js';
import {
  button,
  filePicker,
  group,
  LONGEST_SHOWN,
  menuField,
} from '../../components/controls/controls.js';
import { acceptDrops } from '../../components/controls/files.js';
import { textBox } from '../../components/controls/tool-parts.js';
import { attempt } from '../../models/core/problem.js';
import { looksLikeCode } from '../../models/core/save-code.js';
import { checkLength } from '../../models/core/settings.js';
import { openCode } from '../../models/games/list.js';
import { Offer, readPlayableMaze } from '../../models/games/maze/maze-file.js';
import { type GameEntry, type GameOnPage, GAMES, type GameTag, isGameTag } from '../embed/games.js';
import { copyOrAsk } from '../site/clipboard.js';
import type { Design } from './markup.js';
import { optionField } from './option-fields.js';
import { type Copied, renderOutputs } from './outputs.js';
import { isPrivate, readSiteAddress } from './site-address.js';
import { builderStyles } from './styles.js';

const HERE = new URL('.', location.href);

/** The form, live preview and outputs of `builder.html`. */
export class EmbedBuilder extends Widget<never> {
  static override styles = builderStyles;

  #tag: GameTag = 'maze-game';
  /** Each game keeps its own settings while another is looked at. */
  readonly #chosen: Record<string, Record<string, string | undefined>> = {};
  #pasted = '';
  #address = '';
  #copied?: Copied;
  #preview?: { game: GameOnPage; fault: string | null };

  constructor() {
    super(widgetMessages);
    acceptDrops(this, ({ files }) => this.#openFile(files));
  }

  protected renderContent(): TemplateResult {
    const design = this.#design;
    const { game, fault } = (this.#preview ??= this.#makePreview(design));
    const site = this.#address.trim() ? readSiteAddress(this.#address) : HERE;
    const keepPosition = (): void => this.#take(game.save());
    return html`<div class="stack">
      <div class="columns">
        <div class="stack">${this.#renderForm()}</div>
        <div class="preview stack">
          <h2>Try it</h2>
          ${game}
          <div>${button('Start students from this position', keepPosition)}</div>
        </div>
      </div>
      <h2>Take it away</h2>
      ${this.#renderAddress(site)}
      ${fault ? html`<p class="warning">Mend this first: ${fault} ${this.#renderOffer()}</p>` : nothing}
      ${renderOutputs(fault ? undefined : design, site, (text, box) => this.#copy(text, box), this.#copied)}
    </div>`;
  }

  get #settings(): Record<string, string | undefined> {
    return (this.#chosen[this.#tag] ??= {});
  }

  get #design(): Design {
    const attributes = Object.entries(this.#settings).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    );
    return { tag: this.#tag, attributes };
  }

  #makePreview({ tag, attributes }: Design): { game: GameOnPage; fault: string | null } {
    const game = document.createElement(tag) as GameOnPage;
    for (const [name, value] of attributes) if (name !== 'persist') game.setAttribute(name, value);
    game.linkPage = `embed.html?game=${tag}`;
    return { game, fault: game.error };
  }

  #set(values: Record<string, string | undefined>): void {
    Object.assign(this.#settings, values);
    this.#preview = undefined;
    this.requestUpdate();
  }

  #renderForm(): TemplateResult {
    const { file, options }: GameEntry = GAMES[this.#tag];
    const fields = (advanced: boolean): TemplateResult[] =>
      Object.entries(options)
        .filter(([, { isAdvanced }]) => !!isAdvanced === advanced)
        .map(([name, option]) =>
          optionField(option, this.#settings[name], (value) => this.#set({ [name]: value })),
        );
    const choose = (tag: GameTag): void => {
      this.#tag = tag;
      this.#pasted = this.#settings.code ?? this.#settings.maze ?? this.#settings.landscape ?? '';
      this.guard(() => this.#set({}));
    };
    const isLong = this.#pasted.length > LONGEST_SHOWN;
    return html`<h2>Set it up</h2>
      <div class="row">
        ${menuField('Game', this.#tag, Object.keys(GAMES).filter(isGameTag), (tag) => GAMES[tag].title, choose)}
      </div>
      ${group('Options', fields(false))}
      <details>
        <summary>More options</summary>
        <div class="row">${fields(true)}</div>
      </details>
      ${group(
        file ? `Your own ${file}, or a saved game` : 'A saved game',
        isLong
          ? html`<p class="wide">A large file is in use.</p>`
          : textBox('Paste it here, or drop its file on this form', this.#pasted, 3, (text) =>
              this.#take(text),
            ),
        filePicker('Choose a file', (files) => this.#openFile(files)),
        button('Remove it', () => this.#take(''), { off: !this.#pasted }),
        this.#settings.code
          ? html`<p class="note wide">
              A saved game brings its own set-up, such as its size and seed.
            </p>`
          : '',
      )}
      ${this.renderError()}`;
  }

  /** The preview's own offer would mend only the preview. This one goes into the outputs. */
  #renderOffer(): unknown {
    const { maze, strict, ...conventions } = this.#settings;
    const offer = maze && attempt(() => readPlayableMaze(maze, conventions, strict !== undefined));
    if (!(offer instanceof Offer)) return nothing;
    return button('Set it up that way', () =>
      this.#set(offer.conventions as Record<string, string>),
    );
  }

  #renderAddress(site?: URL): TemplateResult {
    const address = (value?: string): void => {
      this.#address = value ?? '';
      this.requestUpdate();
    };
    let warning = '';
    if (!site) warning = 'That is not a web address. It should begin with https://.';
    else if (isPrivate(site)) {
      warning = `Students cannot reach ${site}: it is on your own computer or network. For the script tag, iframe and link, enter the address where you have put this site online.`;
    }
    return html`${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${optionField({ label: 'Address of your deployed Gridplay site', hint: isPrivate(HERE) ? 'https://you.github.io/gridplay/' : HERE.href }, this.#address, address)}`;
  }

  /** A save code says which game it is for. Any other text is a maze or landscape. */
  #take(text: string): void {
    this.guard(() => {
      checkLength(text.length);
      this.#pasted = text;
      const { file }: GameEntry = GAMES[this.#tag];
      const none = { code: undefined, maze: undefined, landscape: undefined };
      if (!text) return this.#set(none);
      if (file && !looksLikeCode(text)) return this.#set({ ...none, [file]: asGiven(text) });
      const play = openCode(text);
      this.#tag = play.kind.name as GameTag;
      this.#set({ ...none, code: play.save() });
    });
  }

  #openFile(files: Iterable<File>): void {
    void this.readFile(files, (text) => this.#take(text));
  }

  async #copy(text: string, box: string): Promise<void> {
    this.renderRoot.querySelector<HTMLTextAreaElement>(`[name=${box}]`)?.select();
    const note = await copyOrAsk(text);
    this.#copied = { text, note };
    this.voice.announce(note);
  }
}
