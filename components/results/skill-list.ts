import { html, nothing, type TemplateResult } from 'lit';
import type { Report, WordedSkill } from '../../models/grading/marks/report.js';
import { verdict } from '../controls/verdict.js';
import type { SayResult } from './messages.js';

/** The mark, and the skill to work on next. */
export function markWords(
  { mark, outOf }: Pick<Report, 'mark' | 'outOf'>,
  next: { name: string } | undefined,
  say: SayResult,
): string {
  return [
    say('mark', { mark, outOf }),
    ...(next ? [say('nextSkill', { skill: next.name })] : []),
  ].join(' ');
}

/** The skills in the order in which a program is built. `show` adds what shows a skill's fault. */
export function renderSkills<Skill extends WordedSkill>(
  skills: readonly Skill[],
  say: SayResult,
  show: (skill: Skill) => unknown,
): TemplateResult {
  const renderSkill = (skill: Skill): TemplateResult => {
    const { name, about, message, marks, outOf } = skill;
    const words = html`<p class="skill">
        <span class="unseen">${say(`${skill.verdict}Check`)} </span>
        <strong translate="no">${name}</strong>
        <span class="about">${about}</span>
        <span class="marks">${say('skillMarks', { marks, outOf })}</span>
      </p>
      ${message && message !== about ? html`<p class="message">${message}</p>` : nothing}
      ${show(skill)}`;
    return html`<li>${verdict(skill.verdict, words)}</li>`;
  };
  return html`<ol class="skills" aria-label=${say('allChecks')}>
    ${skills.map(renderSkill)}
  </ol>`;
}
