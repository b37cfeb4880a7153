// What the search allows in Firefox, WebKit and the standard, and what it must not.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { check, explore } from 'shadowloop';

const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

async function ordersOf(source, profile, options) {
  const { orders, complete } = await explore(source, { profile, ...options });
  assert.ok(complete);
  return orders.map(({ lines }) => lines.join()).sort();
}

test('in WebKit either port may be first, but their messages stay together', async () => {
  assert.deepEqual(await ordersOf(read('engine-two-channels.js'), 'webkit'), ['begin,a1,a2,b1', 'begin,b1,a1,a2']);
});

test("only a stall splits Firefox's batch of timers", async () => {
  const source = read('engine-timer-message-timer.js');
  assert.deepEqual(await ordersOf(source, 'firefox', { stallMs: 3 }), ['begin,timer 1,timer 2,message']);
  const { verdict, stallMs } = await check(source, ['begin', 'timer 1', 'message', 'timer 2'], { profile: 'firefox' });
  assert.deepEqual([verdict, Math.round(stallMs)], ['race', 4]);
});

test("no stall puts WebKit's timer ahead of a message whose place a microtask booked", async () => {
  const source = read('engine-microtask-timer-message.js');
  assert.deepEqual(await ordersOf(source, 'webkit', { stallMs: 1000 }), ['microtask,message,timer']);
});

test('in Firefox the first frame may come on either side of load', async () => {
  assert.deepEqual(await ordersOf(read('engine-frame-or-load.js'), 'firefox'), ['frame,load', 'load,frame']);
});

test('the standard sets an interval again after the timers of its callback', async () => {
  const source = `let ticks = 0;
    const id = setInterval(() => {
      console.log('tick');
      if (++ticks === 1) setTimeout(() => console.log('timer'), 10);
      else clearInterval(id);
    }, 10);`;
  assert.deepEqual(await ordersOf(source, 'spec'), ['tick,timer,tick']);
});

test("the standard reports a script's error before its microtasks, and a callback's after them", async () => {
  const source = `onerror = () => (console.log('error'), true);
    function fail() { queueMicrotask(() => console.log('microtask')); throw 0; }
    setTimeout(fail);
    fail();`;
  assert.deepEqual(await ordersOf(source, 'spec'), ['error,microtask,microtask,error']);
});

test('the standard keeps a broadcast in order with other DOM manipulation tasks', async () => {
  const source = `new BroadcastChannel('x').onmessage = () => console.log('broadcast');
    onunhandledrejection = () => (console.log('rejection'), false);
    new BroadcastChannel('x').postMessage(0);
    Promise.reject();`;
  assert.deepEqual(await ordersOf(source, 'spec'), ['broadcast,rejection']);
});

test("Firefox's timers are compared in an order that the search can foresee", async () => {
  const orders = await ordersOf('for (const ms of [5, 3, 1, 2]) setTimeout(console.log, ms, ms);', 'firefox');
  assert.equal(orders.length, 12);
});

test('the standard lets an idle callback run ahead of a timer that is nearly due', async () => {
  const source = `setTimeout(() => console.log('timer'), 1); requestIdleCallback(() => console.log('idle'));`;
  assert.deepEqual((await ordersOf(source, 'spec')).sort(), ['idle,timer', 'timer,idle']);
});

test("a faster machine does not put the clock behind an event's time", async () => {
  const source = `setTimeout(() => console.log('long'), 50);
    for (let i = 0; i < 3e8; i++);
    const { timeStamp } = new Event('x');
    console.log(performance.now() >= timeStamp);
    setTimeout(() => console.log('short'), 5);`;
  assert.deepEqual((await ordersOf(source, 'chromium')).sort(), ['true,long,short', 'true,short,long']);
});
