// Running out of memory, at any point, is a clear status that leaves the next run sound.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { predict } from 'shadowloop';

const MEMORY = 4 << 20;
/** Small blocks come from chunks of 8 KB and more, and only taking a chunk can fail. */
const STEP = Number(process.env.STEP ?? 4096);

const SCENARIOS = {
  page: [
    `document.body.innerHTML = '<p id=a style="height: 5px">a<b>b</b></p>'.repeat(20);
    new MutationObserver((records) => console.log(records.length)).observe(document.body, { childList: true });
    document.querySelector('#a b').remove(); document.body.append(document.body.cloneNode(true));
    requestAnimationFrame(() => console.log(document.body.offsetHeight, structuredClone(new Map([[1, /a+/]]))));
    fetch('/a').then((response) => response.json()).then(console.log); setTimeout(() => { throw new Error('late'); });`,
    { detail: true },
  ],
  node: [
    `require('fs').promises.stat('.').finally(() => console.log('stat')); process.nextTick(console.log, { a: [1] });
    const { port1, port2 } = new MessageChannel(); port1.once('message', port1.close); port2.postMessage(1n);
    setImmediate(() => console.log(JSON.stringify(Array.from({ length: 999 }, String)).length));`,
    { profile: 'node' },
  ],
};

for (const [name, [code, options]] of Object.entries(SCENARIOS))
  test(`memory runs out at each point of a ${name} scenario in turn`, async (t) => {
    const leaving = (room) =>
      predict(`const ballast = new ArrayBuffer(${MEMORY - room});\n${code}`, {
        ...options,
        limits: { memoryBytes: MEMORY },
      });
    const outcome = ({ status, lines, trace }) => [status, lines, trace.bytes];
    const whole = await leaving(MEMORY);
    assert.equal(whole.status, 'done');
    let [room, cutsPastBallast] = [0, 0];
    for (let run; (run = await leaving(room)).status !== 'done'; room += STEP) {
      assert.equal(run.status, 'limit');
      assert.match(run.cut.message, /^The scenario needs more than 4 MB/);
      assert.deepEqual(run.lines, whole.lines.slice(0, run.lines.length));
      assert.ok(run.trace.events.length > 0);
      if (run.cut.position?.line === 1) continue;
      cutsPastBallast++;
      assert.deepEqual(outcome(await leaving(MEMORY)), outcome(whole));
    }
    assert.ok(cutsPastBallast >= 5);
    t.diagnostic(`${cutsPastBallast} cuts`);
  });

const inChild = (flag, code) =>
  JSON.parse(execFileSync(process.execPath, [flag, '--input-type=module', '-e', code], { encoding: 'utf8' }));

test('a host with less memory than the limit gives the same status', () => {
  const outcomes = inChild(
    '--wasm-max-mem-pages=500',
    `import { predict } from 'shadowloop';
    const sources = ['for (let a; ; ) a = { a };', 'console.log(1); for (let a; ; ) a = [a, new Uint8Array(1e4)];', 'console.log(2)'];
    const runs = await Promise.all(sources.map((source) => predict(source)));
    console.log(JSON.stringify(runs.map(({ status, lines, cut }) => [status, lines, cut?.message])));`,
  );
  const message = 'The host has no more memory to give.';
  assert.deepEqual(outcomes, [
    ['limit', [], message],
    ['limit', ['1'], message],
    ['done', ['2'], null],
  ]);
});

test('thousands of predictions, bad ones among them, end with flat memory', () => {
  const { growth } = inChild(
    '--expose-gc',
    `import { soak } from './tests/engine/soak.js'; console.log(JSON.stringify(await soak(4000)));`,
  );
  assert.ok(growth < 1 << 20, `${growth} bytes more`);
});
