import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Playthrough } from '../../models/core/playthrough.js';
import { looksLikeCode } from '../../models/core/save-code.js';
import { choice } from '../../models/core/settings.js';
import { Playback } from '../controllers/playback.js';
import { button, checkbox, filePicker, group } from '../controls/controls.js';
import { acceptDrops, pastedText } from '../controls/files.js';
import { Handout } from '../controls/handout.js';
import { EXPAND, MENU, REDO, UNDO } from '../controls/icons.js';
import { historyKey, isTyping } from '../controls/keys.js';
import { renderConsole } from './console.js';
import { GameCore, type GameRecipe } from './game-core.js';
import { downloadButtons, pasteBox, shareButtons } from './game-files.js';
import { renderTimeline } from './timeline.js';

const EXTRAS = [
  'history',
  'view',
  'settings',
  'files',
  'play',
  'fullscreen',
  'share',
  'hint',
  'none',
] as const;
type Extra = (typeof EXTRAS)[number];

/** What a game puts into the shared layout. */
export interface GameView {
  /** The board, with its legend. */
  board: unknown;
  status: unknown;
  /** The assignment's own controls. */
  controls: unknown;
}

/** What a game adds to the menu. */
export interface GameMenu {
  history?: unknown;
  play?: unknown;
  settings?: unknown;
  downloads?: unknown;
}

/**
 * The layout that the three games share: a board or console, a status line, a row of controls
 * and one menu.
 *
 * @csspart board - The board.
 * @csspart console - The text view.
 * @csspart status - The line under the board.
 * @csspart controls - The row of controls.
 * @csspart menu - The panel that the menu button opens.
 * @csspart timeline - The timeline in the menu.
 */
export abstract class GameElement<Play extends Playthrough, Key extends string> extends GameCore<
  Play,
  Key
> {
  /** `board`, or `text` for the assignment's console. Both show one game. */
  @property() view: 'board' | 'text' | null = 'board';

  /** The extras to show, from `history view settings files play fullscreen share hint`, or `none`. Default: all. */
  @property() controls?: string | null;

  /** Shows row and column indices. */
  @property({ type: Boolean }) labels = false;

  /** The page that "Copy link" opens. Default: this one. */
  @property({ attribute: 'link-page' }) linkPage?: string | null;

  /** Whether the player may go on from an earlier point, or only look at it. */
  protected readonly rewindable: boolean = true;
  /** The extras that have something in the menu. */
  protected readonly menuExtras: Extra[] = ['history', 'view', 'settings', 'files', 'share'];
  protected readonly handout: Handout = new Handout(this, this.voice);
  readonly #replay = new Playback(this, 4);
  #menuOpen = false;
  #printed = '';

  constructor(recipe: GameRecipe<Play, Key>) {
    super(recipe);
    acceptDrops(
      this,
      ({ files }) => this.#openFile(files),
      () => this.shows('files'),
    );
  }

  protected abstract renderGame(play: Play): GameView;
  protected abstract renderMenu(play: Play): GameMenu;

  /** A key pressed on the board or its buttons. Returns whether the game took it. */
  protected onKey?(event: KeyboardEvent, play: Play): boolean;

  protected shows(extra: Extra): boolean {
    const chosen = this.#chosenExtras;
    return !chosen.length || chosen.includes(extra);
  }

  protected interrupt(): void {
    this.#replay.stop();
  }

  protected override makeMove<Result>(
    move: (play: Play) => Result,
    quietly?: boolean,
  ): Result | undefined {
    this.#replay.stop();
    return super.makeMove(move, quietly);
  }

  protected override options(): unknown[] {
    return [...super.options(), this.view, this.controls];
  }

  protected override checkOptions(): void {
    super.checkOptions();
    choice('view', this.view, ['board', 'text']);
    for (const extra of this.#chosenExtras) choice('controls', extra, EXTRAS);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const screen = this.renderRoot.querySelector('.screen');
    const printed = screen?.textContent ?? '';
    if (screen && printed !== this.#printed) screen.scrollTop = screen.scrollHeight;
    this.#printed = printed;
  }

  protected renderContent(): TemplateResult {
    const { play, say } = this;
    const view = play ? this.#viewOf(play) : this.#emptyView();
    const hasMenu = !!play && this.menuExtras.some((extra) => this.shows(extra));
    const toggleMenu = (): void => {
      this.#menuOpen = !this.#menuOpen;
      this.handout.clear();
      this.requestUpdate();
    };
    return html`<div class="main" @keydown=${this.#onKey} @paste=${this.#onPaste}>
        <div class="play">
          ${view.board}
          <div class="messages">
            <div class="status" part="status">
              ${this.resumed ? this.#renderResumed() : nothing} ${view.status}
            </div>
            ${this.renderError()}
          </div>
          <div class="row" part="controls">
            ${view.controls}
            <div class="extras">
              ${this.#renderUndo(play)}
              ${this.shows('fullscreen') && document.fullscreenEnabled ? button(say('fullScreen'), () => this.#toggleFullScreen(), { icon: EXPAND }) : nothing}
              ${hasMenu ? button(say('menu'), toggleMenu, { icon: MENU, expanded: this.#menuOpen }) : nothing}
            </div>
          </div>
        </div>
      </div>
      ${hasMenu && this.#menuOpen ? this.#renderPanel(play) : nothing}`;
  }

  get #chosenExtras(): string[] {
    return (
      String(this.controls ?? '')
        .toLowerCase()
        .match(/[^\s,]+/g) ?? []
    );
  }

  get #isText(): boolean {
    return /^\s*text\s*$/i.test(String(this.view));
  }

  #viewOf(play: Play): GameView {
    if (!this.#isText) return this.renderGame(play);
    return {
      board: renderConsole(play.text, this.say, (line) => this.enter(line)),
      status: '',
      controls: '',
    };
  }

  #emptyView(): GameView {
    const { say } = this;
    const ways = [
      button(say('standardGame'), () => this.nextRound()),
      this.shows('files') ? this.#renderPicker() : '',
    ];
    const board = html`<div class="empty row">
      ${this.watcher.isLoading ? say('loading') : ways}
    </div>`;
    return { board, status: '', controls: '' };
  }

  #renderResumed(): TemplateResult {
    return html`${this.say('resumed')}
    ${button(this.say('startFresh'), () => this.startGame(this.authored))}`;
  }

  #renderUndo(play?: Play): unknown {
    if (!play || !this.rewindable || !this.shows('history')) return nothing;
    const { time, length } = play.history;
    return [
      button(this.say('undo'), () => this.undo(), { icon: UNDO, off: !time }),
      button(this.say('redo'), () => this.redo(), { icon: REDO, off: time === length }),
    ];
  }

  #renderPicker(): TemplateResult {
    return filePicker(this.say('openFile'), (files) => this.#openFile(files));
  }

  #renderPanel(play: Play): TemplateResult {
    const { say, handout, rewindable } = this;
    const own = this.renderMenu(play);
    const seek = (time: number, isPassing: boolean): void =>
      this.change(() => (rewindable ? play.history.seek(time) : play.review(time)), isPassing);
    const [files, share] = [this.shows('files'), this.shows('share')];
    const history = (): unknown[] => [
      renderTimeline(play.history, this.#replay, say, seek, () => this.interrupt()),
      rewindable ? button(say('restart'), () => this.restart()) : '',
      own.history,
    ];
    return html`<div class="menu" part="menu">
      ${this.shows('history') ? html`<div class="row">${history()}</div>` : nothing}
      ${this.shows('play') ? own.play : nothing}
      ${this.shows('view') ? checkbox(say('textView'), this.#isText, (on) => (this.view = on ? 'text' : 'board')) : nothing}
      ${this.shows('settings') ? group(say('settings'), own.settings) : nothing}
      ${
        files || share
          ? group(
              say('files'),
              share ? shareButtons(play, handout, say, this.linkPage) : '',
              handout.render(),
              files
                ? [this.#renderPicker(), downloadButtons(play, handout, say), own.downloads]
                : '',
              pasteBox(this.renderRoot, say, (text) => this.#openText(text)),
            )
          : nothing
      }
    </div>`;
  }

  async #toggleFullScreen(): Promise<void> {
    // A browser may refuse, and there is then nothing more to do.
    await (
      this.matches(':fullscreen') ? document.exitFullscreen() : this.requestFullscreen()
    ).catch(() => {});
  }

  #openFile(files: Iterable<File>): void {
    void this.readFile(files, (text) => this.#openText(text));
  }

  /** A saved game, or else a maze or landscape. */
  #openText(text: string): void {
    const { inline } = this.recipe;
    if (!inline || !this.shows('files') || looksLikeCode(text)) this.load(text);
    else this.startFromFile(text);
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = this.shows('files') && pastedText(event);
    if (text) this.#openText(text);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { play } = this;
    if (!play || this.#isText || event.defaultPrevented || isTyping(event)) return;
    const walk = this.rewindable && this.shows('history') && historyKey(event);
    if (walk) this[walk]();
    if (walk || this.onKey?.(event, play)) event.preventDefault();
  };
}
