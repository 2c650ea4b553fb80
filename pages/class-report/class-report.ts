import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { GridplayElement } from '../../components/base/gridplay-element.js';
import { baseMessages } from '../../components/base/messages.js';
import { button } from '../../components/controls/button.js';
import { isTyping, plainKey } from '../../components/controls/keys.js';
import type { Report } from '../../models/grading/marks/report.js';
import { Exports } from './exports.js';
import { type ClassSource, Marker } from './marker.js';
import { renderOverview } from './overview.js';
import { Roster } from './roster.js';
import { renderStudent } from './student-view.js';
import { classStyles } from './styles.js';

interface Opened {
  readonly place: number;
  /** The students who were in the table when the first was opened. Settling one does not reshuffle them. */
  readonly round: readonly number[];
  readonly report?: Report;
  readonly isLost?: boolean;
}

/** A marked class: the report that the command writes, and the Mark page's results. */
export class ClassReport extends GridplayElement {
  static override styles = classStyles;

  @property({ attribute: false }) source?: ClassSource;
  @state() private opened?: Opened;

  #parts?: { readonly marker: Marker; readonly roster: Roster; readonly exports: Exports };
  /** The student who was asked for last, whose report may still be on its way. */
  #wanted?: number;

  constructor() {
    super(baseMessages);
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('source') && this.source) {
      this.#parts?.marker.hostDisconnected();
      const marker = new Marker(this, this.source);
      const roster = new Roster(this.source.marked, () => this.requestUpdate());
      this.#parts = { marker, roster, exports: new Exports(marker, this.errors) };
      this.opened = undefined;
    }
    super.update(changed);
  }

  protected renderContent(): unknown {
    if (!this.#parts) return nothing;
    const { marker, roster, exports } = this.#parts;
    const open = (place: number): Promise<void> =>
      this.#open(place, roster.placesIn(marker.standings));
    const unkept = html`<p class="error" role="alert">
      This browser cannot keep your changes. Save them to a file before you leave.
    </p>`;
    const whole = (): unknown => [
      renderOverview(marker, roster, open),
      exports.render(),
      this.errors.render(),
      roster.render(marker.standings, open),
    ];
    return html`<div class="stack">
      ${marker.isUnkept ? unkept : nothing}
      ${this.opened ? this.#renderOpened(marker, this.opened) : whole()}
    </div>`;
  }

  #renderOpened(marker: Marker, { place, round, report, isLost }: Opened): TemplateResult {
    const standing = marker.standings[place];
    const position = round.indexOf(place);
    const lost = html`<p class="error">
      This student’s report could not be read. Keep the folder “students” beside this page.
    </p>`;
    return html`<div class="stack student" @keydown=${this.#onKey}>
      <div class="row heading">
        <h2 tabindex="-1">
          ${standing.student}
          <span class="note">${standing.id} ${standing.needsPerson ? 'Needs a person' : ''}</span>
        </h2>
        <span class="note">${position + 1} of ${round.length}</span>
        ${button('Previous (P)', () => this.#go(-1), { off: position < 1 })}
        ${button('Next (N)', () => this.#go(1), { primary: true })}
        ${button('Back to the class (Esc)', () => this.#close())} ${this.errors.render()}
      </div>
      ${isLost ? lost : keyed(place, renderStudent(marker, this.errors, standing, report))}
      <p class="note">In a field, Ctrl+Enter goes to the next student.</p>
    </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const isTicking = (event.target as Element).matches('[type=checkbox]');
    const isNext = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    const key = isTyping(event) && !isTicking && event.key !== 'Escape' ? '' : plainKey(event);
    if (!isNext && !['n', 'p', 'escape'].includes(key)) return;
    event.preventDefault();
    // A field gives its value when it is left.
    this.#focus('.heading h2');
    if (key === 'escape') void this.#close();
    else this.#go(key === 'p' ? -1 : 1);
  };

  #go(by: number): void {
    const { place = 0, round = [] } = this.opened ?? {};
    const next = round[round.indexOf(place) + by];
    if (next !== undefined) void this.#open(next, round);
    else if (by > 0) void this.#close();
  }

  async #open(place: number, round: readonly number[]): Promise<void> {
    this.#wanted = place;
    this.errors.clear();
    const loaded = await this.source?.reportAt(place).then(
      (report) => ({ report }),
      () => ({ isLost: true }),
    );
    if (this.#wanted !== place) return;
    this.opened = { place, round, ...loaded };
    await this.updateComplete;
    this.scrollIntoView();
    this.#focus('.marking.open button, .advice button', '.heading h2');
  }

  async #close(): Promise<void> {
    const { place } = this.opened ?? {};
    if (!this.#parts || place === undefined) return;
    const { roster, marker } = this.#parts;
    roster.reach(roster.placesIn(marker.standings).indexOf(place));
    this.opened = this.#wanted = undefined;
    this.errors.clear();
    await this.updateComplete;
    this.#focus(`[data-place="${place}"] button`, '[type=search]');
  }

  /** The first of these that is there. */
  #focus(...selectors: string[]): void {
    selectors
      .map((selector) => this.renderRoot.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }
}
