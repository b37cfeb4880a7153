// The in-page runner, in a real page.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { findProgram } from '../../src/native/programs.ts';

const bundle = { entryPoints: ['src/native/index.browser.ts'], bundle: true, write: false, globalName: 'native' };
const { outputFiles } = await build(bundle);
const requested = [];
const server = createServer((request, response) => {
  requested.push(request.url);
  response
    .setHeader('content-type', 'text/html')
    .end('<link rel="icon" href="data:,"><div id="stage" style="height: 300px">');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch({ executablePath: findProgram('chromium') });
const page = await browser.newPage();
await page.goto(address);
await page.addScriptTag({ content: outputFiles[0].text });
after(() => browser.close().finally(() => server.close()));

const run = (source, options, abortAfter) =>
  page.evaluate(
    async ([source, options, abortAfter]) => {
      const session = await window.native.openNative(undefined, {
        container: document.querySelector('#stage'),
        askForInput: (remaining) => (window.remaining = remaining.length),
        signal: abortAfter && AbortSignal.timeout(abortAfter),
      });
      return session.run(source, options);
    },
    [source, options, abortAfter],
  );

test('the scenario runs, and hears no message of ours', async () => {
  const source = `onmessage = () => console.log('heard');
    setTimeout(() => { console.log('timer "&amp;"'); throw new Error('late'); }, 100);
    Promise.resolve().then(() => console.log('microtask'));`;
  const { lines, errors, status, caveats } = await run(source);
  assert.deepEqual([lines, status, caveats], [['microtask', 'timer "&amp;"'], 'done', []]);
  assert.deepEqual([errors[0].message, errors[0].position.line], ['Error: late', 2]);
});

test('fetch and XMLHttpRequest are answered from the routes', async () => {
  const source = `fetch('/a').then((response) => response.json()).then((body) => {
    const request = new XMLHttpRequest();
    request.onreadystatechange = () => console.log(request.readyState);
    request.onload = () => console.log(body, request.status, request.responseText);
    request.open('GET', '/a');
    request.send();
  })`;
  const { lines } = await run(source, { routes: { '/a': { body: [1], latency: 80 } } });
  assert.deepEqual(lines, ['1', '2', '3', '4', '[ 1 ] 200 [1]']);
});

test('neither the page, its storage nor the network can be reached', async () => {
  const source = `for (const reach of [() => top.document, () => parent.document, () => localStorage]) {
      try { reach(); } catch (error) { console.log(error.name); }
    }
    new Image().src = '${address}image';
    navigator.sendBeacon('${address}beacon');`;
  const { lines, caveats } = await run(source);
  assert.deepEqual(lines, Array(3).fill('SecurityError'));
  assert.match(caveats.join(), /no storage/);
  assert.match((await run(`location.href = '${address}away'`)).message, /another address/);
  assert.deepEqual(requested, ['/']);
});

test('the user is asked for input, and its real time is reported', async () => {
  const source = '<button id="a" onclick="console.log(event.isTrusted)">a</button><script>a.click()</script>';
  const running = run(source, { kind: 'html', input: [{ at: 0, type: 'click', target: '#a' }] });
  await page.waitForFunction('window.remaining === 1');
  await page.frameLocator('iframe').frameLocator('iframe').locator('#a').click();
  const { lines, input } = await running;
  assert.deepEqual(lines, ['false', 'true']);
  assert.ok(input[0].at > 0);
  assert.equal(await page.evaluate('window.remaining'), 0);
});

test('aborting removes the frame', async () => {
  await assert.rejects(run('setInterval(() => {}, 10)', {}, 100), /timed out/);
  assert.equal(await page.locator('iframe').count(), 0);
});
