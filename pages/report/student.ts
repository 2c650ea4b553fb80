// The page that TestMyProgram writes. It holds the recorder's record, and judges it when opened.
import { html, render } from 'lit';
import { schemeOf } from '../../components/base/theme.js';
import { renderReport, reportCss } from '../../components/results/report.js';
import { GRADED } from '../../models/grading/games/list.js';
import { type JavaRecord, programIn } from '../../models/grading/java/record.js';
import { titleOf } from '../../models/grading/kits/handout.js';
import type { ReportSettings } from '../../models/grading/kits/kit.js';
import { readAssignment } from '../../models/grading/marks/assignment.js';
import { reportOf } from '../../models/grading/marks/report.js';
import { markProgram } from '../../models/grading/marks/results.js';
import { Suite, USUAL_SEED } from '../../models/grading/marks/suite.js';

const dataIn = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? '');

async function showReport(): Promise<void> {
  const record = dataIn('record') as JavaRecord;
  const settings = dataIn('settings') as ReportSettings;
  const assignment = readAssignment(settings.assignment, GRADED);
  const suite = new Suite(assignment.grading, {
    ...assignment,
    seed: USUAL_SEED,
    sample: settings.sample,
  });
  const report = reportOf(suite, markProgram(suite, await programIn(record, suite)));
  const files = Object.keys(record.sources ?? {}).join(', ') || 'nothing';
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: reportCss() }),
  );
  render(
    html`<main>
      <h1>${titleOf(assignment)}</h1>
      <div class="frame" data-theme=${schemeOf(document.body)}>${renderReport(report)}</div>
      <p>
        Tested: ${files}. After a change, run TestMyProgram again. This report is for your own use:
        your mark comes from your instructor’s run.
      </p>
    </main>`,
    document.body,
  );
}

void showReport();
