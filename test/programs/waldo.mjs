// A student's Waldo program. Usage: node waldo.mjs SEAT [MISTAKE], with the size as first input.
import { readFileSync } from 'node:fs';

const [hidden, mistake] = process.argv.slice(2);
const [rows, seats, ...guesses] = readFileSync(0, 'utf8').trim().split('\n');
const letters = [...'ABCDEFGHIJ'.slice(0, rows)].reverse();
const marks = mistake === 'waldo-shown-early' ? { [hidden]: 'W ' } : {};
const print = (words) => process.stdout.write(words);
let player = 1;

print('Rows? Seats? ');
for (const guess of guesses) {
  print(`Player ${player}: `);
  const [letter, seat] = guess.split(' ');
  const counts =
    letters.includes(letter) && seat >= 1 && seat <= Number(seats) && !/\d/.test(marks[guess]);
  if (counts) {
    marks[guess] = guess === hidden ? `W${player}` : `${player} `;
    print(`${'===='.repeat(rows)}\n`);
    for (let s = 1; s <= seats; s++)
      print(`${letters.map((l) => `(${marks[`${l} ${s}`] ?? '  '}|`).join('')}\n`);
    print(`${'===='.repeat(rows)}\n`);
  } else print('Try again.\n');
  if (counts || mistake === 'turn-lost') player = 3 - player;
}
