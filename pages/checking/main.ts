import { define } from '../../components/base/define.js';
import { ClassMarking } from './class-marking.js';

define('class-marking', ClassMarking);

const choices = document.querySelectorAll<HTMLInputElement>('[name=game]');

function showChosenGame(): void {
  for (const { value, checked } of choices) {
    document.getElementById(value)?.toggleAttribute('hidden', !checked);
    if (!checked) continue;
    for (const tool of document.querySelectorAll('output-check, class-marking'))
      tool.setAttribute('for', value);
  }
}

for (const choice of choices) choice.addEventListener('change', showChosenGame);
// A browser may have put back the choice from an earlier visit.
addEventListener('pageshow', showChosenGame);
