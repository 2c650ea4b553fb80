// A student's maze program, which shares nothing with ours. Usage: node maze.mjs MAZE [MISTAKE]
import { readFileSync } from 'node:fs';

const [text, mistake] = process.argv.slice(2);
const [rows, cols, ...values] = text.trim().split(/\s+/).map(Number);
const input = readFileSync(0, 'utf8').split('\n').slice(1, -1);
const print = (words) => process.stdout.write(words);
const route = Array.from({ length: rows }, () => Array(cols).fill('#'));
let [row, col] = [rows - 1, 0];

function show() {
  let picture = route.map((line, r) =>
    line.map((cell, c) => (r === row && c === col ? 'X' : cell)),
  );
  if (mistake === 'upside-down') picture.reverse();
  if (mistake === 'mirrored') picture.forEach((line) => line.reverse());
  if (mistake === 'transposed') picture = picture[0].map((_, c) => picture.map((line) => line[c]));
  print(`${picture.map((line) => line.join(' ')).join(' \r\n')}\r\n`);
}

print('Welcome!\n##########\nPress Enter to start... ');
show();
for (const line of input) {
  print('Your move? ');
  const [down, right] = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] }[line] ?? [rows, 0];
  const [r, c] = [row + down, col + right];
  const isOpen = c >= 0 && c < cols && values[r * cols + c] === 1;
  if (isOpen) {
    route[row][col] = '.';
    [row, col] = [r, c];
    print('\x1b[H\x1b[2J');
  } else print('No way!\n');
  if (isOpen || mistake !== 'missing-board') show();
  if (!isOpen && mistake === 'extra-board') show();
}
print('You are out.\n');
