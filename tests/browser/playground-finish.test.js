// Languages, themes, phones, the keyboard and accessibility.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { test } from '../tools/page-test.js';
import { button, named, openExample, press, settled, show, texts, verdict, write } from '../tools/playground.js';

const CHINESE = /\p{sc=Han}/u;

async function assertAccessible(page, where) {
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  });
  assert.deepEqual(faults, [], where);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${where} is too wide`);
}

async function checkEveryView(page) {
  await page.evaluate(axe.source);
  await page.locator('.primary').click();
  await verdict(page);
  for (const line of [3, 6]) await page.locator('td.number button').nth(line).click();
  await named(page, 'pair');
  await assertAccessible(page, 'output');
  for (const view of ['steps', 'timeline', 'orders', 'engines', 'quiz']) {
    await show(page, view);
    if (view === 'steps') await press(page, 'ArrowRight', 13);
    await page.locator('.pending').waitFor({ state: 'detached' });
    await assertAccessible(page, view);
  }
  for (const dialog of ['book', 'share', 'sliders']) {
    await page.locator(`.icon-${dialog}`).click();
    await assertAccessible(page, dialog);
    await press(page, 'Escape');
  }
}

test('every view is accessible: light, in English, on a desktop', checkEveryView, { reducedMotion: 'reduce' });
test('every view is accessible and fits: dark, in Chinese, on a phone', checkEveryView, {
  reducedMotion: 'reduce',
  colorScheme: 'dark',
  locale: 'zh-CN',
  viewport: { width: 390, height: 844 },
  hasTouch: true,
});

test(
  "it starts in the browser's language and theme, and remembers a change",
  async (page) => {
    const root = () =>
      page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).colorScheme]);
    assert.deepEqual(await root(), ['zh-CN', 'dark']);
    assert.match(await page.locator('.lesson p').textContent(), CHINESE);
    await button(page, 'first then').click();
    assert.match(await page.locator('.explanation').textContent(), /调用栈一清空，微任务就按入队顺序执行/);
    await show(page, 'output');
    await write(page, 'setInterval(() => {}, 1000)');
    assert.doesNotMatch(await named(page, 'status'), /[a-z]+ [a-z]+/);

    await button(page, 'EN').click();
    await button(page, 'Switch to the light theme').click();
    await page.reload();
    await settled(page);
    assert.deepEqual(await root(), ['en', 'light']);
  },
  { locale: 'zh-CN', colorScheme: 'dark' },
);

test('the keyboard alone opens an example, sets a breakpoint, runs and steps', async (page) => {
  async function tabTo(selector, key = 'Tab') {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 30, `${selector} cannot be reached`);
      await press(page, key);
    }
  }
  await tabTo('.masthead .button');
  await press(page, 'Enter');
  await tabTo('[data-example="interview-puzzle"]');
  await press(page, 'Enter');
  await settled(page);
  await tabTo('.cm-content');
  await press(page, 'ArrowDown', 9);
  await press(page, 'F9');
  await press(page, 'Control+Enter');
  assert.equal(await verdict(page), 'Match');
  await tabTo('[data-view="steps"]');
  await press(page, 'Enter');
  await page.locator('.player').waitFor();
  await press(page, 'End');
  assert.deepEqual(await texts(page, '.console samp'), ['1', '3', '5']);
});

test('every example in the list opens and prints', async (page) => {
  await button(page, 'Examples').click();
  const ids = await page.locator('[data-example]').evaluateAll((all) => all.map((one) => one.dataset.example));
  await press(page, 'Escape');
  await openExample(page, ids.at(-1));
  for (const id of ids) {
    await page.locator('.lesson button').dispatchEvent('click');
    await settled(page);
    assert.ok(await page.locator('.predicted samp').count(), id);
  }
});
