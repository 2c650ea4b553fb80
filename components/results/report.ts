// One student's report: the mark, what to do next, and each skill with what shows it.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Report, Shown, SkillReport } from '../../models/grading/marks/report.js';
import { nextSkill } from '../../models/grading/marks/skills.js';
import { renderFigures, renderPatches } from './figures.js';
import { sayInEnglish as say } from './messages.js';
import { renderBoards, renderExcerpt } from './sides.js';
import { markWords, renderSkills } from './skill-list.js';
import { resultStyles } from './styles.js';

export const reportStyles = [
  resultStyles,
  css`
    .mark {
      font-size: 1.25em;
      font-weight: 600;
    }
    .advice {
      padding: 0.5em 0.75em;
      border-left: 0.3em solid var(--_accent);
      background: var(--_control);
    }
    .comment {
      margin-bottom: 0.75em;
      white-space: pre-line;
    }
    .typed {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25em;
    }
    kbd {
      padding: 0 0.3em;
      border: 1px solid var(--_line);
      border-radius: 0.25em;
    }
    .screens {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
      gap: 0.75em;
    }
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr));
      gap: 0.75em;
    }
    figure {
      margin: 0;
    }
    figure svg {
      display: block;
      outline: 1px solid var(--_line);
    }
    circle {
      fill: none;
      stroke: #d4008f;
      stroke-width: 5;
    }
    circle.halo {
      stroke: #fff;
      stroke-width: 10;
    }
    .forest {
      aspect-ratio: 1;
      table-layout: fixed;
    }
    .forest td {
      height: 1.75em;
      padding: 0;
      border: 1px solid #fff;
      background: #ece6d5;
      color: #111;
      text-align: center;
    }
    .forest .live {
      background: #9fd39a;
    }
    .forest .burning {
      background: #ff9d42;
    }
    .forest .burned {
      background: #45403d;
      color: #fff;
    }
    .forest .wrong {
      outline: 3px solid #d4008f;
      outline-offset: -3px;
    }
  `,
];

const text = (name: string, content: string): TemplateResult =>
  html`<div class="scroller lines" role="region" aria-label=${name} tabindex="0">
    <pre translate="no">${content}</pre>
  </div>`;

function renderShown({ about, file, typed, screen, rightScreen, boards }: Shown): TemplateResult {
  const keys = typed?.map((line) => html`<kbd>${line || 'Enter'}</kbd>`);
  const side = (name: string, content: unknown): TemplateResult =>
    html`<div><strong>${name}</strong>${content}</div>`;
  const printed = screen.lines.length
    ? renderExcerpt(screen, 'Your screen')
    : text('Your screen', keys?.length ? '(nothing after the last typed line)' : '(nothing)');
  return html`${about ? html`<p class="note">The test: ${about}</p>` : nothing}
    ${keys?.length ? html`<p class="typed">Typed: ${keys}</p>` : nothing}
    <div class="screens">
      ${side('Your screen', printed)}
      ${rightScreen ? side('A right screen', text('A right screen', rightScreen.trim())) : nothing}
    </div>
    ${boards?.cell ? renderBoards(boards, say) : nothing}
    ${
      file
        ? html`<details>
            <summary>The ${file.name} of this test</summary>
            ${text(file.name, file.text)}
          </details>`
        : nothing
    }`;
}

/** The pictures of a skill that has no message are of one that works, and stay folded. */
function renderEvidence(skill: SkillReport): unknown {
  if (skill.shown) return renderShown(skill.shown);
  if (!skill.figures?.length) return nothing;
  return skill.message === skill.about
    ? html`<details>
        <summary>Pictures</summary>
        ${renderFigures(skill)}
      </details>`
    : renderFigures(skill);
}

/** `more` adds something under each skill, such as a marker's controls. */
export function renderReport(
  report: Report,
  more?: (skill: SkillReport) => unknown,
): TemplateResult {
  const { advice, printed, skills, patches } = report;
  const next = advice ? undefined : nextSkill(skills);
  return html`<div class="stack">
    ${skills.length ? html`<p class="mark">${markWords(report, next, say)}</p>` : nothing}
    ${advice ? html`<p class="advice message">${advice}</p>` : nothing}
    ${printed ? text('What Java said', printed) : nothing}
    ${skills.length ? renderSkills(skills, say, (skill) => [renderEvidence(skill), more?.(skill)]) : nothing}
    ${renderPatches(patches)}
  </div>`;
}

/** The same styles for a page of its own, where there is no shadow root. */
export const reportCss = (): string =>
  [reportStyles]
    .flat(9)
    .map(({ cssText }) => cssText)
    .join('\n');
