// A student's fire program, lit at (0,0). Usage: node fire.mjs LANDSCAPE [MISTAKE] [final|ends]
import { readFileSync } from 'node:fs';

const [text, mistake, shows = 'all'] = process.argv.slice(2);
const types = text
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const strength = (r, c) => (mistake === 'type-2-as-type-1' ? 1 : types[r][c]);
const sides = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
if (mistake === 'diagonal-spread') sides.push([1, 1], [1, -1], [-1, 1], [-1, -1]);
let fuel = types.map((line) => line.map(() => undefined));
fuel[0][0] = strength(0, 0);

function step() {
  const next = fuel.map((line) => line.map((left) => left && left - 1));
  const isAlight = (r, c) =>
    fuel[r]?.[c] > 0 || (mistake === 'spread-within-step' && next[r]?.[c] > 0);
  types.forEach((line, r) =>
    line.forEach((type, c) => {
      const heat = sides.filter(([down, right]) => isAlight(r + down, c + right)).length;
      if (type && fuel[r][c] === undefined && heat >= strength(r, c)) next[r][c] = strength(r, c);
    }),
  );
  fuel = next;
}

function show() {
  const paint = (left, type) => (left === undefined ? type : left ? '\x1b[31m*\x1b[0m' : 'x');
  for (const [r, line] of fuel.entries())
    console.log(line.map((left, c) => paint(left, types[r][c])).join('\t'));
  console.log(`\nBurning: ${fuel.flat().filter(Boolean).length}`);
}

console.log(`Size?\n${types.length}\nLight which tree?\n0 0\n`);
if (shows !== 'final') show();
for (const command of readFileSync(0, 'utf8').trim().split('\n')) {
  console.log(`> ${command}`);
  do step();
  while (command === 'completeRun' && fuel.flat().some(Boolean));
  if (shows === 'all') show();
}
if (shows !== 'all') show();
