import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fragmentFor, launchPlayground, show, write } from '../tools/playground.js';
import { inUnits, report } from './harness.js';

const EDITS = 40;
const MOVES = 100;
const OPENINGS = 11;

/** About the size of an example: 20 lines that print 7. The timers of each copy are due after those of the last. */
const block = (n) => `console.log('start ${n}');
async function load${n}() {
  console.log('loading ${n}');
  await new Promise((resolve) => setTimeout(resolve, ${100 * n + 5}));
  console.log('loaded ${n}');
}
load${n}();
setTimeout(function timer${n}() {
  console.log('timer ${n}');
  queueMicrotask(() => console.log('microtask ${n}'));
}, ${100 * n + (n ? 50 : 3)});
Promise.resolve()
  .then(function first${n}() {
    console.log('first ${n}');
  })
  .then(function second${n}() {
    console.log('second ${n}');
  });

`;
const scenarioOf = (blocks) => Array.from({ length: blocks }, (_, n) => block(n)).join('');

const LONG_RUN = `for (let i = 0; i < 16000; i++) {
  setTimeout(async () => {
    await null;
    console.log(i);
  }, (i * 7919) % 5000);
}`;

/** The thread's own time includes painting, and does not grow when the machine is busy. */
async function reportTimes(page, title, measure, count, target, detail) {
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Performance.enable', { timeDomain: 'threadTicks' });
  const threadMs = async () =>
    1000 * (await protocol.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await threadMs();
  const times = (await page.evaluate(measure, { count, detail })).sort((a, b) => a - b);
  const busy = ((await threadMs()) - before) / count;
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * count)]);
  report(
    title,
    `median ${inUnits(median)}; 95th percentile ${inUnits(slow)}; page thread's CPU ${inUnits(busy)}`,
    `${target} ms`,
    median < target,
  );
  await protocol.detach();
}

/** In the page: from an edit until its prediction is laid out. Each text is new. */
async function timeEdits({ count }) {
  const times = [];
  for (let edit = 0; edit < count; edit++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('.lines').textContent.includes(`edit ${edit}.`)) return;
        observer.disconnect();
        resolve(document.body.offsetHeight);
      });
      observer.observe(document.querySelector('.panel'), { subtree: true, childList: true, characterData: true });
      document.execCommand('insertText', false, `console.log('edit ${edit}.');`);
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** In the page: from a key, or a jump of the scrubber, until the new step is laid out. */
async function timeMoves({ count }) {
  const slider = document.querySelector('.scrubber input');
  const times = [];
  for (let move = 0; move < count; move++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector('.counter'), { subtree: true, characterData: true, childList: true });
      if (move % 10)
        return document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key: move % 20 < 10 ? 'ArrowRight' : 'ArrowLeft', bubbles: true }),
        );
      // Elsewhere, and far enough from both ends for the keys that follow.
      const place = 9 + (((move + 1) * 7919) % (slider.max - 19));
      slider.value = place + Number(place === slider.valueAsNumber);
      slider.dispatchEvent(new Event('input'));
    });
    void document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}

/** In the page: from a click, or a change of the address, until `shown` is laid out. Nothing is kept from the last. */
async function timeOpenings({ count, detail: { click, shown, fragments } }) {
  const find = (selector) => document.querySelector(selector);
  const until = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  const times = [];
  for (let round = 0; round < count; round++) {
    find('dialog')?.close();
    find('[data-view="output"]').click();
    await new Promise((resolve) => setTimeout(resolve, 50));
    let start = performance.now();
    location.hash = fragments[round];
    await until(() => find('[aria-busy="false"] .lines')?.textContent.includes(`round ${round}.`));
    if (click) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      start = performance.now();
      find(click).click();
      await until(() => find(shown));
    }
    void document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}

const OPENED = [
  ['opening a link', {}],
  ['making a link', { click: '.masthead .button.quiet', shown: '.copyable' }],
  ['opening the steps', { click: '[data-view="steps"]', shown: '.board' }],
  ['opening the timeline', { click: '[data-view="timeline"]', shown: '.lanes .bar' }],
  ['finding the other orders', { click: '[data-view="orders"]', shown: '[data-name="orders"]' }],
];

async function reportOpening(page, [title, what], size, source, count, target) {
  const fragments = Array.from({ length: count }, (_, round) =>
    fragmentFor({ source: `console.log('round ${round}.');\n${source}` }),
  );
  await reportTimes(page, `Playground: ${title}, ${size}`, timeOpenings, count, target, { ...what, fragments });
}

async function reportMoves(page, size) {
  for (const view of ['steps', 'timeline']) {
    await show(page, view);
    const steps = Number(await page.getByRole('slider').getAttribute('max')).toLocaleString('en');
    await reportTimes(page, `Playground: one of ${steps} steps (${view}), ${size}`, timeMoves, MOVES, 16);
  }
}

const site = await launchPlayground();
try {
  const page = await site.visit();
  const loaded = () => performance.getEntriesByType('resource').map(({ name }) => name);
  const fetched = await Promise.all([page, ...page.workers()].map((realm) => realm.evaluate(loaded)));
  const addresses = [...fetched.flat(), ...page.workers().map((worker) => worker.url())];
  const files = new Set(['index.html', ...addresses.map((address) => address.slice(site.address.length))]);
  assert.ok([...files].some((file) => file.endsWith('.wasm')));
  const kilobytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/web/${file}`)).length, 0) / 1000;
  report('Playground: first screen, gzipped', `${kilobytes.toFixed(0)} KB`, '900 KB', kilobytes <= 900);

  for (const [size, blocks] of [
    ['20 lines', 1],
    ['200 lines', 10],
  ]) {
    await show(page, 'output');
    await write(page, scenarioOf(blocks));
    await reportTimes(page, `Playground: from an edit to its prediction on show, ${size}`, timeEdits, EDITS, 50);
    for (const opened of OPENED) await reportOpening(page, opened, size, scenarioOf(blocks), OPENINGS, 100);
    await reportMoves(page, size);
  }

  for (const opened of OPENED.slice(2, 4)) await reportOpening(page, opened, '16,000 timers', LONG_RUN, 7, 1000);
  assert.ok(Number(await page.getByRole('slider').getAttribute('max')) >= 100_000);
  await reportMoves(page, '16,000 timers');
} finally {
  await site.close();
}
