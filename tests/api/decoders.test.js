// Whatever reads a stored or passed-on format gives a sound result or an OptionsError, and nothing else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explore, LazyTrace, predict } from 'shadowloop';
import { formatSchedule, parseSchedule } from '../../src/api/schedule.ts';

const holds = (property, numRuns) => fc.assert(property, { seed: 1, numRuns: numRuns * (process.env.TIMES ?? 1) });
const refused = (error) => assert.equal(error.name, 'OptionsError', error.stack);
const pieces = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 24 }).map((all) => all.join(''));

const BUSY = `setTimeout(() => console.log('timer'), 3); requestAnimationFrame(() => console.log('frame'));
  clearTimeout(setTimeout(Date)); requestIdleCallback(() => { throw 1; }); onmessage = () => console.log('message');
  for (let i = 1; i < 1e8; i++); postMessage(1); fetch('/').then(async () => console.log(await 'fetched'));`;

const answer = fc.oneof(fc.nat(3), fc.nat(5e7), fc.maxSafeNat());
const answers = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 1, max: 40 }), answer), { selector: ([choice]) => choice })
  .map((pairs) => pairs.sort(([a], [b]) => a - b).flat());
const schedule = fc.record({ answers, shortcuts: fc.nat(15), seed: fc.nat() }, { requiredKeys: ['answers'] });

function assertSound(events) {
  const queued = new Set();
  let last = 0;
  for (const { type, time, work } of events) {
    assert.ok(time >= last && time < 1e11, `${type} at ${time}, after ${last}`);
    last = time;
    if (type === 'queued') queued.add(work);
    if (type === 'started' || type === 'cancelled') assert.ok(queued.delete(work), `${work.kind} was ${type} unqueued`);
  }
}

test('a schedule reads back as it was written', () =>
  holds(
    fc.property(schedule, (given) => {
      const { seed, shortcuts = 0, answers } = parseSchedule(formatSchedule(given));
      assert.deepEqual({ seed, shortcuts, answers }, { seed: undefined, shortcuts: 0, ...given });
    }),
    500,
  ));

test('any well-formed schedule is a run with every line, and a sound trace', () =>
  holds(
    fc.asyncProperty(schedule, fc.constantFrom('chromium', 'firefox', 'spec'), async (given, profile) => {
      const options = { profile, schedule: formatSchedule(given), limits: { horizonMs: 1e11 } };
      const { status, lines, trace } = await predict(BUSY, options);
      assert.deepEqual([status, lines.sort()], ['done', ['fetched', 'frame', 'message', 'timer']]);
      assertSound(trace.events);
    }),
    500,
  ));

test('a computation that a schedule shortens moves the later times of the trace', async () => {
  const source = `setTimeout(() => console.log('early'), 12); for (let i = 1; i < 1e8; i++);
    console.log('computed'); setTimeout(() => console.log('late'), 1);`;
  const { schedule } = (await explore(source)).orders.find(({ lines }) => lines[1] === 'late');
  const { events } = (await predict(source, { schedule })).trace;
  assertSound(events);
  assert.ok(events.findLast(({ type }) => type === 'logged').time < 13);
});

test('any text is a schedule or is refused', () =>
  holds(
    fc.asyncProperty(
      fc.constantFrom('s1', 's2', 's', ''),
      pieces('-', '.', '-0.', '-3.', '0', '1', '99999999', 'unpainted', 'e', ' ', '\n', '٣'),
      (start, rest) =>
        predict('setTimeout(console.log, 0, 1)', { schedule: start + rest }).then(
          ({ status }) => assert.match(status, /done|horizon/),
          refused,
        ),
    ),
    1000,
  ));

test('any comment is a directive or is refused', () =>
  holds(
    fc.asyncProperty(
      pieces(
        '{',
        '}',
        '[',
        ']',
        ':',
        ',',
        '"input":',
        '"routes":',
        '"/":',
        '"at":',
        '"__proto__":',
        '1',
        'null',
        '"',
        '\\',
        '*/',
        '\n',
      ),
      (text) => predict(`/* shadowloop {${text}} */`).then(() => {}, refused),
    ),
    1000,
  ));

test('a trace that is cut short or changed is read or refused', async () => {
  const { bytes } = (await predict(BUSY.replace('1e8', '3'), { detail: true })).trace;
  const place = fc.nat(bytes.length - 1);
  holds(
    fc.property(fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 }), fc.option(place), (changes, end) => {
      const changed = bytes.slice(0, end ?? undefined);
      for (const [at, byte] of changes) changed[at] = byte;
      try {
        JSON.stringify(new LazyTrace(changed));
      } catch (error) {
        refused(error);
      }
    }),
    2000,
  );
});

test('any markup gives steps that the module can take, whatever its scripts do to the page', () => {
  const tags = 'a b p table tr td select option template svg math foreignObject form frameset body html head title';
  const parts = [
    ...tags.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    ...['x', ' ', '\0', '\uFDD0', '\ud800', '😀', '&amp', '<', '<!--', '-->', '<!doctype html>', '<p id="', '">'],
  ];
  const script = (code) => `<script>${code}</script>`;
  const quoted = pieces(...parts).map((text) => JSON.stringify(text).replaceAll('<', '\\x3c'));
  const chunk = fc.oneof(
    pieces(...parts),
    quoted.map((text) => script(`document.write(${text})`)),
    quoted.map((text) => script(`document.currentScript.parentNode.innerHTML = ${text}`)),
    fc.constant(script('document.currentScript.parentNode.remove()')),
  );
  return holds(
    fc.asyncProperty(fc.array(chunk), async (chunks) => {
      const { status, cut } = await predict(chunks.join(''), { kind: 'html' });
      if (status !== 'done') assert.match(cut.message, /scripts in SVG|document\.write/);
    }),
    400,
  );
});

test('the start of a trace gives the start of its events, wherever it is cut', async () => {
  const { bytes, events } = (await predict(BUSY)).trace;
  let count = 0;
  for (let length = 0; length <= bytes.length; length++) {
    const start = LazyTrace.eventsOfStart(bytes.subarray(0, length));
    assert.ok(start.length >= count);
    assert.deepEqual(start, events.slice(0, (count = start.length)));
  }
  assert.equal(count, events.length);
});
