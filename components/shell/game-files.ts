import { html, nothing, type TemplateResult } from 'lit';
import { MAX_TEXT } from '../../models/core/limits.js';
import type { Playthrough } from '../../models/core/playthrough.js';
import { looksLikeCode } from '../../models/core/save-code.js';
import type { GameController } from '../controllers/game-controller.js';
import { button } from '../controls/button.js';
import { Exporter } from '../controls/exporter.js';
import { filePicker, group } from '../controls/fields.js';
import { acceptDrops, pastedText, readFirstFile } from '../controls/files.js';
import { isChosen } from './options.js';
import type { ShellHost } from './shell.js';

/** The ways in which a game leaves an element and comes into it: links, files and pasted text. */
export class GameFiles<Play extends Playthrough> {
  readonly exporter: Exporter;

  constructor(
    readonly host: ShellHost,
    readonly game: GameController<Play>,
  ) {
    this.exporter = new Exporter(host, host.voice);
    // A link that was copied is out of date after any change.
    game.listen(() => this.exporter.clear());
    acceptDrops(
      host,
      ({ files }) => this.#openFile(files),
      () => this.#takesFiles,
    );
  }

  readonly onPaste = (event: ClipboardEvent): void => {
    const text = this.#takesFiles && pastedText(event);
    if (text) this.#openText(text);
  };

  saveFile(): void {
    this.#download('save', this.game.play?.save() ?? '');
  }

  renderPicker(): TemplateResult {
    return filePicker(this.host.voice.say('openFile'), (files) => this.#openFile(files));
  }

  /** `downloads` are the game's own. */
  render(play: Playthrough, downloads: unknown): TemplateResult | typeof nothing {
    const shares = isChosen('share', this.host.controls);
    if (!shares && !this.#takesFiles) return nothing;
    return group(
      this.host.voice.say('files'),
      shares ? this.#renderSharing(play) : '',
      this.exporter.render(),
      this.#takesFiles ? [this.renderPicker(), this.#renderDownloads(play), downloads] : '',
      this.#renderPasteBox(),
    );
  }

  get #takesFiles(): boolean {
    return isChosen('files', this.host.controls);
  }

  #renderSharing(play: Playthrough): TemplateResult[] {
    const { say } = this.host.voice;
    return [
      button(say('copyLink'), () => this.exporter.copyLink(play.save(), this.host.linkPage)),
      button(say('saveFile'), () => this.saveFile()),
    ];
  }

  /** The evidence for a lab report. */
  #renderDownloads(play: Playthrough): TemplateResult[] {
    const { say } = this.host.voice;
    const input = (): void =>
      this.#download('input', play.history.played.map(({ line }) => `${line}\n`).join(''));
    const screens = (): void => {
      let text = '';
      for (const piece of play.printout()) {
        text += piece;
        if (text.length > MAX_TEXT) return this.exporter.tell(say('screensTooLarge'));
      }
      this.#download('screens', text);
    };
    return [button(say('downloadInput'), input), button(say('downloadScreens'), screens)];
  }

  /** The pasted text stays in its box, so that nothing is lost if it is refused. */
  #renderPasteBox(): TemplateResult {
    const { say } = this.host.voice;
    const open = (): void =>
      this.#openText(
        this.host.renderRoot.querySelector<HTMLTextAreaElement>('.pasted')?.value ?? '',
      );
    return html`<label class="wide"
        ><span>${say('paste')}</span><textarea class="pasted" spellcheck="false"></textarea>
      </label>
      ${button(say('openPasted'), open)}`;
  }

  #download(what: string, text: string): void {
    this.exporter.download(`${this.game.definition.tag}-${what}.txt`, text);
  }

  #openFile(files: Iterable<File>): void {
    void readFirstFile(files, this.host.errors, (text) => this.#openText(text));
  }

  /** A saved game, or else a maze or landscape. */
  #openText(text: string): void {
    const mayBeFile = this.game.definition.fileOption && this.#takesFiles;
    if (mayBeFile && !looksLikeCode(text)) this.game.openFile(text);
    else this.game.load(text);
  }
}
