// The engine's short cuts must be invisible: each scenario prints what the host's own engine prints for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { predict } from 'shadowloop';

const SCENARIOS = {
  'then with a replaced species': `class Other extends Promise {}
    const usual = Promise.resolve().then();
    Object.defineProperty(Promise, Symbol.species, { get: () => (console.log('asked'), Other) });
    console.log(usual instanceof Other, Promise.resolve().then() instanceof Other);`,
  'then whose handler throws, or returns a thenable or its own promise': `
    const own = Promise.resolve().then(() => own);
    own.catch((error) => console.log(error.name));
    Promise.resolve().then(() => ({ then: (resolve) => resolve('thenable') })).then(console.log);
    Promise.resolve().then(() => { throw 'thrown'; }).then().catch(console.log);
    Promise.resolve().then(() => ({ get then() { throw 'getter'; } })).catch(console.log);`,
  'globals that are deleted, moved and turned into accessors': `const read = () => typeof moved === 'undefined' ? 'gone' : moved;
    for (let i = 0; i < 200; i++) globalThis['filler' + i] = i;
    globalThis.moved = 1; console.log(read(), read());
    for (let i = 0; i < 200; i++) delete globalThis['filler' + i];
    console.log(read());
    Object.defineProperty(globalThis, 'moved', { value: 1, writable: false, configurable: true }); moved = 2; console.log(read());
    Object.defineProperty(globalThis, 'moved', { get: () => 3 }); console.log(read());
    delete globalThis.moved; console.log(read());`,
  "functions' own properties": `const first = (a, b) => {}, second = function (a) {};
    delete first.name;
    for (const each of [first, second, async (a) => {}, function* named() {}, () => {}])
      console.log(each.name, each.length, Object.hasOwn(each, 'name'), Object.hasOwn(each, 'prototype'));`,
};

for (const [name, source] of Object.entries(SCENARIOS))
  test(name, async () => {
    const lines = [];
    runInNewContext(source, { console: { log: (...values) => lines.push(values.join(' ')) } });
    await new Promise(setImmediate);
    assert.ok(lines.length > 1);
    assert.deepEqual((await predict(source)).lines, lines);
  });

test('a later script can hide a property of the global object', async () => {
  const page = `<script>globalThis.a = 1; const read = () => console.log(a); read(); read();</script>
    <script>let a = 2; read();</script>`;
  assert.deepEqual((await predict(page, { kind: 'html' })).lines, ['1', '1', '2']);
});
