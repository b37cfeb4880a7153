// Orders that real engines printed, which need more than a stall or a latency; and their limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, explore, predict, why } from 'shadowloop';

const HELPERS = `const log = console.log;
  function spin(ms) { for (const end = performance.now() + ms; performance.now() < end; ); }\n`;

/** `order` has its lines between spaces. A race must replay. */
async function checked(source, order, options) {
  const lines = order.split(' ');
  const result = await check(HELPERS + source, lines, options);
  if (result.verdict === 'race')
    assert.deepEqual((await predict(HELPERS + source, { ...options, schedule: result.schedule })).lines, lines);
  return result;
}
const verdictOf = async (...values) => (await checked(...values)).verdict;

test("Chromium's own tasks move the turn that a posted task gets among overdue timers", async () => {
  const source = (wait) => `for (let i = 0; i < 5; i++) setTimeout(log, 1, i);
    setTimeout(() => setTimeout(log, 0, 'posted'));
    ${wait}`;
  assert.equal(await verdictOf(source('spin(3)'), '0 1 2 posted 3 4'), 'match');
  for (const order of ['0 1 2 3 4 posted', '0 1 posted 2 3 4', '0 posted 1 2 3 4'])
    assert.equal(await verdictOf(source('spin(3)'), order), 'race');
  assert.equal(await verdictOf(source('spin(3)'), 'posted 0 1 2 3 4'), 'mismatch');
});

test("V8's collector may drain what an exception left waiting", async () => {
  const source = (ending) => `process.on('uncaughtException', () => {});
    const { port1, port2 } = new MessageChannel();
    port1.on('message', () => { port1.close(); log('message'); });
    port2.postMessage(0);
    require('fs').stat('.', () => { queueMicrotask(() => log('microtask')); log('stat'); ${ending} });
    spin(5);`;
  const node = { profile: 'node', nodeVersion: 20 };
  assert.equal(await verdictOf(source('throw 0;'), 'stat message microtask', node), 'match');
  assert.match((await checked(source('throw 0;'), 'stat microtask message', node)).needs, /V8 collects garbage/);
  assert.equal(await verdictOf(source(''), 'stat message microtask', node), 'mismatch');
});

test('a faster machine may finish computing before a timer is due, but not a busy wait', async () => {
  const source = (work) => `setTimeout(log, 6, 'first');\n${work}\nsetTimeout(log, 1, 'second');`;
  const computing = source('for (let i = 0, sum = 0; i < 1e7; i++) sum += i;');
  assert.equal(await verdictOf(computing, 'first second'), 'match');
  const { stallMs, needs } = await checked(computing, 'second first');
  assert.equal(stallMs, 0);
  assert.match(needs, /^A faster machine does the computing near line 5 in/);
  assert.equal(await verdictOf(source('spin(20);'), 'second first'), 'mismatch');
});

test('the parser may yield before the first line is printed', async () => {
  const page = `<script>setTimeout(console.log, 0, 'timer')</script><script>console.log('script')</script>`;
  const { verdict, stallMs } = await check(page, ['timer', 'script'], { kind: 'html' });
  assert.deepEqual([verdict, Math.round(stallMs)], ['race', 10]);
});

test('in Firefox and WebKit a frame may come late', async () => {
  const source = `requestAnimationFrame(() => log('frame')); setTimeout(log, 100, 'timer');`;
  for (const profile of ['firefox', 'webkit']) {
    assert.equal(await verdictOf(source, 'timer frame', { profile }), 'race');
    assert.equal((await explore(HELPERS + source, { profile })).orders.length, 1);
  }
});

test('a stall may cut a time slice short, and other times are not ruled out', async () => {
  const source = `let done = 0;
    for (const start = performance.now(); performance.now() - start < 10; done++) spin(4);
    log(['none', 'one', 'two', 'three'][done]);`;
  assert.equal(await verdictOf(source, 'three'), 'match');
  assert.equal(await verdictOf(source, 'one'), 'race');
  assert.equal((await check(HELPERS + source, ['four', 'lines'])).verdict, 'undecided');
});

test('check ends though a frame could be any number of ticks late', async () => {
  const source = `requestAnimationFrame(() => { log('frame'); setTimeout(log, 20, 'timer'); });
    new Blob([]).text().then(() => log('blob'));`;
  assert.equal(await verdictOf(source, 'timer frame blob', { maxSchedules: 500 }), 'mismatch');
  assert.equal(await verdictOf(source, 'frame timer blob', { maxSchedules: 500 }), 'race');
});

async function exploredWithin(maxSchedules, source, options) {
  const { orders, complete, notes } = await explore(HELPERS + source, { ...options, maxSchedules });
  assert.ok(complete, notes.join(' '));
  for (const { lines, schedule } of orders)
    assert.deepEqual((await predict(HELPERS + source, { ...options, schedule })).lines, lines);
  return orders.map(({ lines }) => lines.join(' '));
}

test("Node's reads, derived keys and intervals are searched in few runs", async () => {
  const node = { profile: 'node' };
  const reads = `for (const n of 'abc') require('fs').readFile(__filename, () => log(n));`;
  assert.equal((await exploredWithin(500, reads, node)).length, 6);
  const keys = `for (const n of 'ab') require('crypto').pbkdf2('', '', 1000, 8, 'sha1', () => log(n));`;
  assert.deepEqual(await exploredWithin(100, keys, node), ['a b', 'b a']);
  const poll = `let ready; setTimeout(() => (ready = true), 200);
    const id = setInterval(() => ready && (clearInterval(id), log('seen')), 10);`;
  assert.deepEqual(await exploredWithin(1000, poll, node), ['seen']);
});

test("a write during a read's trips is searched in full", async () => {
  const source = `const fs = require('fs');
    fs.writeFileSync('f', 'old');
    fs.readFile('f', 'utf8', (_, text) => log(text));
    setTimeout(() => {}, 10);
    setTimeout(() => { fs.writeFileSync('f', 'new'); log('written'); }, 20);`;
  const orders = await exploredWithin(20_000, source, { profile: 'node', nodeVersion: 20 });
  assert.deepEqual(orders.sort(), ['old written', 'written new', 'written old']);
});

test('silent tasks do not multiply the runs under the standard, unless the scenario can tell', async () => {
  const spec = { profile: 'spec' };
  const fetches = `for (const n of 'abcd') fetch('/' + n).then((r) => r.json()).then(() => log(n));`;
  assert.equal((await exploredWithin(150, fetches, spec)).length, 24);
  const idle = `requestIdleCallback(() => log('idle')); requestAnimationFrame(() => log('frame'));`;
  assert.equal((await exploredWithin(100, idle, spec)).length, 2);
  const telling = `${fetches.replace('abcd', 'ab')} setTimeout(() => log(document.readyState), 50);`;
  const states = (await exploredWithin(20_000, telling, spec)).join(' ');
  for (const state of ['loading', 'interactive', 'complete']) assert.match(states, new RegExp(state));
});

test('a built-in that is a polyfill does not make a scenario random', async () => {
  assert.deepEqual(await exploredWithin(1000, 'log(new Set([1]).union(new Set([2])).size);'), ['2']);
});

test('why places an await where it resumes', async () => {
  const source = `let wake;
    (async () => { await new Promise((resolve) => (wake = resolve)); console.log('woken'); })();
    setTimeout(() => wake());
    console.log('script');`;
  const { causes } = await why(source, 'script', 'woken');
  assert.deepEqual(
    causes.second.map(({ kind, position }) => `${kind} ${position.line}`),
    ['timeout 3', 'await 2'],
  );
});
