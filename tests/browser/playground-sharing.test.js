// Links, drafts, exported traces and the embedded view, and what code from a link may not do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { site, test } from '../tools/page-test.js';
import {
  button,
  code,
  fragmentFor,
  named,
  openExample,
  predicted,
  press,
  runForReal,
  settled,
  show,
  texts,
  write,
} from '../tools/playground.js';

async function follow(page, path) {
  await page.goto('about:blank');
  await page.goto(site.address + path);
  await settled(page);
}
async function reload(page) {
  await page.reload();
  await settled(page);
}

test('a link holds the code, the options, the schedule and the step', async (page) => {
  const source = `setTimeout(() => console.log('后 😀'), 6);\nsetTimeout(() => console.log('a'), 5);`;
  await write(page, source);
  await page.getByLabel('Engine to predict').selectOption('firefox');
  await settled(page);
  await show(page, 'orders');
  await page.locator('.order-card').nth(1).getByRole('button').click();
  await settled(page);
  await page.locator('.view.steps').waitFor();
  await press(page, 'End');
  await page.locator('.console').getByText('后').click();
  const counter = await page.locator('.counter').textContent();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.match(link, /#v1\.[\w-]+$/);

  const reader = await site.visit({ path: new URL(link).hash });
  assert.equal(await reader.locator('.counter').textContent(), counter);
  assert.deepEqual(await texts(reader, '.console samp'), ['后 😀']);
  assert.deepEqual(
    [await code(reader), await reader.getByLabel('Engine to predict').inputValue()],
    [source, 'firefox'],
  );
  await reader.context().close();
});

test('drafts survive a reload, an example, a link and a second tab', async (page) => {
  await write(page, 'console.log("mine")');
  await reload(page);
  assert.deepEqual(await predicted(page), ['mine']);
  await openExample(page, 'finally');
  await write(page, 'console.log("from an example")');
  await follow(page, fragmentFor({ source: 'console.log("linked")' }));
  assert.deepEqual(await predicted(page), ['linked']);
  await write(page, 'console.log("from a link")');
  await reload(page);
  assert.deepEqual(await predicted(page), ['from a link']);

  const second = await page.context().newPage();
  await second.goto(site.address);
  await write(second, 'console.log("second tab")');
  await write(page, 'console.log("first tab")');
  await button(page, 'Examples').click();
  const kept = ['first tab', 'second tab', 'from an example', 'mine'].map((text) => `console.log("${text}")`);
  assert.deepEqual(await texts(page, '.drafts code'), kept);
  await button(page, 'Delete this draft').last().click();
  assert.deepEqual(await texts(page, '.drafts code'), kept.slice(0, -1));
  await button(page, 'Bring back the deleted draft').click();
  await page.locator('.drafts').getByText('mine').click();
  await settled(page);
  assert.deepEqual(await predicted(page), ['mine']);
});

test('a link that cannot be opened gives a message and keeps the draft', async (page) => {
  await write(page, 'console.log("mine")');
  const good = fragmentFor({ source: 'console.log("linked")' });
  const links = [
    [good.slice(0, -3), /damaged/],
    ['#<img src=x>', /damaged/],
    [fragmentFor({ source: '', options: { profile: '<b>' } }), /damaged/],
    [good.replace('v1', 'v2'), /newer/],
    [fragmentFor({ source: ' '.repeat(5 << 20) }), /more than 4 MB/],
  ];
  for (const [fragment, message] of links) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    assert.match(await page.getByRole('alert').textContent(), message);
    await page.getByRole('alert').getByRole('button').click();
  }
  await reload(page);
  assert.deepEqual([await predicted(page), await page.getByRole('alert').count()], [['mine'], 1]);
});

test('a draft that cannot be stored says so', async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await write(page, 'console.log(1)');
  assert.match(await page.getByRole('alert').textContent(), /not being saved/);
});

test('markup in logged text and in names shows as text in every view', async (page) => {
  const markup = '<img src=/stray id=injected>';
  const source = `const named = { '${markup}'() { console.log('${markup}'); throw new Error('${markup}'); } };
    setTimeout(named['${markup}']); console.log('<b id=injected>');`;
  await follow(page, fragmentFor({ source }));
  assert.equal(await runForReal(page), 'Match');
  for (const view of ['output', 'steps', 'timeline', 'orders', 'engines', 'quiz']) {
    await show(page, view);
    if (view === 'steps') await press(page, 'End');
    await page.locator('.result-pane samp', { hasText: markup }).first().waitFor();
    assert.equal(await page.locator('#injected').count(), 0);
  }
});

test('code in a link runs for real only at a click, and then reaches neither storage nor the network', async (page) => {
  await write(page, '// private');
  const source = `<img src="${site.address}../image"><link rel="stylesheet" href="${site.address}../style"><p>text</p><script>
    for (const reach of [() => localStorage.length, () => top.localStorage.length, () => top.document.title, () => origin === 'null' && new RTCPeerConnection()])
      try { console.log(reach()); } catch (error) { console.log(error.name); }
    try { navigator.sendBeacon('${site.address}../beacon'); } catch {}
    </script>`;
  await follow(page, fragmentFor({ source, view: 'timeline', options: { force: true, runs: 5 } }));
  await page.locator('.snapshot iframe').first().waitFor({ state: 'attached' });
  await show(page, 'output');
  assert.equal(await page.locator('iframe').count(), 0);
  await runForReal(page);
  assert.match(await named(page, 'verdict'), /Not comparable.*no storage/);
  assert.deepEqual(await texts(page, '.real samp'), Array(4).fill('SecurityError'));
});

test('the trace is exported in the Trace Event format', async (page) => {
  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the trace').click()]);
  const { traceEvents, metadata } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const of = (phase) => traceEvents.filter(({ ph }) => ph === phase);
  const microtasks = of('X').filter(({ cat }) => cat === 'microtask');
  assert.deepEqual(
    microtasks.map(({ name }) => name),
    ['first (then)', 'greet (await)', 'second (then)'],
  );
  assert.deepEqual(
    of('I')
      .filter(({ cat }) => cat === 'console')
      .map(({ name }) => name),
    await predicted(page),
  );
  // Viewers nest by time alone.
  const around = ({ ts }) => of('X').filter((slice) => slice.ts < ts && ts < slice.ts + slice.dur);
  const printer = (line) => around(of('I').find(({ name }) => name === line)).map(({ name }) => name);
  assert.deepEqual([printer('second then'), printer('timer')], [['script', 'second (then)'], ['timer (timeout)']]);
  const ids = (phase) =>
    of(phase)
      .map(({ id }) => id)
      .sort();
  assert.deepEqual(ids('s'), ids('f'));
  assert.equal(metadata.shadowloop.version, 1);
});

test('the embedded view is compact, and stores nothing', async (page) => {
  await button(page, 'Share').click();
  const snippet = await page.getByRole('textbox', { name: 'Embed' }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.setContent(`<div style="width: 700px">${snippet}</div>`);
  const embedded = page.frames()[1];
  await settled(embedded);
  assert.equal((await predicted(embedded))[0], 'script starts');
  assert.deepEqual(await texts(embedded, '.masthead, .lesson, .tabs button'), ['Output', 'Step through']);
  await embedded.locator('.cm-content').fill('console.log("edited")');
  await embedded.locator('.predicted', { hasText: 'edited' }).waitFor();
  assert.equal(await runForReal(embedded), 'Match');
  assert.deepEqual(
    await embedded.evaluate(() => [localStorage.length, document.documentElement.scrollHeight]),
    [0, 520],
  );
});

test('code from a link stays marked as such when undo brings it back', async (page) => {
  const isDraftForeign = () =>
    page.evaluate(() => {
      const { draft } = JSON.parse(localStorage['shadowloop:open']);
      return JSON.parse(localStorage[`shadowloop:draft:${draft}`]).isForeign === true;
    });
  await follow(page, fragmentFor({ source: 'console.log("theirs")' }));
  await write(page, 'console.log("mine")');
  assert.equal(await isDraftForeign(), false);
  await press(page, 'ControlOrMeta+z');
  await settled(page);
  assert.deepEqual([await predicted(page), await isDraftForeign()], [['theirs'], true]);
});
