// Bad input. Small budgets keep this quick; tests/bench/limits.bench.js times the default ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { predict } from 'shadowloop';
import { ENDLESS_LOOPS, ENDLESS_MICROTASKS, NESTINGS, recursion, RECURSIONS, THROUGH_C } from './runaways.js';

async function assertCut(source, limits, status, line) {
  const prediction = await predict(`console.log('before'); ${source}`, { limits });
  assert.deepEqual([prediction.status, prediction.lines[0]], [status, 'before']);
  if (line) assert.equal(prediction.cut.position.line, line);
  assert.deepEqual((await predict('setTimeout(() => console.log(2)); console.log(1);')).lines, ['1', '2']);
  return prediction;
}

test('a syntax error has its place and a code frame', async () => {
  const [error] = (await predict('let a = 1;\nlet b = (a +;\n')).errors;
  assert.deepEqual([error.kind, error.message], ['syntax', "SyntaxError: Unexpected token ';'"]);
  assert.deepEqual(error.position, { line: 2, column: 13 });
  assert.match(error.codeFrame, /let b = \(a \+;\n.*\^/);
});

for (const [name, source] of Object.entries(ENDLESS_LOOPS))
  test(`an endless loop of ${name} is a hang`, () => assertCut(source, { work: 8e6 }, 'hang'));

test('a hang points into its loop', async () => {
  await assertCut('let a = 1;\nwhile (true) {}\na++;', {}, 'hang', 2);
  await assertCut('setTimeout(() => {\nlet a = 1;\nfor (;;) a ^= 1;\n});', { work: 1e6 }, 'hang', 3);
});

for (const [name, source] of Object.entries(ENDLESS_MICROTASKS))
  test(`endless microtasks by ${name} are starvation`, () => assertCut(source, { work: 2e7 }, 'starvation'));

test('starvation points at the line that queues', () =>
  assertCut('(async () => {\nwhile (true) await null;\n})();', { work: 1e7 }, 'starvation', 2));

test('a loop with no way out is cut after a share of the work limit', async () => {
  const limits = { work: 2e7 };
  const rounds = async (loop) =>
    (await assertCut(`let done = false, n = 0; const job = {};\n${loop}`, limits, 'hang', 2)).durationMs;
  const whole = await rounds('while (!done) n ^= 1;');
  for (const loop of [
    'while (!done) {}',
    'while (job.result === undefined);',
    'for (;;) if (n) n = 0; else Math.abs(n);',
  ])
    assert.ok((await rounds(loop)) < whole / 2, loop);
});

test('a long loop that can end has the whole work limit', async () => {
  const step = 'let n = 0; const step = () => { if (++n > 4e5) throw 0; }, more = () => ++n < 4e5;';
  for (const loop of [
    'while (true) if (!more()) break;',
    'do Math.abs(n); while (more());',
    'try { for (;;) step(); } catch {}',
    '(() => { for (;;) if (!more()) return; })();',
    'outer: for (;;) for (;;) if (!more()) break outer;',
    'function* all() { for (;;) yield; } for (const _ of all()) if (!more()) break;',
  ]) {
    assert.equal((await predict(step + loop, { limits: { work: 1.2e7 } })).status, 'done', loop);
    assert.equal((await predict(step + loop, { limits: { work: 2e6 } })).status, 'hang', loop);
  }
});

// A hundredth of ten million jobs, under a hundredth of the default limit.
test('microtasks that count their way to an end have the whole work limit', async () => {
  for (const source of [
    'let n = 0; (function again() { if (++n < 1e5) queueMicrotask(again); })();',
    'let n = 1e5; (function again() { if (--n) Promise.resolve().then(again); })();',
    '(async () => { for (const item of Array(1e5)) await (async () => {})(); })();',
  ])
    assert.equal((await predict(source, { limits: { work: 1e7 } })).status, 'done', source);
  await assertCut(
    'let n = 0; (function again() { if (++n > 0) queueMicrotask(again); })();',
    { work: 1e7 },
    'starvation',
  );
});

test('an interval that is never cleared stops at the horizon, with a share of the lines', async () => {
  const { lines } = await assertCut('\nsetInterval(() => console.log(1), 0);', {}, 'horizon', 2);
  assert.ok(lines.length < 130_000, `${lines.length} lines`);
});

test('long programs that end are not cut', async () => {
  const sources = [
    'let n = 0; (function tick() { console.log(n); if (++n < 1e5) setTimeout(tick); else console.log("end"); })();',
    'const id = setInterval(() => console.log(1), 100); setTimeout(() => { clearInterval(id); console.log("end"); }, 36e5);',
    '(async () => { for (let i = 0; i < 1e6; i++) await Promise.resolve(i); console.log("end"); })();',
  ];
  for (const source of sources) {
    const { status, lines } = await predict(source);
    assert.deepEqual([status, lines.at(-1)], ['done', 'end']);
  }
});

test('a memory bomb stops at the limit', async () => {
  for (const item of ['{}', 'new Array(1e5).fill(1)', '"x".repeat(1e6)', 'new ArrayBuffer(1e9)']) {
    const { cut } = await assertCut(`const all = [];\nfor (;;) all.push(${item});`, { memoryBytes: 3e7 }, 'limit', 2);
    assert.match(cut.message, /limits\.memoryBytes/);
  }
});

test('a flood of lines stops at the limit', () => assertCut('\nfor (;;) console.log(1);', { lines: 1000 }, 'limit', 2));

test('values that are too big are RangeErrors', async () => {
  const sources = {
    'let s = "x"; for (;;) s += s;': 'Invalid string length',
    '"x".repeat(2 ** 30)': 'Invalid string length',
    'new Array(2 ** 32)': 'Invalid array length',
    '1n << 10n ** 12n': 'Maximum BigInt size exceeded',
  };
  for (const [source, message] of Object.entries(sources))
    assert.equal((await predict(source)).errors[0].message, `RangeError: ${message}`);
});

for (const [name, definition] of Object.entries(RECURSIONS)) {
  const depth = THROUGH_C.includes(name) ? 200 : 2500;
  test(`recursion through ${name} goes ${depth} deep, and a runaway can be caught`, async () => {
    assert.deepEqual((await predict(recursion(definition, depth))).lines, [`${depth} undefined`]);
    assert.match((await predict(recursion(definition, Infinity))).lines[0], /^\d+ RangeError$/);
  });
}

test('a function calls itself 10,000 deep', async () => {
  const source = 'const sum = (n) => n && n + sum(n - 1); console.log(sum(1e4));';
  assert.deepEqual((await predict(source)).lines, ['50005000']);
});

for (const [name, source] of Object.entries(NESTINGS))
  test(`endless nesting of ${name} is a RangeError`, async () => {
    assert.equal((await predict(source)).errors[0].message, 'RangeError: Maximum call stack size exceeded');
  });
