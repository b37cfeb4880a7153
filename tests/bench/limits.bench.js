// How long code that never ends runs under the default limits.
import assert from 'node:assert/strict';
import { predict } from 'shadowloop';
import { ENDLESS_LOOPS, ENDLESS_MICROTASKS } from '../engine/runaways.js';
import { inUnits, report } from './harness.js';

async function timeToCut(source, status, limits) {
  const start = performance.now();
  assert.equal((await predict(source, { limits })).status, status);
  return performance.now() - start;
}

const row = (title, ms, targetMs) => report(title, inUnits(ms), inUnits(targetMs), ms <= targetMs);

async function slowest(sources, status, limits) {
  const times = [];
  for (const [name, source] of Object.entries(sources)) times.push([await timeToCut(source, status, limits), name]);
  return times.sort((a, b) => b[0] - a[0])[0][1];
}

row("An endless loop of integers, as a process's first run", await timeToCut(ENDLESS_LOOPS.integers, 'hang'), 5000);
const WAIT = 'let ready = false; setTimeout(() => (ready = true)); while (!ready) {}';
row('A loop that waits for a timer', await timeToCut(WAIT, 'hang'), 5000);
const WRONG_TEST = 'const seen = {}; for (let i = 1; i !== 1000; i = (i + 2) % 2000) seen.last = i;';
row('A loop whose test never fails', await timeToCut(WRONG_TEST, 'hang'), 5000);
const loop = await slowest(ENDLESS_LOOPS, 'hang', { work: 2e7 });
row(`The slowest loop with no way out: ${loop}`, await timeToCut(ENDLESS_LOOPS[loop], 'hang'), 5000);
const chain = await slowest(ENDLESS_MICROTASKS, 'starvation', { work: 1e8 });
row(`The slowest endless microtasks: ${chain}`, await timeToCut(ENDLESS_MICROTASKS[chain], 'starvation'), 2000);
const COUNTING = 'let n = 0; (function again() { if (++n > 0) queueMicrotask(again); })();';
row('Endless microtasks that count', await timeToCut(COUNTING, 'starvation'), 5000);
row('An endless interval that logs', await timeToCut('setInterval(() => console.log(1))', 'horizon'), 2000);
