import { html, nothing, type TemplateResult } from 'lit';
import type { Point } from '../../../models/core/grid.js';
import type { Report } from '../../../models/grading/compare/check.js';
import type { Board, Reference } from '../../../models/grading/compare/reference.js';
import type { Cells } from '../../../models/grading/output/printed-board.js';
import type { Say } from '../../base/voice.js';
import { verdict } from '../../controls/verdict.js';
import { renderSides } from '../../results/sides.js';
import type { CheckMessage } from './messages.js';

export function verdictWords(
  { result }: Report,
  say: Say<CheckMessage>,
): [headline: string, detail: string] {
  const { match, expected, found, judgedOn, firstDifference } = result;
  const basis = judgedOn === 'all' ? '' : ` ${say(judgedOn)}`;
  return [
    say(match ? 'passed' : 'failed', { expected, found }) + basis,
    firstDifference?.message ?? '',
  ];
}

/** Cuts a line into its cells as they were written, each with the spaces after it. */
function spacedCells(line: string, { cellsOf, printedCells = cellsOf }: Reference): string[] {
  let at = 0;
  return printedCells(line).map((cell) => {
    const from = at;
    for (const symbol of cell) at = line.indexOf(symbol, at) + 1;
    while (line[at] === ' ' || line[at] === '\t') at++;
    return line.slice(from, at);
  });
}

/** The verdict, and the two sides of the first difference with its cell marked. */
export function renderReport(
  report: Report,
  reference: Reference,
  say: Say<CheckMessage>,
): TemplateResult {
  const { row = null, col = null } = report.result.firstDifference ?? {};
  const cell: Point | undefined = row === null || col === null ? undefined : [row, col];
  const cellsOf = (board?: Board): Cells | undefined =>
    board?.map((line) => spacedCells(line, reference));
  const [headline, detail] = verdictWords(report, say);
  const { boards } = report;
  return html`<div class="stack" part="result">
    ${verdict(
      report.result.match ? 'pass' : 'fail',
      html`<strong>${headline}</strong>
        <p>${detail}</p>`,
    )}
    ${boards ? renderSides({ expected: cellsOf(boards.expected), found: cellsOf(boards.found), cell }, say) : nothing}
  </div>`;
}
