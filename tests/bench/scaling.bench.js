// Each feature at its usual size and at ten times that.
import assert from 'node:assert/strict';
import { predict } from 'shadowloop';
import { WARM_UP_MS, inMegabytes, inUnits, median, report } from './harness.js';
import { SIZED_SCENARIOS } from './sized-scenarios.js';

const [MOST_TIME, MOST_MEMORY] = [13, 11];
const RUNS = 3;

// The package does not say how much memory a run took, but its module does.
let module;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => (module = await instantiate(...given));

function hostHeap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** The top of the module's heap, over that of an empty run, and the result's objects and trace in the host. */
async function memoryOf(run, options) {
  await predict('', options);
  const before = module.exports.stateEnd() + hostHeap();
  const prediction = await run();
  return module.exports.stateEnd() + hostHeap() + prediction.trace.bytes.length - before;
}

async function measure({ source, options, read }, size, warmUpMs) {
  const text = source(size);
  await predict(source(3), options); // loads the libraries that it needs
  async function run() {
    const prediction = await predict(text, options);
    assert.deepEqual([prediction.status, prediction.lines.at(-1)], ['done', String(size)]);
    read?.(prediction);
    return prediction;
  }
  const bytes = await memoryOf(run, options);
  for (const start = performance.now(); performance.now() - start < warmUpMs;) await run();
  const times = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return { ms: median(times), bytes };
}

for (const [name, scenario] of Object.entries(SIZED_SCENARIOS)) {
  const usual = await measure(scenario, scenario.size, WARM_UP_MS / 2);
  const large = await measure(scenario, 10 * scenario.size, 0);
  const [time, memory] = [large.ms / usual.ms, large.bytes / usual.bytes];
  report(
    `${scenario.size.toLocaleString('en-US')} ${name}`,
    `${inUnits(usual.ms)} to ${inUnits(large.ms)}: ${time.toFixed(1)}×; ` +
      `${inMegabytes(usual.bytes)} to ${inMegabytes(large.bytes)}: ${memory.toFixed(1)}×`,
    `${MOST_TIME}×; ${MOST_MEMORY}×`,
    time <= MOST_TIME && memory <= MOST_MEMORY,
  );
}
