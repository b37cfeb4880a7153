// Scenarios that fight the model end with a status, or run as they really would. limits.test.js has the plain runaways.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { detectKind, predict } from 'shadowloop';

const limits = { work: 3e6, memoryBytes: 1e8, lines: 1000 };

const STATUSES = {
  'a flood of errors': ['setInterval(() => { throw 1; });', /horizon/],
  'rejections that cause rejections': [
    'onunhandledrejection = () => void Promise.reject(); Promise.reject();',
    /horizon/,
  ],
  'a huge string': ['"a".padEnd(1e9);', /limit/],
  'a huge array': ['new Array(1e9).fill(0);', /hang/],
  'a selector that backtracks': [
    'document.body.innerHTML = "<div>".repeat(100); document.querySelector("p" + " div".repeat(10));',
    /hang/,
  ],
  'a tree that is moved for each new root': [
    'for (let root = new Text(); ; root = root.parentNode) document.createElement("p").append(root);',
    /hang/,
  ],
  'an element with a great many attributes': [
    'document.body.innerHTML = `<p ${Array.from({ length: 1e4 }, (_, i) => "a" + i).join(" ")}>`;',
    /hang/,
  ],
  'a selector with thousands of parts': ['document.querySelector("p ".repeat(5000));', /unsupported/],
  'a great many declarations': [Array.from({ length: 3e5 }, (_, i) => `let a${i};`).join(''), /hang/],
  'a long text for Intl.Segmenter': ['new Intl.Segmenter().segment("a".repeat(1e5));', /unsupported/],
  'dates that are formatted for ever': ['for (;;) new Date().toLocaleString();', /hang/],
};

for (const [name, [source, status]] of Object.entries(STATUSES))
  test(`the run is cut for ${name}`, async () => assert.match((await predict(source, { limits })).status, status));

const DOUBLING = [
  ['function f() { setTimeout(f); setTimeout(f); } f();', 'chromium'],
  ['onmessage = () => { postMessage(1); postMessage(1); }; postMessage(1);', 'chromium'],
  ['function f() { setImmediate(f); setImmediate(f); } f();', 'node'],
];

for (const [source, profile] of DOUBLING)
  test(`work that doubles is a limit, and no mere repetition: ${source}`, async () => {
    const { status, cut } = await predict(source, { profile, limits: { work: 1e8 } });
    assert.equal(status, 'limit');
    assert.match(cut.message, /pile up/);
  });

test('a clock beside many timers that wait is no pile', async () => {
  const source = 'for (let i = 0; i < 6e4; i++) setTimeout(Date, 1e9); setInterval(Date, 1);';
  assert.equal((await predict(source, { limits: { work: 3e7 } })).status, 'horizon');
});

test('a flood of long lines is cut, and all that it printed can be read', async () => {
  const { status, lines } = await predict('const line = "x".repeat(1e5); for (;;) console.log(line);');
  assert.deepEqual([status, lines.length], ['limit', 1000]);
});

test("a text that is too long for the host's libraries is a limit", async () => {
  for (const source of ['btoa("a".repeat(34e6))', 'new TextDecoder("utf-16le").decode(new Uint8Array(34e6))'])
    assert.match((await predict(source)).cut.message, /more than 32 MB of text in one call/);
});

test('a source that is too long is refused', () => assert.rejects(predict(' '.repeat(34e6)), /longer than/));

async function assertPrints(source, lines, options) {
  const prediction = await predict(source, options);
  assert.deepEqual([prediction.status, prediction.errors, prediction.lines], ['done', [], lines]);
}

test('100,000 nested elements can be parsed', () =>
  assertPrints(`${'<div>'.repeat(1e5)}<script>console.log(1)</script>`, ['1'], { kind: 'html' }));

test('a page may begin with megabytes of white space', () =>
  assertPrints(`${' '.repeat(9e6)}<script>console.log(1)</script>`, ['1'], { kind: 'html' }));

test('a script cannot declare window, top, document or location', async () => {
  for (const name of ['window', 'top', 'document', 'location']) {
    const { lines, errors } = await predict(`console.log(1); let ${name} = 1;`);
    assert.deepEqual([lines, errors[0].message], [[], `SyntaxError: Identifier '${name}' has already been declared`]);
  }
  await assertPrints('let parent = 1; var top = 2; { let top = 3; console.log(parent, top, delete window.top); }', [
    '1 3 false',
  ]);
  await assertPrints('let top = 1; console.log(top);', ['1'], { kind: 'module' });
});

test('the console and the loop work when every built-in method is gone', () =>
  assertPrints(
    `const later = setTimeout, owners = [Array, String, Function, Map, Set, Promise, RegExp, Object].map((C) => C.prototype);
    const keys = owners.map((owner) => Reflect.ownKeys(owner).filter((key) => key !== 'constructor'));
    for (let i = 0; i < owners.length; i++) for (let k = 0; k < keys[i].length; k++) delete owners[i][keys[i][k]];
    later(() => console.log('timer', 1));
    (async () => console.log(await 'job', [1, 'a'], { b: null }))();`,
    ["job [ 1, 'a' ] { b: null }", 'timer 1'],
  ));

test("a template literal does not call the scenario's own concat", () =>
  assertPrints('String.prototype.concat = () => "mine"; console.log(`a${1}`, "a".concat(1));', ['a1 mine']));

test('half of a surrogate pair is printed as it is', () =>
  assertPrints('console.log("😀"[1], "\\uFFFD😀"); console.log("😀"[0]);', ['\ude00 \uFFFD😀', '\ud83d']));

test('cyclic and throwing objects can be printed', () =>
  assertPrints(
    'const a = {}; a.a = a; console.log(a, new Proxy({}, { ownKeys() { throw 1; } }), { get x() { throw 1; } });',
    ['{ a: [Circular] } Object {...} { x: [Getter] }'],
  ));

const USES_LAZY_APIS = `console.log(structuredClone([1]), String(new URLSearchParams({ a: 1 })), (1234).toLocaleString());
  new Response('a').body.getReader().read().then(({ done }) => console.log(done));`;

for (const change of [
  'class Promise {} class Map {} const Symbol = 1;',
  'function Promise() {}',
  'Object.prototype.a = 1;',
])
  test(`APIs that load late work after: ${change}`, () =>
    assertPrints(change + USES_LAZY_APIS, ['[ 1 ] a=1 1,234', 'false']));

test("Node's modules keep the real Promise", () =>
  assertPrints('globalThis.Promise = null; require("timers/promises").setTimeout(1, "a").then(console.log);', ['a'], {
    profile: 'node',
  }));

test('a WeakRef keeps its target', () =>
  assertPrints('const weak = new WeakRef({}); console.log(weak.deref(), weak.constructor === WeakRef);', ['{} true']));

test('a top-level await that could be read as a call makes a module', async () => {
  for (const source of ['await (async () => {})();', 'await [1];']) assert.equal(await detectKind(source), 'module');
  for (const source of ['async () => await (1);', 'function await() {} await (1);', 'a.await(1); "await (";'])
    assert.equal(await detectKind(source), 'script');
});

test('a page that is pasted with no-break spaces runs as it was meant', () =>
  assertPrints(
    '<div id="a" title="b">c d</div><script>console.log(a.title, a.textContent.charCodeAt(1))</script>'.replaceAll(
      ' ',
      '\u00A0',
    ),
    ['b 160'],
    { kind: 'html' },
  ));
