import { strToU8 } from 'fflate';
import { html, nothing, render } from 'lit';
import { renderReport, reportCss } from '../../components/results/report.js';
import type { Standing } from '../../models/grading/classes/changes.js';
import { zipOf } from '../../models/grading/kits/kit.js';
import { Markup, page } from '../../models/grading/kits/markup.js';
import type { Marker } from './marker.js';
import { changedReport } from './student-view.js';

/** The comments that Lit leaves in what it renders. */
const COMMENT = /<!--(?:\?lit\$\d+\$)?-->/g;

/** A page with no script. It is made from one student's report and comment alone, so it can hold nobody else's. */
async function feedbackPage({ source, standings }: Marker, standing: Standing): Promise<string> {
  const { title } = source.marked;
  const report = changedReport(
    standing,
    source.marked,
    await source.reportAt(standings.indexOf(standing)),
  );
  const holder = document.createElement('div');
  render(
    html`<main>
      <h1>${title}: ${standing.student}</h1>
      <div class="frame" data-theme="">
        ${standing.comment ? html`<p class="advice comment">${standing.comment}</p>` : nothing}
        ${renderReport(report)}
      </div>
    </main>`,
    holder,
  );
  return page(title, new Markup(holder.innerHTML.replace(COMMENT, '')), reportCss());
}

export async function feedbackZip(
  marker: Marker,
  paths: ReadonlyMap<Standing, string>,
): Promise<Uint8Array> {
  const pages = await Promise.all(
    [...paths].map(async ([standing, path]) => [
      path,
      strToU8(await feedbackPage(marker, standing)),
    ]),
  );
  return zipOf(Object.fromEntries(pages));
}
