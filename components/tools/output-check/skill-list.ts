import { html, nothing, type TemplateResult } from 'lit';
import {
  type Marks,
  nextSkill,
  sentences,
  type SkillMark,
} from '../../../models/grading/marks/skills.js';
import type { Voice } from '../../base/voice.js';
import { verdict } from '../../controls/verdict.js';
import type { CheckMessage } from './messages.js';

/** The mark, and what to work on next. */
export function markWords(marks: Marks, { say }: Voice<CheckMessage>): string {
  const { mark, outOf } = marks;
  const next = nextSkill(marks);
  return [
    say('mark', { mark, outOf }),
    ...(next ? [say('nextSkill', { skill: next.name })] : []),
  ].join(' ');
}

/** The skills in the order in which a program is built. `show` adds what shows a skill's fault. */
export function renderSkills<Skill extends SkillMark>(
  skills: readonly Skill[],
  voice: Voice<CheckMessage>,
  show: (skill: Skill) => unknown,
): TemplateResult {
  const { say } = voice;
  const renderSkill = (skill: Skill): TemplateResult => {
    const { name, about, remarks, marks, outOf } = skill;
    const message = sentences(remarks, (remark) => voice.explain(remark));
    const words = html`<p class="skill">
        <span class="unseen">${say(`${skill.verdict}Check`)} </span>
        <strong translate="no">${name}</strong>
        <span class="about">${voice.explain(about)}</span>
        <span class="marks">${say('skillMarks', { marks, outOf })}</span>
      </p>
      ${skill.verdict === 'pass' ? nothing : html`<p class="message">${message}</p>`} ${show(skill)}`;
    return html`<li>${verdict(skill.verdict, words)}</li>`;
  };
  return html`<ol class="skills" aria-label=${say('allChecks')}>
    ${skills.map(renderSkill)}
  </ol>`;
}
