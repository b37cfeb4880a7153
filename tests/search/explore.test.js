import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { check, explore, predict, why } from 'shadowloop';

const PROFILES = ['chromium', 'firefox', 'webkit', 'spec'];
const log = 'const log = console.log;\n';

async function ordersOf(source, options) {
  const { orders, complete, notes } = await explore(log + source, options);
  assert.ok(complete, notes.join(' '));
  for (const { lines, schedule } of orders)
    assert.deepEqual((await predict(log + source, { ...options, schedule })).lines, lines);
  return orders.map(({ lines }) => lines.join(' '));
}

const ONE_ORDER = {
  promises: [
    'Promise.resolve().then(() => log(2)).then(() => log(4)); (async () => { await 0; log(3); })(); log(1);',
    '1 2 3 4',
  ],
  'equal timers': ['for (const n of [1, 2, 3]) setTimeout(log, 5, n);', '1 2 3'],
  'messages on one port': [
    'const { port1, port2 } = new MessageChannel(); port1.onmessage = (e) => log(e.data); port2.postMessage(1); port2.postMessage(2);',
    '1 2',
  ],
  'callbacks of one frame': ['requestAnimationFrame(() => log(1)); requestAnimationFrame(() => log(2));', '1 2'],
};
for (const [name, [source, order]] of Object.entries(ONE_ORDER))
  for (const profile of PROFILES)
    test(`${name} have one order under ${profile}`, async () =>
      assert.deepEqual(await ordersOf(source, { profile, stallMs: 1000 }), [order]));

test('no task comes between a callback and its microtasks', async () => {
  const source = `requestAnimationFrame(() => { log('a'); queueMicrotask(() => log('b')); }); setTimeout(log, 5, 'c');`;
  for (const profile of PROFILES) assert.deepEqual((await ordersOf(source, { profile })).sort(), ['a b c', 'c a b']);
});

test('an order carries its least stall and says where that is', async () => {
  const source = `${log}setTimeout(log, 10, 'a');\nsetTimeout(log, 4, 'b');`;
  const [usual, other] = (await explore(source)).orders;
  assert.deepEqual([usual.lines, usual.stallMs, usual.schedule], [['b', 'a'], 0, (await predict(source)).schedule]);
  assert.equal(Math.round(other.stallMs), 6);
  assert.equal(other.needs, 'The script stalls 6 ms between lines 2 and 3.');
  assert.equal((await explore(source, { stallMs: 5 })).orders.length, 1);
});

test('stalls add up', async () => {
  const source = `setTimeout(log, 20, 'a'); setTimeout(log, 10, 'b'); setTimeout(log, 1, 'c');`;
  assert.ok(!(await ordersOf(source)).includes('a b c'));
  assert.ok((await ordersOf(source, { stallMs: 19 })).includes('a b c'));
});

test('many timers that cannot swap need one run', async () => {
  for (const profile of ['chromium', 'firefox', 'webkit']) {
    const { schedules, complete } = await explore('for (let i = 0; i < 200; i++) setTimeout(console.log, 100, i);', {
      profile,
    });
    assert.ok(complete && schedules < 10, `${schedules} schedules in ${profile}`);
  }
});

test('an incomplete search says so, and why', async () => {
  const racy = 'for (let i = 0; i < 6; i++) setTimeout(console.log, 7 - i, i);';
  const cut = await explore(racy, { maxSchedules: 5 });
  assert.deepEqual([cut.complete, cut.orders.length], [false, 5]);
  assert.match(cut.notes[0], /budget/);
  assert.equal((await explore('setInterval(() => console.log(1), 1000)')).complete, false);
  assert.equal((await check(racy, ['0', '1', '2', '3', '4', 'never'], { maxSchedules: 2 })).verdict, 'undecided');
});

test('random code is searched over seeds, and its schedules hold the seed', async () => {
  const source = `${log}setTimeout(log, Math.random() * 1000, 'a'); setTimeout(log, Math.random() * 1000, 'b');`;
  const { orders, complete } = await explore(source, { stallMs: 0 });
  assert.deepEqual([orders.length, complete], [2, false]);
  assert.deepEqual((await predict(source, { schedule: orders[1].schedule })).lines, orders[1].lines);
});

test('printed times are no difference in order', async () => {
  const source = 'const start = Date.now(); setTimeout(() => console.log("late by", Date.now() - start - 50), 50);';
  const { orders, notes } = await explore(source);
  assert.equal(orders.length, 1);
  assert.match(notes[0], /reads the clock/);
  assert.equal((await check(source, ['late by 7'])).verdict, 'match');
});

test('a search reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const search = explore('for (let i = 0; i < 9; i++) setTimeout(console.log, 10 - i, i);', {
    signal: controller.signal,
    onProgress: ({ schedules, orders }) => controller.abort(new Error(`${schedules > 0 && orders > 1}`)),
  });
  await assert.rejects(search, { message: 'true' });
});

test('a mismatch gives the explained prefix, what could follow, and the rule', async () => {
  const source = `${log}setTimeout(log, 0, 'task'); queueMicrotask(() => log('microtask')); log('sync');`;
  const mismatchOf = async (...lines) => (await check(source, lines)).mismatch;
  const { explained, couldFollow, rule } = await mismatchOf('sync', 'task', 'microtask');
  assert.deepEqual([explained, couldFollow, rule], [1, ['microtask'], 'microtask-checkpoint']);
  assert.equal((await mismatchOf('sync', 'other')).rule, 'never-printed');
  assert.equal((await mismatchOf('sync')).rule, 'not-finished');
  assert.equal((await check(source, ['sync'], { partial: true })).verdict, 'match');
});

test('check allows a stall of any length', async () => {
  const { verdict, stallMs } = await check(`${log}setTimeout(log, 5000, 'a'); setTimeout(log, 1000, 'b');`, ['a', 'b']);
  assert.deepEqual([verdict, Math.round(stallMs)], ['race', 4000]);
});

test("WebKit's order of an error and a microtask is a mismatch under chromium", async () => {
  const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');
  const source = read('engine-error-event-or-microtask.html');
  const { webkit } = JSON.parse(read('engine-error-event-or-microtask.html.json'));
  assert.equal((await check(source, webkit, { kind: 'html', profile: 'webkit' })).verdict, 'match');
  assert.equal((await check(source, webkit, { kind: 'html' })).verdict, 'mismatch');
});

const searchBox = (start) => `let shown, controller;
  async function search(query) {
    ${start}
    try {
      shown = await (await fetch('/search?q=' + query, { signal: controller?.signal })).json();
      console.log('shows', shown);
    } catch {}
  }
  search('c');
  setTimeout(search, 50, 'cat');`;
const routes = { '/search?q=c': { body: '"c"', latency: 20 }, '/search?q=cat': { body: '"cat"', latency: 20 } };

test('a stale response can overwrite a fresh one, unless its request is aborted', async () => {
  const lastLines = async (start) =>
    new Set((await ordersOf(searchBox(start), { routes })).map((order) => order.split(' ').at(-1)));
  assert.deepEqual(await lastLines(''), new Set(['cat', 'c']));
  assert.deepEqual(await lastLines('controller?.abort(); controller = new AbortController();'), new Set(['cat']));
});

test('reading the bodies of racing fetches does not multiply the runs', async () => {
  for (const start of [
    `fetch('/' + i).then((r) => r.json()).then(() => console.log(i))`,
    `(async () => { const r = await fetch('/' + i); if (!r.ok) throw new Error(); await r.text(); console.log(i); })()`,
  ]) {
    const { orders, schedules, complete } = await explore(`for (let i = 0; i < 5; i++) ${start};`);
    assert.deepEqual([orders.length, complete], [120, true]);
    assert.ok(schedules < 600, `${schedules} schedules`);
  }
});

test('why tells a guarantee from a habit and from a race', async () => {
  const source = `${log}setTimeout(log, 0, 'zero');\nPromise.resolve().then(() => log('promise'));
    onmessage = () => log('message'); postMessage(0);\nsetTimeout(log, 30, 'thirty'); setTimeout(log, 25, 'twenty-five');`;
  const always = await why(source, 'zero', 'promise');
  assert.deepEqual([always.first, always.verdict, always.rule], ['promise', 'always', 'microtask-checkpoint']);
  assert.deepEqual(
    always.causes.second.map(({ kind, position }) => [kind, position.line]),
    [['timeout', 2]],
  );
  assert.equal((await why(source, 'zero', 'message')).verdict, 'engine');

  const race = await why(source, 'thirty', 'twenty');
  assert.equal(race.verdict, 'race');
  assert.deepEqual((await predict(source, { schedule: race.reversed.schedule })).lines.slice(-2), [
    'thirty',
    'twenty-five',
  ]);
  await assert.rejects(why(source, 'zero', 'absent'), /none of the predicted lines/);
});

test('a damaged or newer schedule is refused', async () => {
  await assert.rejects(predict('', { schedule: 's1-5.x' }), /damaged/);
  await assert.rejects(predict('', { schedule: 's3-1.1' }), /newer/);
});

test('heavy work before the first race is not paid for again in each run', async () => {
  const source = `for (let i = 0, sum = 0; i < 1e6; i++) sum += i;
    setTimeout(() => { for (let i = 0; i < 4; i++) setTimeout(console.log, 5 - i, i); }, 100);`;
  const { orders, complete } = await explore(source, { maxSchedules: 2000 });
  assert.deepEqual([orders.length, complete], [24, true]);
  for (const { lines, schedule } of orders) assert.deepEqual((await predict(source, { schedule })).lines, lines);
});

test('real input is searched without its paints, to the same orders', async () => {
  const page = (delay) => `<button>Go</button><script>let clicks = 0;
    document.querySelector('button').onclick = ({ target }) => {
      console.log((target.textContent = 'click ' + ++clicks));
      setTimeout(console.log, ${delay}, 'timer ' + clicks);
    };</script>`;
  const options = { kind: 'html', input: [50, 400].map((at) => ({ at, type: 'click', target: 'button' })) };
  const sure = await explore(page(0), options);
  assert.deepEqual([sure.complete, sure.orders.length], [true, 1]);
  assert.ok(sure.schedules < 200, `${sure.schedules} schedules`);
  const racy = await explore(page(300), options);
  assert.deepEqual([racy.complete, racy.orders.length], [true, 2]);
});
