import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { MAX_SIDE } from '../../../models/core/limits.js';
import { readCode } from '../../../models/core/save-code.js';
import { readCommand } from '../../../models/games/forest-fire/commands.js';
import { FirePlaythrough } from '../../../models/games/forest-fire/playthrough.js';
import { countsCsv, landscapeCsv } from '../../../models/games/forest-fire/report.js';
import { fireSetup, readMaxSteps, RULE_NAMES } from '../../../models/games/forest-fire/setup.js';
import { numeric } from '../../base/attributes.js';
import { Board } from '../../board/board.js';
import { CanvasView } from '../../board/canvas-view.js';
import { indexHeaders, type Scene } from '../../board/scene.js';
import { Playback } from '../../controllers/playback.js';
import { button, checkbox, numberField, slider } from '../../controls/controls.js';
import { PAUSE, PLAY } from '../../controls/icons.js';
import { plainKey } from '../../controls/keys.js';
import { GameElement, type GameMenu, type GameView } from '../../shell/game-element.js';
import { CompleteRun } from './complete-run.js';
import { renderChart, renderCounts } from './figures.js';
import { type FireMessage, fireMessages } from './messages.js';
import { fireScene, whereIsTheFire } from './scene.js';
import { fireStyles } from './styles.js';

/** Steps a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60];
/** Playback speaks a summary about this often, not at every step. */
const SECONDS_PER_SUMMARY = 8;
const STATUS = { out: 'statusOut', stopped: 'statusStopped', quit: 'statusQuit' } as const;

/**
 * A fire that spreads, step by step, through a forest with two types of tree.
 *
 * @tagname forest-fire
 * @csspart counts - The legend with the step and the counts.
 * @csspart chart - The chart of counts by step, in the menu.
 */
export class ForestFire extends GameElement<FirePlaythrough, FireMessage> {
  static override styles = fireStyles;

  /** Rows and columns of a random landscape, from 1 to 2048. */
  @property(numeric()) size: number | string | null = 12;
  /** The chance that a cell has a tree. */
  @property(numeric()) density: number | string | null = 0.85;
  /** The chance that a tree is of type 1. */
  @property(numeric('type1-fraction')) type1Fraction: number | string | null = 0.7;
  /** The URL of a landscape file. */
  @property() src?: string | null;
  /** The text of a landscape file. It wins over `src`. */
  @property() landscape?: string | null;
  /** `row,col` pairs with spaces between them, or `top-row`, `left-column`, `center` or `none`. */
  @property() ignition: string | null = 'top-row';
  /** The step limit. Changing it keeps the run. Default: none. */
  @property(numeric('max-steps')) maxSteps?: number | string | null;
  /** Burning neighbours that a type-1 tree needs, from 1 to 8. */
  @property(numeric('type1-needs')) type1Needs: number | string | null = 1;
  /** Steps for which a type-1 tree burns, from 1 to 100. */
  @property(numeric('type1-burns')) type1Burns: number | string | null = 1;
  /** Burning neighbours that a type-2 tree needs, from 1 to 8. */
  @property(numeric('type2-needs')) type2Needs: number | string | null = 2;
  /** Steps for which a type-2 tree burns, from 1 to 100. */
  @property(numeric('type2-burns')) type2Burns: number | string | null = 2;
  /** `4`, or `8` to count the diagonals. */
  @property(numeric()) neighbors: number | string | null = 4;

  readonly #board = new Board(this, this.voice, new CanvasView(this, this.say));
  readonly #playback = new Playback(this, 4);
  #run?: CompleteRun;

  constructor() {
    super({
      sentences: fireMessages,
      setup: ['size', 'density', 'type1Fraction', 'src', 'landscape', 'ignition', ...RULE_NAMES],
      live: ['maxSteps'],
      inline: 'landscape',
      settings: ['size', 'density', 'type1Fraction', 'maxSteps'],
      create: (values) => new FirePlaythrough(fireSetup(values)),
      open: (code) => new FirePlaythrough(readCode(code, 'forest-fire')),
    });
    this.menuExtras.push('play');
  }

  /** Advances one step. Returns whether anything changed. */
  nextStep(): boolean {
    this.interrupt();
    return this.makeMove((play) => play.nextStep()) ?? false;
  }

  /** Steps until the fire is out or the limit is reached. Resolves then, or when it is interrupted. */
  completeRun(): Promise<void> {
    if (!this.play) return Promise.resolve();
    if (this.#run?.isRunning) return this.#run.finished;
    this.interrupt();
    const run = (this.#run = new CompleteRun((slice) =>
      this.makeMove((play) => run.isRunning && slice(play), true),
    ));
    run.start();
    return run.finished;
  }

  /** Makes a new random landscape with the current settings. */
  startNewRun(): void {
    this.nextRound();
  }

  /** Ends the run and shows the final counts. */
  quit(): void {
    this.interrupt();
    this.makeMove((play) => play.quit());
  }

  /** Lights a live tree in the current step. Returns whether it did. */
  ignite(row: number, col: number): boolean {
    return this.makeMove((play) => play.ignite(row, col)) ?? false;
  }

  /** Acts as if the line were typed in the text view. For `completeRun` it returns that method's promise. */
  override enter(line: string): boolean | Promise<void> {
    const { name } = readCommand(String(line ?? ''));
    if (name === 'completerun' && this.play?.ended === false) return this.completeRun();
    if (name !== 'ignite' && name !== 'unknown') this.interrupt();
    const accepted = super.enter(line);
    return name === 'completerun' ? Promise.resolve() : accepted;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#run?.stop());
  }

  protected override interrupt(): void {
    super.interrupt();
    this.#playback.stop();
    this.#run?.stop();
  }

  protected override adjust(play: FirePlaythrough): void {
    play.maxSteps = this.maxSteps;
  }

  protected summary(play: FirePlaythrough): string {
    const refusal = play.history.refused === undefined ? '' : this.say('notAccepted');
    return `${refusal} ${this.say('counts', { ...play.state })} ${this.#statusOf(play)}`.trim();
  }

  protected override onKey(event: KeyboardEvent, { game }: FirePlaythrough): boolean {
    const key = plainKey(event);
    if (key === 'n') this.nextStep();
    if (key === 'f') this.voice.announce(whereIsTheFire(game.forest, this.#board.cursor, this.say));
    return key === 'n' || key === 'f';
  }

  protected renderGame(play: FirePlaythrough): GameView {
    const { say } = this;
    const { state, ended: off } = play;
    const scene = {
      ...fireScene(play, say),
      ...indexHeaders(this.labels),
      activate: (row: number, col: number) => this.ignite(row, col),
    };
    const board = [this.#board.render(scene), renderCounts(state, say)];

    const { isPlaying } = this.#playback;
    return {
      board,
      status: this.#run?.isRunning ? this.#renderProgress(play) : this.#renderStatus(play, scene),
      controls: [
        button(say('nextStep'), () => this.nextStep(), { off, primary: !off }),
        button(say('completeRun'), () => this.completeRun(), { off }),
        button(say('startNewRun'), () => this.startNewRun(), { primary: off }),
        button(say('quit'), () => this.quit(), { off: state.status === 'quit' }),
        numberField(say('size'), play.setup.size, { min: 1, max: MAX_SIDE }, (size) =>
          this.nextRound({ size }),
        ),
        this.shows('play')
          ? button(say(isPlaying ? 'pause' : 'play'), () => this.#togglePlayback(), {
              icon: isPlaying ? PAUSE : PLAY,
              off,
            })
          : nothing,
      ],
    };
  }

  protected renderMenu({ setup, game: { forest } }: FirePlaythrough): GameMenu {
    const { say, handout } = this;
    const playback = this.#playback;
    const share = { min: 0, max: 1, step: 0.01 };
    const setSpeed = (index: number): void => {
      playback.perSecond = SPEEDS[index];
      this.requestUpdate();
    };
    const setLimit = (limit: string): boolean => {
      const accepted = this.guard(() => readMaxSteps(limit));
      if (accepted) this.maxSteps = readMaxSteps(limit);
      return accepted;
    };
    return {
      history: renderChart(forest, say),
      play: slider(
        say('speed'),
        SPEEDS.indexOf(playback.perSecond),
        SPEEDS.length - 1,
        say('speedValue', { steps: playback.perSecond }),
        setSpeed,
      ),
      settings: [
        numberField(say('density'), setup.density, share, (density) => this.nextRound({ density })),
        numberField(say('type1Fraction'), setup.type1Fraction, share, (type1Fraction) =>
          this.nextRound({ type1Fraction }),
        ),
        numberField(
          say('maxSteps'),
          setup.maxSteps,
          { min: 0, max: 1e9, placeholder: say('noLimit') },
          setLimit,
        ),
        checkbox(say('showLabels'), this.labels, (on) => (this.labels = on)),
      ],
      downloads: [
        button(say('downloadLandscape'), () =>
          handout.download('landscape.csv', landscapeCsv(forest)),
        ),
        button(say('downloadCounts'), () => handout.download('counts.csv', countsCsv(forest))),
      ],
    };
  }

  #statusOf({ status, maxSteps }: FirePlaythrough): string {
    return status === 'burning' ? '' : this.say(STATUS[status], { maxSteps: maxSteps ?? '' });
  }

  #renderStatus(play: FirePlaythrough, scene: Scene): TemplateResult {
    const { pointed } = this.#board;
    const invitation = play.status === 'burning' || play.status === 'out' ? this.say('invite') : '';
    const aside = pointed ? scene.labelAt(...pointed, true) : invitation;
    return html`<strong>${this.#statusOf(play)}</strong> <span class="why">${aside}</span>`;
  }

  #renderProgress({ game: { forest } }: FirePlaythrough): TemplateResult {
    return html`<progress
        aria-label=${this.say('progress')}
        max=${forest.trees}
        value=${forest.counts().burned}
      ></progress>
      ${button(this.say('stop'), () => this.pause())}`;
  }

  #togglePlayback(): void {
    const playback = this.#playback;
    const wasPlaying = playback.isPlaying;
    this.pause();
    if (wasPlaying) return;
    let steps = 0;
    playback.start(() => {
      const quietly = ++steps % (playback.perSecond * SECONDS_PER_SUMMARY) > 0;
      return this.makeMove((play) => play.nextStep() && !play.ended, quietly) ?? false;
    });
  }
}
