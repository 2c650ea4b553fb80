// What a move and a first paint cost on the boards that a class uses.
import { frame, median, ms, times } from './timing.mjs';

const ROUNDS = 7;
const MOVES = 12;

async function painted(element) {
  await element.updateComplete;
  // A canvas learns its size in one frame, and paints in a later one.
  for (let frames = 0; frames < 3; frames++) await frame();
  await new Promise(setTimeout);
}

const fire = (size) => ({
  tag: 'forest-fire',
  properties: { size, density: 1, type1Fraction: 1, ignition: 'left-column' },
  move: (game, count) => (count % 8 < 6 ? game.nextStep() : game.undo()),
});

const maze = (side) => ({
  tag: 'maze-game',
  properties: { rows: side, cols: side },
  prepare: (game) => game.begin(),
  move: (game) => game.move(game.state.directions.at(-1)),
});

const waldo = (rows, seats) => ({
  tag: 'waldo-game',
  properties: { rows, seats, hideAt: `A ${seats}` },
  move: (game, count) => game.search('BCDEF'[count % 5], 1 + Math.floor(count / 5)),
});

/** Each move is a stroke that flips one cell. */
const editor = (side) => ({
  tag: 'maze-editor',
  properties: { rows: side, cols: side },
  move(element, count) {
    const cell = element.shadowRoot.querySelector(`#cell-${count % 2 ? 3 : 5}-${count % 7}`);
    const { x, y } = cell.getBoundingClientRect();
    const press = { bubbles: true, isPrimary: true, buttons: 1, clientX: x + 1, clientY: y + 1 };
    for (const type of ['pointerdown', 'pointermove'])
      cell.dispatchEvent(new PointerEvent(type, press));
  },
});

const YARDSTICK = 'Fire 51';
/** Each with the most that its move may cost, as a multiple of the yardstick's. */
const BOARDS = [
  [YARDSTICK, fire(51)],
  ['Fire 12', fire(12), 1.5],
  ['Fire 20', fire(20), 3],
  ['Fire 50', fire(50), 3],
  ['Fire 500', fire(500), 3],
  ['Maze 9', maze(9), 1.5],
  ['Maze 21', maze(21), 3],
  ['Maze 49', maze(49), 3],
  ['Waldo 6 × 5', waldo(6, 5), 1.5],
  ['Waldo 26 × 99', waldo(26, 99), 3],
  ['Editor 9', editor(9), 1.5],
  ['Editor 49', editor(49), 3],
];

async function measure({ tag, properties, prepare, move }, busy) {
  document.body.replaceChildren();
  await frame();
  const element = Object.assign(document.createElement(tag), { seed: 'bench' }, properties);
  const start = await busy();
  document.body.append(element);
  await painted(element);
  const firstPaint = (await busy()) - start;
  prepare?.(element);
  element.focus();
  await painted(element);

  const before = await busy();
  for (let count = 0; count < MOVES; count++) {
    const shown = element.value ?? element.state;
    move(element, count);
    if (JSON.stringify(element.value ?? element.state) === JSON.stringify(shown))
      throw new Error(`Move ${count} of <${tag}> changed nothing.`);
    await frame();
    await new Promise(setTimeout);
  }
  return { firstPaint, move: ((await busy()) - before) / MOVES };
}

export async function boards({ busy }) {
  const results = new Map(BOARDS.map(([name]) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, board] of BOARDS) results.get(name).push(await measure(board, busy));
  }
  const row = (work, name, cost, most) => {
    const [own, yardstick] = [name, YARDSTICK].map((board) =>
      median(
        results
          .get(board)
          .slice(1)
          .map((result) => result[cost]),
      ),
    );
    return [
      `${name}: ${work}, against fire 51`,
      `${times(own / yardstick)} (${ms(own)} against ${ms(yardstick)})`,
      `≤ ${most}×`,
      own / yardstick <= most,
    ];
  };
  return [
    ...BOARDS.slice(1).map(([name, , most]) => row('a move', name, 'move', most)),
    row('first paint', 'Fire 50', 'firstPaint', 3),
  ];
}
