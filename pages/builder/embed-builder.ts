import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { asFileOption } from '../../components/controllers/setup-controller.js';
import { button } from '../../components/controls/button.js';
import { filePicker, group, LONGEST_SHOWN, menuField } from '../../components/controls/fields.js';
import { acceptDrops, readFirstFile } from '../../components/controls/files.js';
import { textBox } from '../../components/controls/text-fields.js';
import { ReadingPanel, readingMessages } from '../../components/tools/maze-editor/reading-panel.js';
import type { GameDefinition } from '../../models/core/definition.js';
import type { Option } from '../../models/core/options.js';
import { attempt, Problem } from '../../models/core/problem.js';
import { looksLikeCode } from '../../models/core/save-code.js';
import { checkLength } from '../../models/core/settings.js';
import { GAMES, gameWithTag, openCode } from '../../models/games/list.js';
import { insideOut, Offer, readPlayableMaze } from '../../models/games/maze/offers.js';
import { type GameOnPage, optionsOf } from '../embed/games.js';
import { copyOrAsk } from '../site/clipboard.js';
import type { Design } from './markup.js';
import { hintedField, optionField } from './option-fields.js';
import { type Copied, renderOutputs } from './outputs.js';
import { isPrivate, readSiteAddress } from './site-address.js';
import { builderStyles } from './styles.js';

/** Values by attribute. `undefined` stands for one that is left out. */
type Settings = Record<string, string | undefined>;

const NO_CONVENTIONS = { wall: undefined, corridor: undefined, start: undefined, exit: undefined };
const HERE = new URL('.', location.href);

/** The form, live preview and outputs of `builder.html`. */
export class EmbedBuilder extends GridplayElement<keyof typeof readingMessages> {
  static override styles = builderStyles;

  @state() private definition = GAMES[0];
  /** Each game keeps its own settings while another is looked at. */
  @state() private chosen: Record<string, Settings | undefined> = {};
  @state() private pasted = '';
  @state() private address = '';
  @state() private copied?: Copied;
  readonly #reading = new ReadingPanel(this, this.voice, (_, conventions) =>
    this.#set({ ...NO_CONVENTIONS, ...(conventions as Settings) }),
  );
  #preview?: { game: GameOnPage; fault: string | null };

  constructor() {
    super({ ...baseMessages, ...readingMessages });
    acceptDrops(this, ({ files }) => this.#openFile(files));
  }

  protected renderContent(): TemplateResult {
    const design = this.#design;
    this.#preview ??= this.#makePreview(design);
    const { game, fault } = this.#preview;
    const site = this.address.trim() ? readSiteAddress(this.address) : HERE;
    const keepPosition = (): void => this.#take(game.save());
    return html`<div class="stack">
      <div class="columns">
        <div class="stack">${this.#renderForm()}</div>
        ${
          this.#reading.render() ??
          html`<div class="preview stack">
            <h2>Try it</h2>
            ${game}
            <div>${button('Start students from this position', keepPosition)}</div>
          </div>`
        }
      </div>
      <h2>Take it away</h2>
      ${this.#renderAddress(site)}
      ${fault ? html`<p class="warning">Mend this first: ${fault} ${this.#renderOffer()}</p>` : nothing}
      ${renderOutputs(fault ? undefined : design, site, (text, box) => this.#copy(text, box), this.copied)}
    </div>`;
  }

  get #settings(): Settings {
    return this.chosen[this.definition.tag] ?? {};
  }

  get #design(): Design {
    const attributes = Object.entries(this.#settings).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    );
    return { tag: this.definition.tag, title: this.definition.title, attributes };
  }

  #makePreview({ tag, attributes }: Design): { game: GameOnPage; fault: string | null } {
    const game = document.createElement(tag) as GameOnPage;
    for (const [name, value] of attributes) if (name !== 'persist') game.setAttribute(name, value);
    game.linkPage = `embed.html?game=${tag}`;
    return { game, fault: game.error };
  }

  #set(values: Settings): void {
    this.chosen = { ...this.chosen, [this.definition.tag]: { ...this.#settings, ...values } };
    this.#preview = undefined;
  }

  #choose(definition: GameDefinition): void {
    this.definition = definition;
    this.pasted = this.#settings.code ?? this.#settings[definition.fileOption ?? ''] ?? '';
    this.#preview = undefined;
    this.errors.clear();
  }

  #renderForm(): TemplateResult {
    const { tag, fileOption: file } = this.definition;
    const fields = (place: Option['builder']): TemplateResult[] =>
      optionsOf(this.definition)
        .filter(({ builder }) => builder === place)
        .map((option) => {
          const name = option.attribute;
          return optionField(option, this.#settings[name], (value) => this.#set({ [name]: value }));
        });
    const tags = GAMES.map((game) => game.tag);
    const titleOf = (chosen: string): string => gameWithTag(chosen)?.title ?? '';
    const isLong = this.pasted.length > LONGEST_SHOWN;
    return html`<h2>Set it up</h2>
      <div class="row">
        ${menuField('Game', tag, tags, titleOf, (chosen) => this.#choose(GAMES[tags.indexOf(chosen)]))}
      </div>
      ${group('Options', fields(undefined))}
      <details>
        <summary>More options</summary>
        <div class="row">${fields('advanced')}</div>
      </details>
      ${group(
        file ? `Your own ${file}, or a saved game` : 'A saved game',
        isLong
          ? html`<p class="wide">A large file is in use.</p>`
          : textBox('Paste it here, or drop its file on this form', this.pasted, 3, (text) =>
              this.#take(text),
            ),
        filePicker('Choose a file', (files) => this.#openFile(files)),
        button('Remove it', () => this.#take(''), { off: !this.pasted }),
        this.#settings.code
          ? html`<p class="note wide">
              A saved game brings its own set-up, such as its size and seed.
            </p>`
          : '',
      )}
      ${this.errors.render()}`;
  }

  #readMaze(): unknown {
    const { maze: text, strict, ...conventions } = this.#settings;
    if (!text) return undefined;
    const maze = attempt(() => readPlayableMaze(text, conventions, strict !== undefined));
    return maze instanceof Problem || strict !== undefined
      ? maze
      : insideOut(text, maze, conventions);
  }

  /** The preview's own offer would mend only the preview. This one goes into the outputs. */
  #renderOffer(): unknown {
    const offer = this.#readMaze();
    if (!(offer instanceof Offer)) return nothing;
    return button('Set it up that way', () => {
      this.#reading.close();
      this.#set(offer.conventions as Settings);
    });
  }

  #renderAddress(site?: URL): TemplateResult {
    const hint = isPrivate(HERE) ? 'https://you.github.io/gridplay/' : HERE.href;
    let warning = '';
    if (!site) warning = 'That is not a web address. It should begin with https://.';
    else if (isPrivate(site)) {
      warning = `Students cannot reach ${site}: it is on your own computer or network. For the script tag, iframe and link, enter the address where you have put this site online.`;
    }
    return html`${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${hintedField('Address of your deployed Gridplay site', hint, this.address, (value = '') => (this.address = value))}`;
  }

  #take(text: string): void {
    this.errors.record(attempt(() => this.#startFrom(text)));
  }

  /** A save code says which game it is for. Any other text is a maze or landscape. */
  #startFrom(text: string): void {
    checkLength(text.length);
    this.pasted = text;
    const isFile = this.definition.fileOption && !looksLikeCode(text);
    const play = text && !isFile ? openCode(text) : undefined;
    if (play) this.definition = play.definition;
    const { fileOption } = this.definition;
    const file = text && isFile ? asFileOption(text) : undefined;
    this.#set({ code: play?.save(), ...(fileOption && { [fileOption]: file }) });
    if (this.#readMaze() instanceof Problem) this.#reading.open(text);
    else this.#reading.close();
  }

  #openFile(files: Iterable<File>): void {
    void readFirstFile(files, this.errors, (text) => this.#take(text));
  }

  async #copy(text: string, box: string): Promise<void> {
    this.renderRoot.querySelector<HTMLTextAreaElement>(`[name=${box}]`)?.select();
    const note = await copyOrAsk(text);
    this.copied = { text, note };
    this.voice.announce(note);
  }
}
