import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../models/judging/check.js';
import type { Board, Knowledge } from '../../../models/judging/knowledge.js';
import type { Say } from '../../base/voice.js';
import { verdict } from '../../controls/verdict.js';
import type { CheckMessage } from './messages.js';

/** Of a large board, only this many rows and cells around the difference are shown. */
const WINDOW = 30;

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
function spacedCells(line: string, { cellsOf }: Knowledge): string[] {
  let at = 0;
  return cellsOf(line).map((cell) => {
    const from = at;
    for (const symbol of cell) at = line.indexOf(symbol, at) + 1;
    while (line[at] === ' ' || line[at] === '\t') at++;
    return line.slice(from, at);
  });
}

/** The verdict, and the two sides of the first difference with its cell marked. */
export function renderReport(
  report: Report,
  knowledge: Knowledge,
  say: Say<CheckMessage>,
): TemplateResult {
  const { row = null, col = null } = report.result.firstDifference ?? {};
  const [top, left] = [row, col].map((place) =>
    (place ?? 0) < WINDOW ? 0 : (place ?? 0) - WINDOW / 2,
  );
  const renderLine = (line: string, index: number): unknown[] => {
    const cells = spacedCells(line, knowledge).slice(left, left + WINDOW);
    if (top + index !== row || col === null) return [...cells, '\n'];
    const [before, cell = ' ', after] = [
      cells.slice(0, col - left),
      cells[col - left],
      cells.slice(col - left + 1),
    ];
    const ink = cell.trimEnd() || cell;
    return [...before, html`<mark>${ink}</mark>`, cell.slice(ink.length), ...after, '\n'];
  };
  const side = (name: 'expected' | 'found', board?: Board): TemplateResult =>
    html`<div>
      <strong>${say(name)}</strong>
      ${top || left ? html`<p class="note">${say('window', { row: top, col: left })}</p>` : nothing}
      <div class="scroller" role="region" aria-label=${say(name)} tabindex="0">
        ${board ? html`<pre>${board.slice(top, top + WINDOW).map(renderLine)}</pre>` : say('noBoard')}
      </div>
    </div>`;
  const [headline, detail] = verdictWords(report, say);
  const { boards } = report;
  return html`<div class="stack" part="result">
    ${verdict(
      report.result.match,
      html`<strong>${headline}</strong>
        <p>${detail}</p>`,
    )}
    ${boards ? html`<div class="sides">${side('expected', boards.expected)}${side('found', boards.found)}</div>` : nothing}
  </div>`;
}
