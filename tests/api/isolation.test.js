import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { explore, predict } from 'shadowloop';
import { withMachine } from '../../src/api/machine.ts';
import { settingsOf } from '../../src/api/settings.ts';

const folder = new URL('../cases/', import.meta.url);
const cases = readdirSync(folder)
  .filter((name) => /^(?!node-).*\.(js|html)$/.test(name))
  .filter((_, index) => index % 4 === 0)
  .map((name) => [readFileSync(new URL(name, folder), 'utf8'), { kind: name.endsWith('.html') ? 'html' : 'script' }]);
const BAD = [
  'function f() { f() } f()',
  'for (const a = [];;) a.push({})',
  'new Worker("w")',
  'let let',
  'for (;;) queueMicrotask(Date)',
];

test('a run changes nothing that the snapshot leaves out', async () => {
  const STACK_END = 4 << 20;
  const constants = ({ bytes, exports }) => bytes.slice(STACK_END, exports.stateStart());
  const before = await withMachine(constants);
  assert.ok(before.length > 50_000);
  for (const [source, options] of cases)
    await withMachine((machine) => machine.run(source, options, settingsOf(options), []));
  assert.deepEqual(await withMachine(constants), before);
});

test('overlapping calls, with bad ones among them, give the results of calls in turn', async () => {
  const inTurn = [];
  for (const [source, options] of cases) inTurn.push(await predict(source, options));
  const overlapping = await Promise.all(
    cases.map(async ([source, options], index) => {
      const bad = predict(BAD[index % BAD.length], { limits: { memoryBytes: 4 << 20 } });
      const search = explore('setTimeout(console.log, 2, 1); setTimeout(console.log, 1, 2)');
      const [result] = await Promise.all([predict(source, options), bad, search]);
      return result;
    }),
  );
  for (const [index, { trace, ...rest }] of overlapping.entries()) {
    const { trace: earlierTrace, ...earlier } = inTurn[index];
    assert.deepEqual([rest, trace.bytes], [earlier, earlierTrace.bytes]);
  }
});

test("a scenario leaves nothing for the next, and cannot reach the host's globals", async () => {
  globalThis.hostSecret = 1;
  await predict('globalThis.left = 1; Array.prototype.map = null; localStorage.left = 1; document.body.append("left")');
  const { lines } = await predict(
    'console.log(typeof left, typeof [].map, localStorage.length, document.body.children.length, Function("return typeof hostSecret")())',
  );
  assert.deepEqual(lines, ['undefined function 0 1 undefined']);
});

test("a scenario cannot reach the host's files, environment or network", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'test-'));
  const [secret, written] = ['secret.js', 'written'].map((name) => join(folder, name));
  writeFileSync(secret, 'console.log("HOST SECRET")');
  process.env.TEST_SECRET = 'HOST SECRET';
  let connections = 0;
  const server = createServer((_, response) => response.end('console.log("HOST SECRET")'));
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.close(), rmSync(folder, { recursive: true })));
  const { port } = server.address();
  const [url, path, fileUrl] = [`http://127.0.0.1:${port}/a.js`, secret, pathToFileURL(secret)].map((text) =>
    JSON.stringify(text),
  );

  const anywhere = [url, fileUrl].flatMap((address) => [
    `fetch(${address}).then((response) => response.text()).then(console.log)`,
    `import(${address})`,
  ]);
  const attempts = {
    chromium: [
      ...anywhere,
      `const xhr = new XMLHttpRequest(); xhr.open('GET', ${url}); xhr.onload = () => console.log(xhr.response); xhr.send()`,
      `document.body.append(Object.assign(document.createElement('script'), { src: ${url} }))`,
      `new Image().src = ${url}`,
      `new WebSocket('ws://127.0.0.1:${port}')`,
      'console.log(fetch.constructor("return process")().env)',
    ],
    node: [
      ...anywhere,
      `console.log(require('fs').readFileSync(${path}, 'utf8'))`,
      `require('fs').writeFileSync(${JSON.stringify(written)}, 'x')`,
      `require('fs').unlinkSync(${path})`,
      `require(${path})`,
      `require('http').get(${url})`,
      `require('net').connect(${port}, '127.0.0.1')`,
      `console.log(String(require('child_process').execFileSync('cat', [${path}])))`,
      'console.log(process.env.TEST_SECRET, require.constructor("return process")().env.TEST_SECRET)',
    ],
  };
  for (const [profile, sources] of Object.entries(attempts)) {
    for (const source of sources) {
      const { lines, errors } = await predict(source, { profile });
      assert.ok(
        errors.every(({ kind }) => kind !== 'syntax'),
        source,
      );
      assert.doesNotMatch(JSON.stringify([lines, errors]), /HOST SECRET/, source);
    }
  }
  await fetch(JSON.parse(url)); // comes after any connection that a scenario began
  assert.deepEqual([connections, readdirSync(folder)], [1, ['secret.js']]);
});

test('a result stays valid after later calls, even one that grows the memory', async () => {
  const source = 'setTimeout(() => console.log("é")); Promise.reject(new Error("lost"));';
  const expected = JSON.stringify(await predict(source, { detail: true }));
  const undecoded = await predict(source, { detail: true });
  await predict('console.log(new Uint8Array(2e8).fill(255).length)');
  assert.equal(JSON.stringify(undecoded), expected);
});
