import '../../components/gridplay.js';
import { taskOf } from '../scoring/tasks.js';
import { speakSplice } from '../scoring/splice.js';
import { type Design, elementsOf, PAIR_STYLES, titleOf } from './design.js';
import { createElement, defineAll } from './elements.js';
import { readRequest } from './parameters.js';
import { requestFittingFrame } from './resize.js';

const main = document.querySelector('main') as HTMLElement;
const warning = document.querySelector('.warning') as HTMLElement;
const isFramed = parent !== window;

function complain(complaints: readonly string[]): void {
  warning.textContent = complaints.slice(0, 3).join('\n');
  warning.hidden = !complaints.length;
}

async function show(design: Design): Promise<void> {
  const plans = elementsOf(design);
  const elements = plans.map(createElement);
  const holder = plans.length > 1 ? main.appendChild(document.createElement('div')) : main;
  if (holder !== main) {
    holder.style.cssText = PAIR_STYLES.holder;
    for (const [index, { style }] of elements.entries())
      style.cssText = PAIR_STYLES.elements[index];
  }
  holder.append(...elements);
  document.title = `${titleOf(design)} · Gridplay`;
  await defineAll(plans);
  const task = isFramed && (await taskOf(elements[0]));
  if (task) speakSplice(task);
}

const { design, complaints } = readRequest(location);
complain(complaints);
document.documentElement.classList.toggle('framed', isFramed);
if (isFramed) requestFittingFrame(main);
if (design) show(design).catch(({ message }: Error) => complain([message]));
