// One student's report, with the marker's controls in it.
import { html, nothing, type TemplateResult } from 'lit';
import type { ErrorReporter } from '../../components/base/error-reporter.js';
import { button } from '../../components/controls/button.js';
import { checkbox, numberField } from '../../components/controls/fields.js';
import { textBox } from '../../components/controls/text-fields.js';
import { renderReport } from '../../components/results/report.js';
import { Problem } from '../../models/core/problem.js';
import { readDecimal } from '../../models/core/settings.js';
import { type Change, changedSkill, type Standing } from '../../models/grading/classes/changes.js';
import type { MarkedClass } from '../../models/grading/classes/rows.js';
import type { Report, SkillReport } from '../../models/grading/marks/report.js';
import type { Marker } from './marker.js';

const NO_CHANGE = { marks: {}, comment: '', isChecked: false };
const OVERRULED = 'A person has looked at this, and given these marks.';

/** A report as it stands after the marker's changes. A student who has none gets a blank one to fill in. */
export function changedReport(standing: Standing, marked: MarkedClass, report?: Report): Report {
  const { mark = 0, needsPerson, change } = standing;
  const blank = marked.skills.map((skill): SkillReport => ({
    ...skill,
    verdict: 'untried',
    marks: 0,
    message: '',
  }));
  const skills = (report?.skills ?? blank).map((skill) => {
    const changed = changedSkill(skill, change);
    const isOverruled =
      changed !== skill && (skill.verdict === 'unclear' || changed.verdict !== skill.verdict);
    // Whoever loses marks should still learn why.
    const reason = skill.verdict !== 'pass' && changed.verdict !== 'pass' ? skill.message : '';
    return isOverruled ? { ...changed, message: `${reason} ${OVERRULED}`.trim() } : changed;
  });
  const outOf = standing.outOf ?? skills.reduce((sum, skill) => sum + skill.outOf, 0);
  return { ...report, mark, outOf, needsPerson, skills };
}

function renderStale(
  { marks, comment }: Change,
  decide: (parts: Partial<Change>) => void,
): TemplateResult {
  const parts = [
    ...Object.entries(marks).map(([skill, given]) => `${skill}: ${given}`),
    comment && `“${comment}”`,
  ];
  return html`<div class="advice stack">
    <p>
      This student has been run afresh since your changes, so those do not count yet.
      ${parts.filter(Boolean).join(', ')}
    </p>
    <div class="row">
      ${button('Keep my changes', () => decide({}))} ${button('Drop them', () => decide(NO_CHANGE))}
    </div>
  </div>`;
}

export function renderStudent(
  marker: Marker,
  errors: ErrorReporter,
  standing: Standing,
  report?: Report,
): TemplateResult {
  const { notes, change, staleChange, comment } = standing;
  const { marked } = marker.source;
  const decide = (parts: Partial<Change>): void => marker.change(standing, parts);
  const own = report?.skills ?? [];

  const renderControls = ({ name, marks, outOf }: SkillReport): unknown => {
    const { [name]: given, ...others } = change?.marks ?? {};
    const give = (value: number): boolean => {
      errors.clear();
      if (!(value >= 0 && value <= outOf))
        return errors.record(
          new Problem(
            'badMarks',
            `The marks for ${name} go from 0 to ${outOf}, so they stay at ${marks}.`,
          ),
        );
      decide({ marks: { ...others, [name]: value } });
      return true;
    };
    const isUnclear = own.some((skill) => skill.name === name && skill.verdict === 'unclear');
    const answers = [
      button('It works', () => give(outOf), { pressed: given === outOf }),
      button('It does not', () => give(0), { pressed: given === 0 }),
    ];
    return html`<div
      class="row marking ${isUnclear ? 'open' : ''}"
      role="group"
      aria-label="Marks for ${name}"
    >
      ${isUnclear ? answers : nothing}
      ${numberField(`Marks for ${name}`, marks, { min: 0, max: outOf }, (typed) => give(readDecimal(typed)))}
      ${given === undefined ? nothing : button('Undo', () => decide({ marks: others }))}
    </div>`;
  };
  // The question that a person must answer stays in sight while they change their mind.
  const shown = changedReport(standing, marked, report);
  const skills = shown.skills.map((skill, index) => ({
    ...skill,
    message: own[index]?.message ?? '',
  }));
  const isInDoubt = standing.isInDoubt || !report;
  return html`${notes.length ? html`<p class="advice">${notes.join(' ')}</p>` : nothing}
  ${staleChange ? renderStale(staleChange, decide) : nothing}
  ${renderReport({ ...shown, skills }, staleChange ? undefined : renderControls)}
  ${staleChange ? nothing : textBox('Your comment, for the student', comment, 3, (text) => decide({ comment: text }))}
  ${isInDoubt && !staleChange ? checkbox('I have looked at this student, and the mark stands', !!change?.isChecked, (isChecked) => decide({ isChecked })) : nothing}`;
}
