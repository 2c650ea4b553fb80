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
