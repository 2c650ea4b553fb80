import { diceFor, gridOf, Transcript } from './transcript.js';

const WAYS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
const NAMES = Object.keys(WAYS);
const COMPASS = { left: 'west', right: 'east', up: 'north', down: 'south' };
const initial = (way) => way[0].toUpperCase();

const OPENING = [
  'Welcome to the maze!',
  'Your current position is marked with an X.',
  'To leave, find your way to the top-right corner.',
  'Press Enter to start!',
];
const KEYS = [
  initial,
  initial,
  (way) => way,
  (way) => way[0],
  (way) => way.toUpperCase(),
  (way) => ({ left: 'a', right: 'd', up: 'w', down: 's' })[way],
];
const LISTINGS = [
  (ways) => ways.map((way) => `You can move ${way} (${initial(way)}).`).join('\n'),
  (ways) => `You can go: ${ways.join(', ')}`,
  (ways) => `Available directions: ${ways.map(initial).join(' ')}`,
  (ways) => `You may go ${ways.map((way) => COMPASS[way]).join(' or ')}.`,
  (ways) => NAMES.map((way) => `${way}: ${ways.includes(way)}`).join('\n'),
  (ways) => `Options: ${ways.map((way) => `(${initial(way)})${way.slice(1)}`).join(' ')}`,
  (ways) =>
    NAMES.map((way) => `You ${ways.includes(way) ? 'can' : 'cannot'} go ${way}.`).join('\n'),
];
const PROMPTS = [
  'Which way will you go?',
  'Move:',
  '>',
  'Enter left, right, up or down:',
  'Your move...',
  'Type a direction.',
  'Direction (L/R/U/D)?',
];
const REFUSALS = [
  'You cannot go that way!',
  'Invalid move',
  'Ouch, a wall.',
  "Sorry, you can't go there",
  'Nope!',
  'Type left, right, up or down.',
  'Up is not always the way. Try going right.',
];
const PRAISE = ['Congratulations! You found the exit.', 'You made it out!', 'Well done', 'YOU WIN'];

/** A maze with a route that only goes up and right, and any other corridors. */
function drawMaze(dice) {
  const [rows, cols] = [dice.between(5, 8), dice.between(5, 8)];
  const map = gridOf(rows, cols, () => Number(dice.chance(0.4)));
  const route = [];
  for (let [row, col] = [rows - 1, 0]; ;) {
    map[row][col] = 1;
    if (!row && col === cols - 1) return { map, route };
    route.push(row && (col === cols - 1 || dice.chance(0.5)) ? 'up' : 'right');
    [row, col] = route.at(-1) === 'up' ? [row - 1, col] : [row, col + 1];
  }
}

/** A right maze program in a style of its own, and one run of it. */
export function mazeStudent(seed) {
  const dice = diceFor(`maze ${seed}`);
  const { map, route } = drawMaze(dice);
  const gap = dice.pick(['', '', ' ', '  ', '\t']);
  const out = new Transcript(dice, (row) => row.join(gap));
  const [keyOf, listing, prompt, refusal, praise] = [KEYS, LISTINGS, PROMPTS, REFUSALS, PRAISE].map(
    dice.pick,
  );
  const spell = dice.pick([
    (line) => line,
    (line) => line,
    (line) => line.toUpperCase(),
    (line) => line.replace(/[!.]$/, '...'),
  ]);
  const rule = dice.pick(['', '', '', '-----', '==========']);
  const [hasBanner, skipsBlanks, countsMoves] = [0.15, 0.3, 0.15].map(dice.chance);

  function play(isFinished) {
    const trail = gridOf(map.length, map[0].length, () => '#');
    let [row, col, moves] = [map.length - 1, 0, 0];
    const isOpen = (way) => map[row + WAYS[way][0]]?.[col + WAYS[way][1]] === 1;
    const isOut = () => !row && col === map[0].length - 1;
    const show = () => {
      if (rule) out.say(rule);
      out.show(
        trail.map((cells, at) => (at === row ? cells.with(col, 'X') : [...cells])),
        { isSingle: true },
      );
      if (rule) out.say(rule);
      if (countsMoves) out.say(`Moves so far: ${moves}`);
    };
    const offer = () => {
      const [open, closed] = [NAMES.filter(isOpen), NAMES.filter((way) => !isOpen(way))];
      const wrong =
        closed.length && dice.chance(0.5)
          ? NAMES.filter((way) => open.includes(way) || way === closed[0])
          : open.slice(1);
      out.say(listing(open), { isRequired: true, altered: [listing(open), listing(wrong)] });
    };
    const answer = (typed, way) => {
      if (isOut()) return;
      offer();
      if (skipsBlanks && !typed) out.input.push('');
      const line = skipsBlanks && !typed ? '?' : typed;
      out.ask(prompt, line);
      out.clear();
      if (way && isOpen(way)) {
        trail[row][col] = '.';
        [row, col, moves] = [row + WAYS[way][0], col + WAYS[way][1], moves + 1];
      } else out.say(refusal, { isRequired: true });
      show();
    };

    const isRequired = !out.pieces.length;
    if (hasBanner) out.say('#'.repeat(24));
    for (const line of OPENING.slice(0, -1))
      out.say(spell(line), { isRequired, altered: isRequired && [/\w{4,}/, 'other'] });
    if (hasBanner) out.say('#'.repeat(24));
    out.ask(spell(OPENING[3]), '', { isRequired });
    out.clear();
    show();
    for (const way of route.slice(0, isFinished ? undefined : dice.between(2, 6))) {
      const closed = NAMES.filter((other) => !isOpen(other));
      const wall = dice.pick(closed);
      if (wall && dice.chance(0.15)) answer(keyOf(wall), wall);
      if (dice.chance(0.08)) answer(dice.pick(['', 'x', '42', 'xyzzy']));
      if (keyOf === initial && dice.chance(0.05)) answer(way);
      answer(keyOf(way), way);
      const back = way === 'up' ? 'down' : 'left';
      if (dice.chance(0.1) && !isOut()) [back, way].forEach((step) => answer(keyOf(step), step));
    }
    if (isOut()) return out.say(praise, { isRequired: true });
    offer();
    out.ask(prompt);
    if (dice.chance(0.5))
      out.say(
        'Exception in thread "main" java.util.NoSuchElementException: No line found\n\tat Maze.main(Maze.java:31)',
      );
  }

  if (dice.chance(0.1)) play(true);
  play(dice.chance(0.8));
  // Where a blank line gets a board, an output with one board fewer may be that of a program that skips it.
  const isNeeded = skipsBlanks || !out.input.slice(1).includes('');
  for (const piece of out.pieces) piece.isNeeded = isNeeded;
  const maze = `${map.length} ${map[0].length}\n${map.map((cells) => cells.join(' ')).join('\n')}\n`;
  return {
    output: out.print(),
    input: `${out.input.join('\n')}\n`,
    setup: { maze },
    spoil: () => out.spoil(dice, ['#', '.', 'X', '*']),
  };
}
