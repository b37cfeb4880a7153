// The same input gives the same result, and the same trace byte for byte, in Node and in each browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import * as library from 'shadowloop';
import { launchChromium } from '../../src/native/chromium.ts';
import { launchFirefox } from '../../src/native/firefox.ts';
import { findProgram } from '../../src/native/programs.ts';
import { launchWebKit } from '../../src/native/webkit.ts';
import { fingerprints, INPUTS } from './same-inputs.js';

const expected = await fingerprints(library, INPUTS);

function assertSame(actual) {
  const differing = INPUTS.flatMap(({ name }, i) =>
    actual[i] === expected[i] ? [] : [[name, actual[i], expected[i]]],
  );
  assert.ok(differing.length === 0, differing.map((texts) => texts.join('\n  ')).join('\n'));
}

test('in Node, under another time zone and locale', () => {
  const code = `import * as library from 'shadowloop';
    import { fingerprints, INPUTS } from './tests/engines/same-inputs.js';
    console.log(JSON.stringify(await fingerprints(library, INPUTS)));`;
  const env = { ...process.env, TZ: 'Asia/Kathmandu', LC_ALL: 'tr_TR.UTF-8' };
  const node = process.env.SHADOWLOOP_NODE ?? process.execPath;
  assertSame(JSON.parse(execFileSync(node, ['--input-type=module', '-e', code], { env, maxBuffer: Infinity })));
});

/** A worker has the smallest stack. The server is also the browser's proxy, so no request goes anywhere else. */
async function serveWorker(t) {
  const worker = `import * as library from '/browser/index.js';
    (${fingerprints})(library, ${JSON.stringify(INPUTS)}).then(postMessage, (error) => postMessage(String(error)));`;
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    if (!/\.(js|wasm)$/.test(pathname)) return response.setHeader('content-type', 'text/html').end();
    response.setHeader('content-type', pathname.endsWith('.js') ? 'text/javascript' : 'application/wasm');
    response.end(pathname === '/worker.js' ? worker : await readFile(`dist${pathname}`).catch(() => ''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

for (const [engine, launch] of Object.entries({
  chromium: launchChromium,
  firefox: launchFirefox,
  webkit: launchWebKit,
}))
  test(`in a worker of ${engine}`, async (t) => {
    const port = await serveWorker(t);
    const driver = await launch(findProgram(engine), port);
    t.after(() => driver.close());
    await driver.goto(`http://127.0.0.1:${port}/`);
    const actual = await driver.evaluate(`new Promise((resolve, reject) => {
      Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage: ({ data }) => resolve(data), onerror: reject });
    })`);
    assert.ok(Array.isArray(actual), actual);
    assertSame(actual);
  });
