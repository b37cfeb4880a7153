// Times contenders side by side: they take turns, so that a noisy moment hits all of them.
const ROUNDS = 5;
/** Long enough for V8 to finish optimising every contender. */
export const WARM_UP_MS = 1500;
const ROUND_MS = 150;

let runs = 0;

async function meanTime(run, forMs) {
  const start = performance.now();
  let count = 0;
  do {
    await run(++runs);
    count++;
  } while (performance.now() - start < forMs);
  return (performance.now() - start) / count;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const inMegabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

export function inUnits(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 1 ? `${(ms * 1000).toFixed(0)} µs` : `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

/** Prints one row of a table in docs/performance.md. It need not have a target. */
export function report(title, figure, target, met) {
  console.log(`| ${title} | ${figure} | ${target === undefined ? '' : met ? target : `${target}: **missed**`} |`);
}

/**
 * `ours` and each peer's `run` get a new number every time, to put into the source so that no cache can answer.
 * They must check their own result. A peer's `target` is how many times as fast as it we mean to be.
 */
export async function race(title, ours, peers) {
  const contenders = [ours, ...Object.values(peers).map((peer) => peer.run)];
  for (const run of contenders) await meanTime(run, WARM_UP_MS);
  const times = contenders.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, run] of contenders.entries()) times[index].push(await meanTime(run, ROUND_MS));

  const [ourTime, ...peerTimes] = times.map(median);
  for (const [index, [name, { target }]] of Object.entries(peers).entries()) {
    const ratio = peerTimes[index] / ourTime;
    const figure = `${inUnits(ourTime)}; ${name} ${inUnits(peerTimes[index])}: ${ratio.toPrecision(3)}×`;
    report(title, figure, `${Number(target.toPrecision(2))}×`, ratio >= target);
  }
}
