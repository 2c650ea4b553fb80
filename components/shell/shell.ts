import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { checkOptions, defaultsOf, type OptionProperties } from '../../models/core/options.js';
import type { Playthrough } from '../../models/core/playthrough.js';
import type { Problem } from '../../models/core/problem.js';
import type { GridplayElement } from '../base/gridplay-element.js';
import type { Say } from '../base/voice.js';
import type { GameController } from '../controllers/game-controller.js';
import { readItem, writeItem } from '../controllers/shelf.js';
import { button } from '../controls/button.js';
import { group } from '../controls/fields.js';
import { EARLIER, EXPAND, MENU, REDO, UNDO } from '../controls/icons.js';
import { renderStorageWarning, renderWayBack } from '../controls/kept-work.js';
import { historyKey, isTyping } from '../controls/keys.js';
import { renderConsole } from './console.js';
import { GameFiles } from './game-files.js';
import type { GameMessage } from './messages.js';
import { type Extra, isChosen, SHELL_OPTIONS } from './options.js';
import { Timeline } from './timeline.js';

export type ShellHost = GridplayElement<GameMessage> & OptionProperties<typeof SHELL_OPTIONS>;

/** What a game puts into the layout. */
export interface GameView {
  /** The board, with its legend. */
  board: unknown;
  status: unknown;
  /** Words before the status that give way to a notice, such as that the game was resumed. */
  news?: unknown;
  /** The assignment's own controls. */
  controls: unknown;
  /** A remark under the controls, where its coming and going moves nothing. */
  note?: unknown;
}

/** What a game adds to the menu. */
export interface GameMenu {
  history?: unknown;
  play?: unknown;
  settings?: unknown;
  downloads?: unknown;
}

/** How a game's element differs from the others. */
export interface ShellRules<Play> {
  renderGame(play: Play): GameView;
  renderMenu(play: Play): GameMenu;
  /** Controls for what no typed line can do. */
  renderUnderConsole(): unknown;
  /** A button that mends a problem, where there is one. */
  renderRemedy(problem: Problem): unknown;
  /** A key pressed on the board or its buttons. Returns whether the game took it. */
  onKey(event: KeyboardEvent, play: Play): boolean;
  /** A line typed in the text view. */
  enter(line: string): unknown;
  /** Whether the player may go on from an earlier point, or only look at it. */
  readonly isRewindable: boolean;
  /** Whether `renderMenu` has something for the `play` extra. */
  readonly hasPlayback: boolean;
}

const EXTRAS_IN_MENU: Extra[] = ['history', 'settings', 'files', 'share'];

/** The layout that the games share: a board or console, a status line, a row of controls and one menu. */
export class Shell<Play extends Playthrough> implements ReactiveController {
  readonly files: GameFiles<Play>;
  readonly #say: Say<GameMessage>;
  readonly #timeline: Timeline<Play>;
  #isMenuOpen = false;
  #printed = '';
  #seenViewKey?: string;

  constructor(
    readonly host: ShellHost,
    readonly game: GameController<Play>,
    readonly rules: ShellRules<Play>,
  ) {
    this.#say = host.voice.say;
    this.files = new GameFiles(host, game);
    this.#timeline = new Timeline(game, this.#say, rules.isRewindable);
    Object.assign(host, defaultsOf(SHELL_OPTIONS));
    host.errors.watch(
      () => [host.view, host.controls],
      () => checkOptions(SHELL_OPTIONS, host),
    );
    host.addController(this);
  }

  shows(extra: Extra): boolean {
    return isChosen(extra, this.host.controls);
  }

  render(): TemplateResult {
    const { play } = this.game;
    const view = play ? this.#viewOf(play) : this.#emptyView();
    const { errors } = this.host;
    const notice = this.#renderNotice(play);
    const hasMenu = !!play && this.#hasMenu;
    return html`<div class="contents" @keydown=${this.#onEscape}>
      <div class="main" @keydown=${this.#onKey} @paste=${this.files.onPaste}>
        <div class="play">
          ${view.board}
          <div
            class="status"
            part="status"
            ?hidden=${errors.isShowing || (this.#isText && !notice)}
          >
            <div>${notice ?? view.news} ${view.status}</div>
          </div>
          ${errors.render(this.rules.renderRemedy)}
          <div class="row" part="controls">
            ${view.controls}
            <div class="extras row">
              ${this.#renderWayBackIcon()} ${this.#renderUndo(play)} ${this.#renderViews()}
              ${this.#renderFullScreen()} ${hasMenu ? this.#renderMenuButton() : nothing}
            </div>
          </div>
        </div>
        ${view.note}
      </div>
      ${renderStorageWarning(this.game.storage, this.#say, () => this.files.saveFile())}
      ${hasMenu && this.#isMenuOpen ? this.#renderMenu(play) : nothing}
    </div>`;
  }

  /** The view that the student chose under this key comes back. */
  hostUpdate(): void {
    const key = this.#viewKey;
    if (key === this.#seenViewKey) return;
    this.#seenViewKey = key;
    const view = key && this.shows('view') && readItem('localStorage', key);
    if (view === 'text' || view === 'board') this.host.view = view;
  }

  /** The console scrolls to what it has just printed. */
  hostUpdated(): void {
    const screen = this.host.renderRoot.querySelector('.screen');
    const printed = screen?.textContent ?? '';
    if (screen && printed !== this.#printed) screen.scrollTop = screen.scrollHeight;
    this.#printed = printed;
  }

  get #viewKey(): string | undefined {
    return this.game.storage.key?.replace('gridplay:', 'gridplay-view:');
  }

  get #isText(): boolean {
    return String(this.host.view).trim().toLowerCase() === 'text';
  }

  get #hasMenu(): boolean {
    return (
      EXTRAS_IN_MENU.some((extra) => this.shows(extra)) ||
      (this.rules.hasPlayback && this.shows('play'))
    );
  }

  get #offersUndo(): boolean {
    return this.rules.isRewindable && this.shows('history');
  }

  #viewOf(play: Play): GameView {
    if (!this.#isText) return this.rules.renderGame(play);
    return {
      board: renderConsole(play.text, this.#say, this.rules.enter),
      status: '',
      controls: this.rules.renderUnderConsole(),
    };
  }

  #emptyView(): GameView {
    const ways = [
      button(this.#say('standardGame'), () => this.game.nextRound()),
      this.shows('files') ? this.files.renderPicker() : '',
    ];
    const board = html`<div class="empty row">
      ${this.game.setup.isLoading ? this.#say('loading') : ways}
    </div>`;
    return { board, status: '', controls: '' };
  }

  /** Whether the way back is spelled out in the status line, as it is just after a replacement. */
  get #hasReplaced(): boolean {
    return this.game.origin !== undefined && this.game.origin !== 'storage';
  }

  /** Its room is kept while it is spelled out, so that the next move shifts nothing. */
  #renderWayBackIcon(): unknown {
    const { storage } = this.game;
    return this.#hasReplaced && storage.hasEarlier
      ? html`<i class="square"></i>`
      : renderWayBack(storage, this.#say, { icon: EARLIER });
  }

  #renderNotice(play?: Play): unknown {
    const { game } = this;
    if (this.#hasReplaced && game.storage.hasEarlier) return renderWayBack(game.storage, this.#say);
    if (game.origin !== 'storage' || !(play?.history.length || play?.setup.round)) return undefined;
    return html`${this.#say('resumed')} ${button(this.#say('startFresh'), () => game.startFresh())}`;
  }

  #renderUndo(play?: Play): unknown {
    if (!play || !this.#offersUndo) return nothing;
    const { time, length } = play.history;
    return [
      button(this.#say('undo'), () => this.#rewind('undo'), { icon: UNDO, off: !time }),
      button(this.#say('redo'), () => this.#rewind('redo'), { icon: REDO, off: time === length }),
    ];
  }

  #renderViews(): unknown {
    if (!this.shows('view')) return nothing;
    const choose = (view: 'board' | 'text'): void => {
      this.host.view = view;
      if (this.#viewKey) writeItem('localStorage', this.#viewKey, view);
    };
    return html`<span class="views swaps"
      >${(['board', 'text'] as const).map((view) =>
        button(this.#say(`${view}View`), () => choose(view), {
          pressed: this.#isText === (view === 'text'),
        }),
      )}</span
    >`;
  }

  #renderFullScreen(): unknown {
    if (!this.shows('fullscreen') || !document.fullscreenEnabled) return nothing;
    const { host } = this;
    const toggle = (): void => {
      const request = host.matches(':fullscreen')
        ? document.exitFullscreen()
        : host.requestFullscreen();
      // A browser may refuse, and there is then nothing more to do.
      request.catch(() => {});
    };
    return button(this.#say('fullScreen'), toggle, { icon: EXPAND });
  }

  #toggleMenu(): void {
    this.#isMenuOpen = !this.#isMenuOpen;
    this.files.exporter.clear();
    this.host.requestUpdate();
  }

  #renderMenuButton(): TemplateResult {
    const toggle = (): void => this.#toggleMenu();
    return button(this.#say('menu'), toggle, { icon: MENU, expanded: this.#isMenuOpen });
  }

  #renderMenu(play: Play): TemplateResult {
    const say = this.#say;
    const own = this.rules.renderMenu(play);
    const history = (): TemplateResult =>
      html`<div class="row">
        ${this.#timeline.render(play.history)}
        ${this.rules.isRewindable ? button(say('restart'), () => this.#rewind('restart')) : nothing}
        ${own.history}
      </div>`;
    return html`<div class="menu" part="menu">
      ${this.shows('history') ? history() : nothing} ${this.shows('play') ? own.play : nothing}
      ${this.shows('settings') && own.settings ? group(say('settings'), own.settings) : nothing}
      ${this.files.render(play, own.downloads)}
    </div>`;
  }

  #rewind(way: 'undo' | 'redo' | 'restart'): void {
    this.game.rewind((play) => play[way]());
  }

  readonly #onEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#isMenuOpen) return;
    event.preventDefault();
    if ((event.target as Element).closest('.menu'))
      this.host.renderRoot.querySelector<HTMLElement>('[aria-expanded]')?.focus();
    this.#toggleMenu();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { play } = this.game;
    if (!play || this.#isText || event.defaultPrevented || isTyping(event)) return;
    const way = this.#offersUndo && historyKey(event);
    if (way) this.#rewind(way);
    if (way || this.rules.onKey(event, play)) event.preventDefault();
  };
}
