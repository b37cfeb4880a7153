// The prediction beside the real browser, other engines, other orders and the user's own guess.
import assert from 'node:assert/strict';
import { test } from '../tools/page-test.js';
import {
  button,
  changeInFrame,
  livePage,
  named,
  openExample,
  predicted,
  real,
  runForReal,
  settled,
  show,
  texts,
  verdict,
  write,
} from '../tools/playground.js';

test('twenty runs are counted', async (page) => {
  await button(page, 'Run 20 times').click();
  assert.match(await named(page, 'verdict'), /Match.*All 20 runs/);
});

test('another order that the engine allows is a race, with what it takes', async (page) => {
  // Stalls the real run at a set place, as a busy machine might.
  await changeInFrame(page, '/* stall */', 'for (const end = Date.now() + 40; Date.now() < end; );');
  await write(page, `setTimeout(() => console.log('20'), 20);\n/* stall */\nsetTimeout(() => console.log('10'), 10);`);
  assert.equal(await runForReal(page), 'Race');
  assert.deepEqual(
    [await predicted(page), await real(page)],
    [
      ['10', '20'],
      ['20', '10'],
    ],
  );
  assert.match(await page.locator('.view.output').textContent(), /stalls 10 ms between lines 1 and 3/);
});

test('a page that wants a click asks the user for it', async (page) => {
  await openExample(page, 'real-click');
  await button(page, 'Run in this browser').click();
  await page.getByText('Your turn: Click #inner').waitFor();
  await livePage(page).locator('#inner').click();
  assert.equal(await verdict(page), 'Match');
  assert.deepEqual(await real(page), ['listener inner', 'microtask inner', 'listener outer', 'microtask outer']);
});

test('clicks and keys on the live page are recorded and replayed in the shadow', async (page) => {
  await openExample(page, 'counter');
  assert.equal(await runForReal(page), 'Match');
  await livePage(page).locator('#add').click();
  await page.getByText('Replaying 1 recorded action').waitFor();
  await livePage(page).locator('#field').click();
  await page.keyboard.press('x');
  await page.getByText('Replaying 3 recorded actions').waitFor();
  await settled(page);
  const lines = ['ready', 'click 1', 'microtask', 'frame', 'keydown x ""', 'input "x"'];
  assert.deepEqual([await verdict(page), await predicted(page), await real(page)], ['Match', lines, lines]);
  await button(page, 'click 1').click();
  assert.match(await page.locator('[data-box="stack"]').textContent(), /onClick/);
  await button(page, 'Forget them').click();
  await show(page, 'output');
  await settled(page);
  assert.deepEqual([await predicted(page), await page.locator('iframe').count()], [['ready'], 0]);
});

test('a key pressed during a long task is replayed to the same effect', async (page) => {
  await openExample(page, 'input-priority');
  await button(page, 'Run in this browser').click();
  await page.getByText('Your turn: Click #start').waitFor();
  await livePage(page).locator('#start').click();
  await page.waitForTimeout(500);
  await page.keyboard.press('a');
  assert.match(await verdict(page), /Match|Race/);
  assert.equal((await real(page)).length, 4);
});

test('a page that goes to another address ends its run, and keeps its lines', async (page) => {
  await write(page, `console.log('before');\nlocation.href = 'data:,';`);
  assert.equal(await runForReal(page), 'Not comparable');
  assert.match(await named(page, 'verdict'), /tried to go to another address/);
  assert.deepEqual([await real(page), await page.locator('iframe').count()], [['before'], 0]);
});

test('the engines stand in columns', async (page) => {
  await openExample(page, 'timer-or-message');
  await show(page, 'engines');
  assert.match(await named(page, 'engines'), /differ/);
  assert.deepEqual(await texts(page, '[data-engine="chromium"] samp'), ['timer 1', 'message', 'timer 2']);
  assert.deepEqual(await texts(page, '[data-engine="firefox"] .moved samp'), ['timer 2', 'message']);
});

test('other orders are listed and replay, and pasted output is explained or refused', async (page) => {
  await write(
    page,
    `setTimeout(() => console.log('b'), 6);\nsetTimeout(() => console.log('a'), 5);\nconsole.log('start');`,
  );
  await show(page, 'orders');
  assert.match(await named(page, 'orders'), /2 possible orders/);
  async function explain(text) {
    await page.getByRole('textbox', { name: /Saw another order/ }).fill(text);
    await button(page, 'Explain it').click();
    return named(page, 'checked');
  }
  assert.match(await explain('start\na\nb\n'), /usual order/);
  assert.match(await explain('VM12:3 start\r\nVM12:1 b\r\nVM12:2 a'), /That can happen.*stalls/);
  assert.match(await explain('a\nstart\nb'), /cannot print that.*First comes “start”, never “a”/);

  await page.locator('.order-card').nth(1).getByRole('button').click();
  await settled(page);
  await show(page, 'output');
  assert.deepEqual(await predicted(page), ['start', 'b', 'a']);
  await button(page, 'Back to the usual one').click();
  await settled(page);
  assert.deepEqual(await predicted(page), ['start', 'a', 'b']);
});

test('the quiz hides the answer, then shows where a guess went wrong and why', async (page) => {
  await openExample(page, 'interview-puzzle');
  await show(page, 'quiz');
  async function answer(order) {
    assert.equal(await page.locator('.lesson, .lines').count(), 0);
    for (const line of order) await page.locator('.pile').getByText(line).click();
    await page.keyboard.press('Enter');
    return named(page, 'quiz');
  }
  assert.match(await answer('1352467'), /wrong at place 4.*You chose “2”, but “4” comes first/);
  assert.match(await named(page, 'pair'), /Microtasks run oldest first/);
  await button(page, 'Start again').click();
  assert.match(await answer('1354267'), /Right/);
  assert.equal(await page.locator('.lesson').count(), 1);
});
