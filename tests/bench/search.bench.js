import assert from 'node:assert/strict';
import { explore } from 'shadowloop';
import { WARM_UP_MS, inUnits, race, report } from './harness.js';
import { fakeTimersInNewContext } from './peers.js';

async function timed(search) {
  const times = [];
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) await search(-1);
  let result;
  for (let n = 0; n < 7; n++) {
    const start = performance.now();
    result = await search(n);
    times.push(performance.now() - start);
  }
  return { ...result, ms: times.sort((a, b) => a - b)[3] };
}

// Each later timer is shorter, so a stall can put them in any order.
const timers = (n) => `const run = ${n};
  for (const [name, ms] of [['a', 6], ['b', 5], ['c', 4], ['d', 3], ['e', 2], ['f', 1]])
    setTimeout(() => Promise.resolve(name).then(console.log), ms);`;

const plainTimers = (n) => `const run = ${n}; for (let ms = 6; ms > 0; ms--) setTimeout(console.log, ms, ms);`;

async function reportRate(title, sourceFor, options) {
  const { schedules, ms } = await timed((n) => explore(sourceFor(n), options));
  const rate = schedules / (ms / 1000);
  report(`Schedules a second, ${title}`, `${rate.toFixed(0)} (${schedules} schedules)`, '20,000', rate >= 20_000);
  return schedules;
}

await reportRate('six timers', plainTimers);
const schedules = await reportRate('six timers, each with a promise', timers);

// Nothing was tuned to these.
const OTHERS = {
  'timers and two frames': [
    `for (const ms of [0, 2, 5, 10, 20, 40]) setTimeout(console.log, ms, ms);
    requestAnimationFrame(() => { console.log('a'); requestAnimationFrame(() => console.log('b')); });`,
  ],
  'three pollers': [
    `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (const ms of [3, 4, 5]) (async () => { for (const i of [1, 2, 3]) console.log(ms, i, await sleep(ms)); })();`,
  ],
  'messages and timers': [
    `const { port1, port2 } = new MessageChannel();
    onmessage = port1.onmessage = ({ data }) => console.log(data);
    for (const i of [4, 3, 2, 1]) { setTimeout(console.log, i, i); port2.postMessage('p' + i); postMessage('w' + i); }`,
  ],
  'timers and immediates in Node': [
    `for (const ms of [4, 3, 2, 1]) setTimeout(() => { console.log(ms); setImmediate(console.log, -ms); }, ms);`,
    'node',
  ],
};
for (const [title, [source, profile]] of Object.entries(OTHERS))
  await reportRate(title, (n) => `const run = ${n}; ${source}`, { profile });

await race(
  `The same ${schedules} schedules`,
  async (n) => assert.equal((await explore(timers(n))).schedules, schedules),
  {
    'as many runs with fake-timers': {
      target: 5,
      async run(n) {
        for (let i = 0; i < schedules; i++) assert.equal((await fakeTimersInNewContext(timers(n))).length, 6);
      },
    },
  },
);

const fetches = (n) =>
  `for (let i = 0; i < 6; i++) fetch('/item/${n}/' + i).then((r) => r.json()).then(() => console.log(i));`;
const raced = await timed((n) => explore(fetches(n)));
assert.deepEqual([raced.orders.length, raced.complete], [720, true]);
report('Six racing fetches, 720 orders', inUnits(raced.ms), '1000 ms', raced.ms <= 1000);
