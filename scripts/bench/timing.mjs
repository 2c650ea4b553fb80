export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median times of rivals that take turns, after a round that only warms them up. */
export async function race(rounds, ...rivals) {
  const times = rivals.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, rival] of rivals.entries())
      times[index].push(await milliseconds(() => rival(round)));
  }
  return times.map((all) => median(all.slice(1)));
}

export const frame = () => new Promise(requestAnimationFrame);
export const ms = (time) => `${Number(time.toPrecision(3))} ms`;
export const times = (ratio) => `${Number(ratio.toPrecision(3))}×`;

/** Work that is linear costs about the same per unit at every size. */
export async function perUnit(name, unit, sizes, prepare, rounds = 5) {
  const repeated = sizes.map((size) => {
    const work = prepare(size);
    return () => {
      for (let done = 0; done < sizes.at(-1); done += size) work();
    };
  });
  const costs = (await race(rounds, ...repeated)).map(
    (time, index) => (time * 1e6) / (Math.ceil(sizes.at(-1) / sizes[index]) * sizes[index]),
  );
  return [
    name,
    `${costs.map(Math.round).join(', ')} ns per ${unit}`,
    'last ≤ 2× first',
    costs.at(-1) <= 2 * costs[0],
  ];
}
