import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openNative } from '#native';
import { testLeftovers } from './leftovers-suite.js';

const session = await openNative('node');

test('a script is CommonJS and a module is an ES module', async () => {
  const source = 'process.nextTick(() => console.log("tick")); queueMicrotask(() => console.log("microtask"))';
  assert.deepEqual((await session.run(source)).lines, ['tick', 'microtask']);
  assert.deepEqual((await session.run(source, { kind: 'module' })).lines, ['microtask', 'tick']);
});

test('an uncaught error ends the process, after its exit handlers', async () => {
  const { lines, errors } = await session.run(`process.on('exit', (code) => console.log('exit', code));
    setTimeout(() => console.log('never'));
    throw new Error('stop');`);
  assert.deepEqual(lines, ['exit 1']);
  assert.deepEqual(errors, [
    { kind: 'exception', message: 'Error: stop', position: { line: 3, column: 11 }, afterLines: 0 },
  ]);
});

test('fetch is answered from the routes', async () => {
  const source = 'fetch("https://api.test/a").then((response) => response.json()).then(console.log)';
  assert.deepEqual((await session.run(source, { routes: { 'https://api.test/a': { body: [1] } } })).lines, ['[ 1 ]']);
});

test('a process that does not end is stopped and keeps its lines', async () => {
  const { status, lines } = await session.run('console.log("in"); for (;;);', { limits: { horizonMs: 1500 } });
  assert.deepEqual([status, lines], ['horizon', ['in']]);
});

test('a missing program and a profile with no engine are named', async () => {
  await assert.rejects(openNative('firefox', { executable: './no-such-browser' }), /no program at \.\/no-such-browser/);
  await assert.rejects(openNative('spec'), /No real engine runs the profile "spec"/);
});

testLeftovers('node');
