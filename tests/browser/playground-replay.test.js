// Time travel, the reasons for each step, and the timeline.
import assert from 'node:assert/strict';
import { test } from '../tools/page-test.js';
import { button, named, openExample, press, settled, show, texts, write } from '../tools/playground.js';

const cards = (page, box) => texts(page, `[data-box="${box}"] .card-name > :first-child`);
const printed = (page) => texts(page, '.console samp');
const explanation = (page) => page.locator('.explanation').textContent();
const runningLine = async (page) => (await page.locator('.running-line').textContent()).trim();
const phases = (page) => texts(page, '.phases [aria-current]');

const SCENARIO = `function inner() {
  console.log('inner');
}
function outer() {
  inner();
}
setTimeout(function slow() {}, 500);
setTimeout(function soon() {});
requestAnimationFrame(function draw() {});
Promise.resolve().then(function react() { console.log('react'); });
outer();`;

test('each step shows the line, the stack, the queues and the console, forwards and backwards', async (page) => {
  await write(page, SCENARIO);
  await button(page, 'inner').click();
  const state = async () => ({
    line: await runningLine(page),
    stack: await texts(page, '[data-box="stack"] .row code'),
    microtasks: await cards(page, 'microtask'),
    ready: await cards(page, 'tasks'),
    waiting: await cards(page, 'waiting'),
    frame: await cards(page, 'frame-callbacks'),
    promises: await texts(page, '[data-box="promises"] .row'),
    console: await printed(page),
    phases: await phases(page),
  });
  const atInner = {
    line: "console.log('inner');",
    stack: ['inner', 'outer', '(top level)'],
    microtasks: ['react'],
    ready: ['soon'],
    waiting: ['frame', 'slow'],
    frame: ['draw'],
    promises: ['then()line 10'],
    console: ['inner'],
    phases: ['Task'],
  };
  assert.deepEqual(await state(), atInner);
  assert.match((await texts(page, '[data-box="waiting"] .card')).at(-1), /500 ms.*setTimeout · line 7/);
  await press(page, 'End');
  assert.deepEqual([await printed(page), await cards(page, 'waiting')], [['inner', 'react'], []]);
  await page.locator('.console button').first().click();
  await press(page, 'ArrowLeft');
  assert.deepEqual([await runningLine(page), await printed(page)], ['inner();', []]);
  await press(page, 'ArrowRight');
  assert.deepEqual(await state(), atInner);

  await button(page, 'Microtask').click();
  await button(page, 'Step forward').click();
  assert.deepEqual([await cards(page, 'stack'), await phases(page)], [['react'], ['Microtasks']]);
  await press(page, 'End');
  await press(page, 'Shift+ArrowLeft');
  assert.deepEqual(await cards(page, 'stack'), ['slow']);
  assert.equal(await page.locator('.clock').textContent(), '500 ms');
  await page.getByRole('slider').fill('0');
  assert.match(await explanation(page), /Nothing has run yet/);
});

test('playing moves cards between boxes, and stops at a breakpoint', async (page) => {
  await show(page, 'steps');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = new Set();
    Element.prototype.animate = function (frames, timing) {
      if (frames[0].opacity === 1) window.moved.add(this.querySelector('code')?.textContent);
      return animate.call(this, frames, timing);
    };
  });
  await page.locator('.cm-lineNumbers').getByText('12', { exact: true }).click();
  await page.getByLabel('Speed').selectOption('10');
  await button(page, 'Play').click();
  await page.locator('.running-line', { hasText: 'second then' }).waitFor();
  await button(page, 'Play').waitFor();
  assert.equal((await printed(page)).at(-1), 'second then');
  assert.ok(await page.evaluate(() => window.moved.has('first')));
  await button(page, 'To the next breakpoint').click();
  assert.match(await explanation(page), /Finished/);
});

test(
  'with reduced motion, nothing moves',
  async (page) => {
    await show(page, 'steps');
    await page.evaluate(() => (Element.prototype.animate = () => (window.hasMoved = true)));
    await press(page, 'ArrowRight', 12);
    assert.notDeepEqual(await printed(page), []);
    assert.equal(await page.evaluate(() => window.hasMoved), undefined);
  },
  { reducedMotion: 'reduce' },
);

test('hidden promise jobs are named and explained, with a link to the rule', async (page) => {
  await write(
    page,
    'Promise.resolve().then(() => Promise.resolve());\n(async () => { await 1; })();\nPromise.resolve().finally(() => {});',
  );
  await show(page, 'steps');
  await button(page, 'Microtask').click();
  let told = '';
  while (!told.includes('Finished')) {
    await press(page, 'ArrowRight');
    told += await explanation(page);
  }
  for (const job of ['adopt a promise', 'pass on the adopted result', 'resume after await', 'pass through finally'])
    assert.ok(told.includes(job), job);
  assert.match(told, /This hidden job calls then on it. +Microtasks run oldest first/);
  await press(page, 'Home');
  await press(page, 'ArrowRight', 2);
  assert.match(await page.locator('.explanation a').getAttribute('href'), /#perform-a-microtask-checkpoint$/);
});

test("under Node, the phases are Node's", async (page) => {
  await openExample(page, 'after-io');
  await button(page, 'immediate').click();
  await page.locator('.phases').waitFor();
  assert.deepEqual(await phases(page), ['Check']);
  await page.locator('.console').getByText('tick').click();
  assert.deepEqual(await phases(page), ['Poll', 'nextTick']);
});

test('two picked lines are told apart as guaranteed or a race, and the reverse replays', async (page) => {
  const pick = (line) => button(page, `Pick line ${line} of the output`).click();
  await pick(4);
  await pick(7);
  assert.match(await named(page, 'pair'), /Guaranteed.*“first then” always comes before “timer”.*setTimeout · line 3/);
  await write(page, `requestAnimationFrame(() => console.log('frame'));\nsetTimeout(() => console.log('timer'));`);
  const usual = await texts(page, '.predicted samp');
  await pick(1);
  await pick(2);
  assert.match(await named(page, 'pair'), /A race/);
  await button(page, 'Replay this order').click();
  await settled(page);
  await show(page, 'output');
  assert.deepEqual(await texts(page, '.predicted samp'), usual.toReversed());
});

test('the timeline has lanes, arrows and late timers, zooms, and goes to what is clicked', async (page) => {
  await openExample(page, 'heavy-microtask');
  await show(page, 'timeline');
  assert.deepEqual(await texts(page, '.lane-names li'), ['Tasks', 'Microtasks', 'Frames', 'Idle']);
  assert.deepEqual(await texts(page, '[data-mark="late"]'), ['700 ms late', '300 ms late']);
  const heavy = page.locator('.bar.microtask', { hasText: 'heavy' });
  await heavy.click();
  assert.match(await explanation(page), /A microtask starts: heavy/);
  assert.equal(await page.locator('.arrow.current').count(), 1);
  const width = async () => (await heavy.locator('rect').boundingBox()).width;
  const before = await width();
  await button(page, 'Zoom in').click();
  assert.ok((await width()) > 1.9 * before);
});

test('the filmstrip shows each paint beside the DOM at the step, and dropped frames are marked', async (page) => {
  const pictures = async () => {
    const pages = await page
      .locator('[data-box="paints"] iframe')
      .evaluateAll((frames) => frames.map((frame) => frame.srcdoc));
    return pages.map((html) => /(\d+)<\/div>/.exec(html)?.[1]).filter(Boolean);
  };
  await openExample(page, 'one-paint');
  await show(page, 'timeline');
  assert.deepEqual(await pictures(), ['10']);
  await page.locator('.bar.microtask', { hasText: 'next' }).nth(4).click();
  assert.match(await page.locator('[data-box="dom"]').textContent(), /not painted yet[^]*>3<\/div>/);

  await openExample(page, 'paint-each-frame');
  await page.locator('[data-box="paints"] li').nth(10).waitFor();
  assert.equal((await pictures()).join(), '0,1,2,3,4,5,6,7,8,9,10');

  await openExample(page, 'dropped-frames');
  await page.locator('[data-mark="frames-dropped"]', { hasText: /1\d dropped/ }).waitFor();
});

test('an endless run can be stepped through, up to where its recording stops', async (page) => {
  await write(page, 'function again() {\n  queueMicrotask(again);\n}\nagain();');
  await show(page, 'steps');
  await press(page, 'End');
  assert.match(await explanation(page), /The recording stops here/);
  await show(page, 'timeline');
  await page.locator('.bar', { hasText: 'again' }).first().waitFor();
  await button(page, 'Whole run').click();
  assert.equal(await page.locator('.bar.microtask').count(), 0);
  assert.ok((await page.locator('.lane-canvas *').count()) < 1000);
});
