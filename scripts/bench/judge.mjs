import { createFire, createMaze, createWaldo, judge } from '../../models/index.ts';
import { ms, perUnit, race, times } from './timing.mjs';

const OPEN_MAZE = `10 10 ${'1 '.repeat(100)}`;
const SIZES = [0.16e6, 1.6e6, 16e6];

function printout(game, lines) {
  for (const line of lines) game.enter(line);
  return [...game.printout()].join('');
}

/** For each game, a right output of about so many characters, and what is known about it. */
const OUTPUTS = {
  'maze-game'(size) {
    const moves = Array.from({ length: size / 205 }, (_, move) => 'UD'[move % 2]);
    const lines = ['', ...moves];
    return [
      printout(createMaze({ maze: OPEN_MAZE }), lines),
      { setup: { maze: OPEN_MAZE }, input: lines.join('\n') },
    ];
  },
  'forest-fire'(size) {
    const run = printout(createFire({ size: 12, density: 1, type1Fraction: 1, ignition: 'none' }), [
      'ignite 0 0',
      ...Array(23).fill('nextStep'),
    ]);
    return [run.repeat(size / run.length), {}];
  },
  'waldo-game'(size) {
    const seats = Array.from({ length: 16 }, (_, seat) => `${'ABCD'[seat % 4]} ${1 + (seat >> 2)}`);
    const game = `${printout(createWaldo({ rows: 4, seats: 4, hideAt: 'D 4' }), seats)} Y\n`;
    return [game.repeat(size / game.length), {}];
  },
};

function passing(game, [output, options]) {
  return () => {
    const { verdict, message } = judge(game, output, options);
    if (verdict !== 'pass') throw new Error(message);
  };
}

export async function judging() {
  const rows = [];
  for (const [game, outputOf] of Object.entries(OUTPUTS)) {
    rows.push(
      await perUnit(
        `Judging 0.16, 1.6 and 16 MB of ${game}`,
        'character',
        SIZES,
        (size) => passing(game, outputOf(size)),
        1,
      ),
    );
  }
  const feeds = '\f'.repeat(16e6);
  const [odd, usual] = await race(
    1,
    () => judge('maze-game', feeds, { setup: { maze: OPEN_MAZE } }),
    passing('maze-game', OUTPUTS['maze-game'](16e6)),
  );
  return [
    ...rows,
    [
      '16 MB of form feeds, against 16 MB of maze',
      `${times(odd / usual)} (${ms(odd)} against ${ms(usual)})`,
      '≤ 1×',
      odd <= usual,
    ],
  ];
}
