// A student's Waldo, for the tests that have only Node. It ends at any answer but Y.
import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').split('\n');
const below = (count) => Math.floor(Math.random() * count);

do {
  const [rows, seats] = lines.splice(0, 2).map(Number);
  console.log('How many rows? How many seats?');
  const letters = [...'ABCDEFGHIJ'.slice(0, rows)].reverse();
  const hidden = `${letters[below(rows)]} ${1 + below(seats)}`;
  const marks = {};
  for (let player = 1 + below(2); !marks[hidden];) {
    console.log(`Player ${player}, where?`);
    const name = lines.shift();
    const [letter, seat] = name.split(' ');
    if (!letters.includes(letter) || seat < 1 || seat > seats || marks[name]) continue;
    marks[name] = name === hidden ? `W${player}` : `${player} `;
    for (let line = 1; line <= seats; line++)
      console.log(letters.map((row) => `(${marks[`${row} ${line}`] ?? '  '}|`).join(''));
    if (name === hidden) console.log(`Great job player ${player}!\nAgain?`);
    player = 3 - player;
  }
} while (lines.shift() === 'Y');
