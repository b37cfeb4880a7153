// Many predictions in one process, no two alike. The tests run a few thousand, and the benchmark 100,000.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { predict } from 'shadowloop';

const limits = { work: 300_000, memoryBytes: 4 << 20, lines: 50 };

/** The status, the source for a number, and the options. Each number reaches any cache that the host keeps. */
const KINDS = [
  ['done', (n) => `setTimeout(() => console.log(${n})); Promise.resolve({ k${n}: 1 }).then(console.log);`],
  [
    'done',
    (n) => `<p id=a${n}></p><script>console.log(document.querySelector('p#a${n}').id)</script>`,
    { kind: 'html' },
  ],
  ['done', (n) => `process.nextTick(console.log, ${n}); setImmediate(() => null.x${n});`, { profile: 'node' }],
  ['done', (n) => `console.log(await (await fetch('/${n}')).text());`, { kind: 'module', detail: true }],
  ['done', (n) => `console.log((1).toLocaleString('en-x-${n}'), typeof missing${n});`, { limits: {} }],
  ['done', (n) => `let ${n}`],
  ['done', (n) => `function f${n}() { [0].sort.call([1, 2], f${n}); } f${n}();`],
  ['hang', (n) => `for (let a = ${n}; ; ) a = (a * 3) % 7;`],
  ['limit', (n) => `for (;;) console.log(${n});`],
  ['limit', (n) => `new ArrayBuffer(${1e7 + n});`],
  ['horizon', (n) => `setInterval(() => ${n}, 1e6);`],
  ['unsupported', (n) => `new Worker('${n}');`],
  ['OptionsError', (n) => `/* shadowloop { "input": ${n} } */`],
];

async function measure() {
  for (let pass = 0; pass < 3; pass++) await setImmediate(globalThis.gc()); // buffers are freed after a collection
  const { heapUsed, external, rss } = process.memoryUsage();
  return { held: heapUsed + external, rss };
}

/** Needs --expose-gc. The growth, in bytes, is from the end of the first quarter to the end. */
export async function soak(count) {
  let warm;
  for (let n = 0; n < count; n++) {
    if (n === count / 4) warm = await measure();
    const [expected, sourceFor, options] = KINDS[n % KINDS.length];
    const outcome = await predict(sourceFor(n), { limits, ...options }).then(
      ({ status, trace }) => trace.events && status,
      ({ name }) => name,
    );
    assert.equal(outcome, expected, sourceFor(n));
  }
  const end = await measure();
  return { held: end.held, growth: end.held - warm.held, rssGrowth: end.rss - warm.rss };
}
