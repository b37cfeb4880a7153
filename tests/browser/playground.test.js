// The first screen: predict as you type, run for real, and compare.
import assert from 'node:assert/strict';
import { test } from '../tools/page-test.js';
import {
  button,
  changeInFrame,
  named,
  openExample,
  paste,
  predicted,
  real,
  runForReal,
  settled,
  texts,
  write,
} from '../tools/playground.js';

test('it opens on a predicted example, which the browser confirms', async (page) => {
  assert.equal(await page.locator('.button.primary').count(), 1);
  assert.equal(await page.locator('iframe').count(), 0);
  await openExample(page, 'interview-puzzle');
  assert.equal((await predicted(page)).join(' '), '1 3 5 4 2 6 7');
  assert.equal(await runForReal(page), 'Match');
  assert.equal((await real(page)).join(' '), '1 3 5 4 2 6 7');
});

test('a wrong prediction is a mismatch, with its first difference and a report', async (page) => {
  await changeInFrame(page, `setTimeout(() => console.log('c'))`, `queueMicrotask(() => console.log('c'))`);
  await write(page, `console.log('a'); setTimeout(() => console.log('b')); setTimeout(() => console.log('c'));`);
  assert.deepEqual(await predicted(page), ['a', 'b', 'c']);
  assert.equal(await runForReal(page), 'Mismatch');
  assert.deepEqual(await real(page), ['a', 'c', 'b']);
  assert.match(await page.locator('.lines tbody tr').nth(1).textContent(), /First difference/);
  assert.match(await page.locator('.report pre').textContent(), /setTimeout[^]*"profile":"chromium"[^]*- b/);
});

test('a syntax error is shown in the editor, with its place and a code frame', async (page) => {
  await write(page, 'console.log(1);\nlet x = ;');
  assert.match(await page.locator('[data-name="syntax"]').textContent(), /line 2, column 9[^]*let x = ;\n.*\^/);
  assert.deepEqual(await texts(page, '.cm-lintRange-error'), [';']);
  await write(page, 'await null; console.log("a module")');
  assert.deepEqual([await predicted(page), await texts(page, '.cm-lintRange-error')], [['a module'], []]);
});

test('typing cancels an endless run', async (page) => {
  await page.evaluate(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      window.hasEndedWorker = true;
      terminate.call(this);
    };
  });
  await paste(page, 'for (let i = 0; ; i++) String(i).split("");');
  // Long enough for the run to be handed to a worker, and far too short for it to reach the work limit.
  await page.waitForTimeout(300);
  await page.getByText('Predicting…').waitFor();
  await write(page, 'console.log("next")');
  await page.waitForFunction(() => window.hasEndedWorker);
  assert.deepEqual(await predicted(page), ['next']);
});

test('endless code keeps its output, names its line, and is not run for real unasked', async (page) => {
  await write(page, 'console.log("before");\nfunction again() {\n  queueMicrotask(again);\n}\nagain();');
  assert.match(await named(page, 'status'), /Microtasks starve the loop[^]*> 3 \|/);
  assert.deepEqual(await predicted(page), ['before']);
  assert.equal(await button(page, 'Run in this browser').count(), 0);

  await write(page, 'console.log("before");\nwhile (true) {}');
  assert.match(await named(page, 'status'), /never yields[^]*> 2 \|/);

  await write(page, 'let n = 0; setInterval(() => console.log(n++), 50)');
  assert.match(await named(page, 'status'), /goes on for ever/);
  assert.deepEqual((await predicted(page)).slice(0, 3), ['0', '1', '2']);
});

test('a wrong directive is explained', async (page) => {
  await write(page, '/* shadowloop { "inputs": [] } */');
  assert.match(await page.locator('.callout').textContent(), /comment is wrong at line 1/);
});

test('past what the model lacks, the real lines are still shown', async (page) => {
  await write(page, `console.log('before'); new AudioContext(); console.log('after');`);
  assert.equal(await runForReal(page), 'Not comparable');
  assert.deepEqual([await predicted(page), await real(page)], [['before'], ['before', 'after']]);
});

test('code for Node is one click from its prediction', async (page) => {
  await write(page, `setImmediate(() => console.log('immediate')); process.nextTick(() => console.log('tick'));`);
  await button(page, 'Predict for Node').click();
  await settled(page);
  assert.deepEqual([await predicted(page), await page.locator('.lines .real').count()], [['tick', 'immediate'], 0]);
});
