// Each benchmark returns rows of [work, result, target, whether the target is met].
import FireModel from 'agentscript/models/FireModel.js';
import { createFire } from '../../models/index.ts';
import { frame, median, milliseconds, ms, race, times } from './timing.mjs';

const PERCOLATION = { type1Fraction: 1, ignition: 'left-column' };

function burn(size, density, seed) {
  const fire = createFire({ ...PERCOLATION, size, density, seed });
  fire.completeRun();
  return fire.state.burned;
}

/** The least that any program must do: fill a grid, and flood it from one edge. */
function bareFlood(size, density) {
  const stride = size + 1;
  const trees = new Uint8Array((size + 2) * stride);
  const queue = new Int32Array(size * size);
  let end = 0;
  for (let row = 1, random = 2463534242 | 0; row <= size; row++) {
    for (let col = 0; col < size; col++) {
      random ^= random << 13;
      random ^= random >>> 17;
      random ^= random << 5;
      trees[row * stride + col] = +(random >>> 8 < density * 2 ** 24);
    }
  }
  const light = (cell) => {
    if (!trees[cell]) return;
    trees[cell] = 0;
    queue[end++] = cell;
  };
  for (let row = 1; row <= size; row++) light(row * stride);
  for (let next = 0; next < end; next++) {
    light(queue[next] - 1);
    light(queue[next] + 1);
    light(queue[next] - stride);
    light(queue[next] + stride);
  }
  return end;
}

async function mountFire(properties) {
  const fire = Object.assign(document.createElement('forest-fire'), PERCOLATION, properties);
  document.body.replaceChildren(fire);
  await fire.updateComplete;
  return fire;
}

export async function againstAgentScript() {
  const FORESTS = 100;
  const burned = { ours: [], theirs: [] };
  const [ours, theirs] = await race(
    11,
    (round) => {
      for (let forest = 0; forest < FORESTS; forest++)
        burned.ours.push(burn(251, 0.6, round * FORESTS + forest));
    },
    () => {
      const model = new FireModel();
      model.setup();
      while (!model.done) model.step();
      burned.theirs.push(model.burnedTrees);
    },
  );
  const ratio = theirs / (ours / FORESTS);
  const detail = `${ms(ours / FORESTS)} against ${ms(theirs)}; median trees burned ${median(burned.ours)} and ${median(burned.theirs)}`;
  return [
    [
      '251², density 0.6, against agentscript',
      `${times(ratio)} as fast (${detail})`,
      '≥ 800×',
      ratio >= 800,
    ],
  ];
}

export async function costPerCell() {
  const SMALL = 100;
  const [small, large] = await race(
    9,
    (round) => {
      for (let forest = 0; forest < SMALL; forest++) burn(200, 0.65, round * SMALL + forest);
    },
    (round) => burn(2048, 0.65, round),
  );
  const ratio = large / 2048 ** 2 / (small / SMALL / 200 ** 2);
  return [['Cost per cell, 2048² against 200²', times(ratio), '≤ 2×', ratio <= 2]];
}

export async function throughTheElement() {
  const runs = [];
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const [ours, bare] = await race(
    9,
    async (seed) => {
      const fire = await mountFire({ size: 2048, density: 0.65, seed });
      // A student sees the forest before running it. That first paint is timed, but is set-up.
      while (fire.shadowRoot.querySelector('canvas').width === 300) await frame();
      await new Promise(setTimeout);
      const start = performance.now();
      await fire.completeRun();
      await frame();
      await new Promise(setTimeout);
      runs.push([start, performance.now()]);
    },
    async () => {
      await new Promise(setTimeout);
      bareFlood(2048, 0.65);
    },
  );
  const long = tasks.filter(({ startTime, duration }) =>
    runs.some(([from, to]) => startTime + duration / 2 > from && startTime + duration / 2 < to),
  );
  return [
    [
      '2048² through the element, against a bare fill and flood',
      `${times(ours / bare)} (${ms(ours)} against ${ms(bare)})`,
      '≤ 4×',
      ours / bare <= 4,
    ],
    ['Tasks over 50 ms in ten such Complete runs', String(long.length), '0', !long.length],
  ];
}

export async function memoryOfHugeFire({ sample }) {
  const fire = await mountFire({ size: 2048, density: 0.65 });
  let most = await sample();
  await fire.completeRun();
  await frame();
  const { width, height } = fire.shadowRoot.querySelector('canvas');
  most = Math.max(most, await sample()) + (width * height * 8) / 1e6;
  return [
    [
      'Memory of a 2048² <forest-fire>, canvases included',
      `${Math.round(most)} MB`,
      '< 100 MB',
      most < 100,
    ],
  ];
}

export async function playback() {
  const fire = await mountFire({ size: 1024, density: 0.65, seed: 'playback' });
  const steps = [];
  for (let step = 0; step < 605; step++) {
    await frame();
    await new Promise(setTimeout);
    let frameBegan;
    requestAnimationFrame(() => (frameBegan = performance.now()));
    const stepping = await milliseconds(() => (fire.nextStep(), fire.updateComplete));
    // The paint's callback runs between these two. Reading a pixel makes it finish drawing.
    const painting = await new Promise((resolve) =>
      requestAnimationFrame(() => {
        fire.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1);
        resolve(performance.now() - frameBegan);
      }),
    );
    steps.push(stepping + painting);
  }
  const slow = steps.slice(5).sort((a, b) => a - b)[593];
  return [
    [
      'A step and its paint at 1024²',
      `${ms(median(steps))}; 99th percentile ${ms(slow)}`,
      '< 16.7 ms',
      slow < 16.7,
    ],
  ];
}

/** Shares a fixed amount of bare flooding among workers: the most that this machine allows. */
function floodOnWorkers(count) {
  const source = `for (let i = 0; i < ${24_000 / count}; i++) (${bareFlood})(100, 0.7); postMessage(0)`;
  const url = URL.createObjectURL(new Blob([source]));
  const finish = (worker) =>
    new Promise((resolve) => (worker.onmessage = () => resolve(worker.terminate())));
  return Promise.all(Array.from({ length: count }, () => finish(new Worker(url))));
}

export async function twoWorkers() {
  const lab = Object.assign(document.createElement('fire-lab'), {
    size: 100,
    trials: 1000,
    seed: 'bench',
  });
  document.body.replaceChildren(lab);
  const [one, two, bareOne, bareTwo] = await race(
    3,
    ...[1, 2].map((workers) => () => Object.assign(lab, { workers }).run()),
    ...[1, 2].map((workers) => () => floodOnWorkers(workers)),
  );
  const detail = `${ms(one)} against ${ms(two)}; bare floods gain ${times(bareOne / bareTwo)}`;
  return [
    ['Lab, two workers against one', `${times(one / two)} (${detail})`, '≥ 1.6×', one / two >= 1.6],
  ];
}
