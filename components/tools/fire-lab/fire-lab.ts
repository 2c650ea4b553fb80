import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { MAX_SIDE } from '../../../models/core/limits.js';
import { isBlank, wholeNumber } from '../../../models/core/settings.js';
import { PRESETS } from '../../../models/games/forest-fire/lab/presets.js';
import { type LabRow, rowsCsv } from '../../../models/games/forest-fire/lab/statistics.js';
import {
  MAX_TRIALS,
  readSweep,
  type Sweep,
  type SweepOptions,
  trialSetup,
  USUAL_DENSITIES,
} from '../../../models/games/forest-fire/lab/sweep.js';
import { type Measure, MEASURES } from '../../../models/games/forest-fire/lab/trial.js';
import { FirePlaythrough } from '../../../models/games/forest-fire/playthrough.js';
import { RULE_NAMES } from '../../../models/games/forest-fire/setup.js';
import { freshSeed, numeric } from '../../base/attributes.js';
import { Widget } from '../../base/widget.js';
import { button, checkbox, group, menuField, numberField } from '../../controls/controls.js';
import { Handout } from '../../controls/handout.js';
import { textField } from '../../controls/tool-parts.js';
import '../../games/forest-fire/index.js';
import { ruleFields } from '../../games/forest-fire/rule-fields.js';
import { type LabMessage, labMessages } from './messages.js';
import { type Curve, DASHES } from './plot-options.js';
import { Plot } from './plot.js';
import { renderTable, statusOf, timeLeft } from './results.js';
import { labStyles } from './styles.js';
import { SweepRun } from './sweep-run.js';

const SETTINGS = [
  'size',
  'densities',
  'type1Fraction',
  'ignition',
  ...RULE_NAMES,
  'trials',
  'seed',
] as const;
const MAX_WORKERS = 64;
/** Redrawing for every batch would take time from the workers. */
const REDRAW_MS = 400;

/**
 * Burns thousands of forests at each of several densities, and plots what happens.
 *
 * @tagname fire-lab
 * @csspart plot - The plot.
 */
export class FireLab extends Widget<LabMessage> {
  static override styles = labStyles;

  /** Rows and columns of each forest, from 1 to 2048. */
  @property(numeric()) size: number | string | null = 50;
  /** Up to 100 numbers from 0 to 1, with spaces between them. */
  @property() densities: string | readonly number[] | null = USUAL_DENSITIES;
  /** The chance that a tree is of type 1. */
  @property(numeric('type1-fraction')) type1Fraction: number | string | null = 0.7;
  /** As in `<forest-fire>`. */
  @property() ignition: string | null = 'top-row';
  /** As in `<forest-fire>`. */
  @property(numeric('type1-needs')) type1Needs: number | string | null = 1;
  /** As in `<forest-fire>`. */
  @property(numeric('type1-burns')) type1Burns: number | string | null = 1;
  /** As in `<forest-fire>`. */
  @property(numeric('type2-needs')) type2Needs: number | string | null = 2;
  /** As in `<forest-fire>`. */
  @property(numeric('type2-burns')) type2Burns: number | string | null = 2;
  /** As in `<forest-fire>`. */
  @property(numeric()) neighbors: number | string | null = 4;
  /** Forests per density, from 1 to 10 million. */
  @property(numeric()) trials: number | string | null = 200;
  /** Any text. The same seed gives the same results. Default: a fresh one for each run. */
  @property() seed?: string | null;
  /** From 0, which uses the main thread, to 64. Default: one per core. */
  @property(numeric()) workers?: number | string | null;

  readonly #plot = new Plot(this, (density) => this.#showForest(density, 0));
  readonly #handout = new Handout(this, this.voice);
  #run?: SweepRun;
  #runs = 0;
  #earlier: Curve[] = [];
  #keepsCurves = true;
  #measure: Measure = 'crossed';
  #forest?: { density: number; trial: number; code: string };
  #drawnAt = 0;
  #toldTimeLeft = false;

  constructor() {
    super(labMessages);
  }

  /** Resolves to one row per density, to the rows so far after `cancel()`, or to none if a setting is refused. */
  run(): Promise<LabRow[]> {
    this.sync();
    let plan!: [Sweep, number];
    if (!this.guard(() => (plan = this.#plan()))) return Promise.resolve([]);
    this.cancel();
    this.#earlier = this.#keepsCurves
      ? this.#curves.filter(({ rows }) => rows.length).slice(0, DASHES.length - 1)
      : [];
    this.#forest = undefined;
    this.#toldTimeLeft = false;
    this.#runs++;
    this.#run = new SweepRun(...plan, () => this.#onProgress());
    return this.#run.finished;
  }

  /** Stops the sweep at once, and keeps the results so far. */
  cancel(): void {
    this.#run?.stop();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.cancel());
  }

  protected override options(): unknown[] {
    return [...super.options(), this.workers, ...SETTINGS.map((name) => this[name])];
  }

  protected override checkOptions(): void {
    super.checkOptions();
    this.#plan();
    this.guard(() => undefined);
  }

  protected renderContent(): TemplateResult {
    const { say } = this;
    const run = this.#run;
    const rows = run?.schedule.rows ?? [];
    const measure = say(this.#measure);
    const figure = {
      curves: this.#curves,
      densities: run?.schedule.sweep.densities ?? [0, 1],
      measure: this.#measure,
      xLabel: say('density'),
      yLabel: measure,
      description: say('plot', { measure }),
    };
    const redraw =
      <Value>(set: (value: Value) => unknown) =>
      (value: Value): void => {
        set(value);
        this.requestUpdate();
      };
    return html`<div class="stack">
      <div class="columns">
        <div class="stack">
          ${this.#renderSettings()} ${this.renderError()} ${this.#renderRunning()}
        </div>
        <div class="figure stack">
          <div class="row">
            ${menuField(
              say('measure'),
              this.#measure,
              MEASURES,
              say,
              redraw((chosen) => (this.#measure = chosen)),
            )}
            ${checkbox(
              say('keepCurves'),
              this.#keepsCurves,
              redraw((on) => (this.#keepsCurves = on)),
            )}
            ${button(say('download'), () => this.#handout.download('fire-lab.csv', rowsCsv(rows)), { off: !rows.length })}
            ${this.#handout.render()}
          </div>
          ${this.#plot.render(figure)}
        </div>
      </div>
      ${rows.length ? renderTable(rows, say, (density) => this.#showForest(density, 0)) : nothing}
      ${this.#renderForest()}
    </div>`;
  }

  get #curves(): Curve[] {
    if (!this.#run) return [];
    const { rows, sweep } = this.#run.schedule;
    const { size, type1Fraction, ignition } = sweep.fire;
    const name = this.say('curve', {
      number: this.#runs,
      size,
      type1Fraction,
      ignition: ignition.slice(0, 30),
    });
    return [{ name, rows }, ...(this.#keepsCurves ? this.#earlier : [])];
  }

  #plan(): [sweep: Sweep, workers: number] {
    const options: SweepOptions = Object.fromEntries(SETTINGS.map((name) => [name, this[name]]));
    const cores = Math.min(navigator.hardwareConcurrency, MAX_WORKERS);
    return [
      readSweep({ ...options, seed: isBlank(this.seed) ? freshSeed() : this.seed }),
      wholeNumber('workers', this.workers, 0, MAX_WORKERS) ?? cores,
    ];
  }

  #onProgress(): void {
    const run = this.#run;
    if (!run || (run.isRunning && performance.now() - this.#drawnAt < REDRAW_MS)) return;
    this.#drawnAt = performance.now();
    this.requestUpdate();
    if (run.isRunning && (this.#toldTimeLeft || !timeLeft(run, this.say))) return;
    this.#toldTimeLeft = true;
    this.voice.announce(statusOf(run, this.say));
  }

  #renderSettings(): TemplateResult {
    const { say } = this;
    // A bad value stays in its field, beside the message that names it.
    const set = (name: (typeof SETTINGS)[number], value: string | number): boolean =>
      !!Object.assign(this, { [name]: value });
    const number = (
      name: 'size' | 'type1Fraction' | 'trials',
      min: number,
      max: number,
      step = 1,
    ): TemplateResult =>
      numberField(say(name), this[name], { min, max, step }, (text) => set(name, text));
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) =>
      button(say(name), () => {
        this.#measure = name === 'threshold' ? 'crossed' : 'burnedType1';
        return Object.assign(this, PRESETS[name]).run();
      }),
    );
    return html`${group(
        say('sweep'),
        number('size', 1, MAX_SIDE),
        number('type1Fraction', 0, 1, 0.05),
        number('trials', 1, MAX_TRIALS),
        textField(
          say('densities'),
          [this.densities].flat().join(' '),
          (text) => set('densities', text),
          true,
        ),
      )}
      <details>
        <summary>${say('rules')}</summary>
        <div class="row">
          ${ruleFields(this, say, set)}
          ${textField(say('seed'), this.seed, (text) => set('seed', text))}
        </div>
      </details>
      ${group(say('presets'), presets)}`;
  }

  #renderRunning(): TemplateResult {
    const { say } = this;
    const run = this.#run;
    return html`<div class="row">
        ${button(say('run'), () => this.run(), { primary: true })}
        ${button(say('cancel'), () => this.cancel(), { off: !run?.isRunning })}
        <progress
          aria-label=${say('progress')}
          max=${run?.schedule.total ?? 1}
          value=${run?.schedule.done ?? 0}
        ></progress>
      </div>
      <p class="status">${run ? statusOf(run, say) : say('idle')}</p>`;
  }

  async #showForest(density: number, trial: number): Promise<void> {
    if (!this.#run) return;
    const code = new FirePlaythrough(
      trialSetup(this.#run.schedule.sweep.fire, density, trial),
    ).save();
    this.#forest = { density, trial, code };
    this.requestUpdate();
    if (trial) return;
    await this.updateComplete;
    const forest = this.renderRoot.querySelector('forest-fire');
    forest?.focus({ preventScroll: true });
    forest?.scrollIntoView({ block: 'nearest' });
  }

  #renderForest(): TemplateResult | typeof nothing {
    if (!this.#forest || !this.#run) return nothing;
    const { density, trial, code } = this.#forest;
    const { trials } = this.#run.schedule.sweep;
    return html`<div class="row">
        <strong>${this.say('forestShown', { density, trial: trial + 1 })}</strong>
        ${button(this.say('nextForest'), () => this.#showForest(density, trial + 1), { off: trial + 1 >= trials })}
      </div>
      <forest-fire
        id="trial"
        controls="history play fullscreen"
        .code=${code}
        .theme=${this.theme}
        .messages=${this.messages as string}
      ></forest-fire>`;
  }
}
