// Feeds the file readers and the save-code parser damaged and repetitive input.
//   npx tsx scripts/bench/fuzz.mjs [minutes]
// It reports any error that is no refusal, and the inputs that cost most against a real file.
import { range } from '../../models/core/grid.ts';
import { attempt } from '../../models/core/problem.ts';
import { Random } from '../../models/core/random.ts';
import { readLandscape } from '../../models/games/forest-fire/landscape.ts';
import { readMaze } from '../../models/games/maze/maze-file.ts';
import { createFire, createMaze, createWaldo, loadGame } from '../../models/index.ts';
import { DIGIT_FORMS, DRAWN_FORMS, EXACT_FORMS } from '../../test/support/maze-forms.ts';

const SIZE = 400_000;
const PIECES = [
  ...'0125 \n\r\t,;"\'[]{}()#.SExe+-=/*`é',
  '//',
  '/*',
  'new ',
  'int',
  '10',
  'gp1m',
  '🌲',
];
const FORMS = Object.values({ ...DIGIT_FORMS, ...DRAWN_FORMS, ...EXACT_FORMS });
const CODES = [createMaze(), createFire(), createWaldo({ rows: 5, seats: 5 })].map((game) => {
  for (const line of ['', 'U', 'R', 'A 1', 'nextStep']) game.enter(line);
  return game.save();
});
const READERS = { readMaze, readLandscape, loadGame };

const random = new Random('fuzz');
const pick = (items) => items[random.below(items.length)];
const pieces = (most) => range(random.below(most + 1), () => pick(PIECES)).join('');
const grid = (rows, cols) => range(rows, () => range(cols, () => random.below(2)));
const sample = () =>
  random.below(5) ? pick(FORMS)(grid(1 + random.below(6), 1 + random.below(6))) : pick(CODES);

function inserted(text, insertion) {
  const at = random.below(text.length + 1);
  return text.slice(0, at) + insertion + text.slice(at + random.below(3));
}

function repetitive() {
  const unit = pick(PIECES) + pieces(3);
  const run = unit.repeat(SIZE / unit.length);
  return random.below(2) ? inserted(sample(), run) : pieces(4) + run + pieces(4);
}

/** The least of a few tries, since a collection of garbage may fall into any one. */
function cost(read, text, tries) {
  return Math.min(
    ...range(tries, () => {
      const start = performance.now();
      attempt(() => read(text));
      return performance.now() - start;
    }),
  );
}

const side = Math.round(Math.sqrt(SIZE));
const realFile = DRAWN_FORMS.dots(grid(side, side));
const end = performance.now() + 60_000 * Number(process.argv[2] ?? 10);
let [small, large, worst] = [0, 0, 0];
while (performance.now() < end) {
  for (let count = 0; count < 300; count++, small++) {
    const text = inserted(inserted(sample(), pieces(3)), pieces(2));
    for (const read of Object.values(READERS)) attempt(() => read(text));
  }
  const text = repetitive();
  const yardstick = cost(readMaze, realFile, 1);
  for (const [name, read] of Object.entries(READERS)) {
    if (cost(read, text, 1) < worst * yardstick) continue;
    const ratio = cost(read, text, 3) / cost(readMaze, realFile, 3);
    if (ratio > Math.min(worst, 3))
      console.log(
        `${ratio.toFixed(2)}× ${name} ${JSON.stringify([text.slice(0, 50), text.substr(SIZE / 2, 12), text.slice(-20)])}`,
      );
    worst = Math.max(worst, Math.min(ratio, 3));
  }
  large++;
}
console.log(`${small} damaged and ${large} repetitive inputs, and no error but refusals.`);
