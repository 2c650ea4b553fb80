// The page that `gridplay mark --out` writes. Each student's own report is in a file beside it.
import { define } from '../../components/base/define.js';
import type { MarkedClass } from '../../models/grading/classes/rows.js';
import { ClassReport } from '../class-report/class-report.js';
import { loadScript } from '../embed/elements.js';

const { marked, files }: { marked: MarkedClass; files: string[] } = JSON.parse(
  document.getElementById('class')?.textContent ?? '',
);

define('class-report', ClassReport);
(document.querySelector('class-report') as ClassReport).source = {
  marked,
  async reportAt(place) {
    if (!marked.rows[place].skills.length) return undefined;
    return JSON.parse((await loadScript(files[place])).dataset.source ?? '').report;
  },
};
