import '../../components/gridplay.js';
import type { GameOnPage } from './games.js';
import { readRequest } from './parameters.js';
import { requestFittingFrame } from './resize.js';
import { speakSplice } from './splice.js';

const main = document.querySelector('main') as HTMLElement;
const warning = document.querySelector('.warning') as HTMLElement;
const { game: definition, attributes, complaints } = readRequest();
const isFramed = parent !== window;

warning.textContent = complaints.slice(0, 3).join('\n');
warning.hidden = !complaints.length;
document.documentElement.classList.toggle('framed', isFramed);
if (isFramed) requestFittingFrame(main);

if (definition) {
  const game = document.createElement(definition.tag) as GameOnPage;
  for (const [name, value] of attributes) game.setAttribute(name, value);
  document.title = `${definition.title} · Gridplay`;
  main.append(game);
  if (isFramed) void game.ready.then(() => speakSplice(game));
}
