import { html, nothing, type TemplateResult } from 'lit';
import type { ErrorReporter } from '../../components/base/error-reporter.js';
import { button } from '../../components/controls/button.js';
import { filePicker, group, numberField } from '../../components/controls/fields.js';
import { download, readFirstFile } from '../../components/controls/files.js';
import { textField } from '../../components/controls/text-fields.js';
import { asProblem, Problem } from '../../models/core/problem.js';
import { readDecimal } from '../../models/core/settings.js';
import {
  canvasGrades,
  type Export,
  feedbackPaths,
  marksCsv,
  moodleGrades,
} from '../../models/grading/classes/gradebooks.js';
import { someOf } from '../../models/grading/classes/work.js';
import { feedbackZip } from './feedback.js';
import type { Marker } from './marker.js';

const MOST_POINTS = 10_000;
const MOST_NAMES = 20;

function wordsFor(name: string, { count, leftOut }: Export<unknown>): string {
  const reasons = [...new Set(leftOut.values())].map((reason) => {
    const names = [...leftOut].filter(([, own]) => own === reason).map(([{ student }]) => student);
    return ` Left out, because ${reason}: ${someOf(names, MOST_NAMES)}.`;
  });
  return `Students in ${name}: ${count}.${reasons.join('')}`;
}

/** The ways in which marks and changes leave the page. */
export class Exports {
  #points?: number;
  #title: string;
  #outcome = '';
  #isBusy = false;

  constructor(
    readonly marker: Marker,
    readonly errors: ErrorReporter,
  ) {
    this.#title = marker.source.marked.title;
  }

  render(): TemplateResult {
    const { marker } = this;
    const { marked } = marker.source;
    const { system } = marked.reading;
    const withText = (use: (text: string) => string) => (files: File[]) =>
      readFirstFile(files, this.errors, (text) => this.#run(async () => use(text)));
    const openChanges = (text: string): string => {
      const { taken, older } = marker.open(text);
      return `Changes opened: ${taken}.${older ? ` Left as they are here, since these are newer: ${older}.` : ''}`;
    };
    const forMoodle = filePicker(
      'Fill in your Moodle worksheet',
      withText((text) =>
        this.#save('moodle-grades.csv', moodleGrades(marker.standings, text, this.#points)),
      ),
    );
    return html`<div class="columns">
        ${group(
          'Take the marks away',
          system === 'Canvas' ? this.#renderCanvas() : nothing,
          system === 'Moodle' ? [this.#renderPoints('As set'), forMoodle] : nothing,
          button('Download CSV', () => download('marks.csv', marksCsv(marked, marker.standings))),
          button('Download feedback', () => this.#run(() => this.#saveFeedback()), {
            off: this.#isBusy,
          }),
        )}
        ${group(
          'Your changes, which this browser keeps',
          button('Save them to a file', () => download('changes.json', marker.text)),
          filePicker('Open saved changes', withText(openChanges)),
        )}
      </div>
      <p role="status" class=${this.#outcome ? 'advice' : ''}>${this.#outcome}</p>`;
  }

  #renderCanvas(): unknown {
    const { standings } = this.marker;
    const usual = Math.max(...standings.map(({ outOf = 0 }) => outOf));
    const save = async (): Promise<string> =>
      this.#save('canvas-grades.csv', canvasGrades(standings, this.#title, this.#points ?? usual));
    return [
      textField(
        'The assignment’s exact title in Canvas',
        this.#title,
        (title) => (this.#title = title),
      ),
      this.#renderPoints(String(usual)),
      button('Download for Canvas', () => this.#run(save)),
    ];
  }

  #renderPoints(placeholder: string): TemplateResult {
    return numberField(
      'Points',
      this.#points,
      { min: 1, max: MOST_POINTS, placeholder },
      (typed) => {
        const points = typed.trim() ? readDecimal(typed) : undefined;
        if (points !== undefined && !(points > 0 && points <= MOST_POINTS)) return false;
        this.#points = points;
        return true;
      },
    );
  }

  #save(name: string, file: Export<string | Uint8Array>): string {
    download(name, file.content as BlobPart);
    return wordsFor(name, file);
  }

  async #saveFeedback(): Promise<string> {
    const paths = feedbackPaths(this.marker.standings, this.marker.source.marked.reading);
    const content = await feedbackZip(this.marker, paths.content).catch(() => {
      throw new Problem(
        'resultsGone',
        'A student’s report could not be read. Keep the folder “students” beside this page.',
      );
    });
    return this.#save('feedback.zip', { ...paths, content });
  }

  /** `work` resolves to what is to be said of it. */
  async #run(work: () => Promise<string>): Promise<void> {
    this.#isBusy = true;
    this.errors.clear();
    const outcome = await work().catch(asProblem);
    this.#isBusy = false;
    this.#outcome = this.errors.record(outcome) ? outcome : '';
  }
}
