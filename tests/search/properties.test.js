import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, explore, predict } from 'shadowloop';
import { programs } from './programs.js';

const BROWSERS = ['chromium', 'firefox', 'webkit'];
const forAll = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 5, numRuns });
const keys = ({ orders }) => orders.map(({ lines }) => lines.join()).sort();

async function exploreWhole(source, options) {
  const exploration = await explore(source, options);
  assert.ok(exploration.complete, exploration.notes.join(' '));
  return exploration;
}

test('the reduced search finds exactly the orders of the plain one', () =>
  forAll(
    90,
    programs(['timeout', 'paint', 'then', 'port', 'frame', 'fetch'], 4),
    fc.constantFrom(...BROWSERS),
    async (source, profile) => {
      const plain = await exploreWhole(source, { profile, reductions: false });
      assert.deepEqual(keys(await exploreWhole(source, { profile })), keys(plain));
    },
  ));

const OTHER_REDUCTIONS = {
  'skipped ticks': [['interval', 'timeout', 'frame'], 3, 'chromium'],
  "a read's inner trips": [['read', 'timeout', 'immediate'], 2, 'node'],
  'silent tasks under the standard': [['fetch', 'timeout', 'port'], 3, 'spec'],
};
for (const [name, [kinds, size, profile]] of Object.entries(OTHER_REDUCTIONS))
  test(`leaving out ${name} loses no order`, () =>
    forAll(15, programs(kinds, size), async (source) => {
      const plain = await exploreWhole(source, { profile, reductions: false });
      assert.deepEqual(keys(await exploreWhole(source, { profile })), keys(plain));
    }));

function* placements(count, choices, from = 1) {
  yield [];
  for (let choice = from; count > 0 && choice <= choices; choice++)
    for (const rest of placements(count - 1, choices, choice)) yield [choice, ...rest];
}

// This oracle shares nothing with the search: it writes schedules blindly, and replays them.
test('every order that blind stalls bring about is found, at no more stall', () =>
  forAll(
    25,
    programs(['timeout', 'timeout', 'then', 'port'], 4),
    fc.constantFrom(...BROWSERS),
    async (source, profile) => {
      const [UNIT_MS, UNITS] = [1.3, 3];
      const { orders } = await exploreWhole(source, { profile, stallMs: UNIT_MS * UNITS });
      const leastStall = new Map(orders.map(({ lines, stallMs }) => [lines.join(), stallMs]));
      for (const placement of placements(UNITS, 16)) {
        const answers = [...new Set(placement)].map(
          (choice) => `-${choice}.${Math.round(placement.filter((c) => c === choice).length * UNIT_MS * 1e6)}`,
        );
        const { lines } = await predict(source, { profile, schedule: `s1${answers.join('')}` });
        assert.ok(leastStall.get(lines.join()) <= placement.length * UNIT_MS, `${lines} by s1${answers.join('')}`);
      }
    },
  ));

test("each engine's orders lie within those of the standard", () =>
  // One message for each port: the order among several ports is a departure that every profile lists.
  forAll(60, programs(['timeout', 'then', 'frame', 'response'], 4), async (source) => {
    const allowed = keys(await exploreWhole(source, { profile: 'spec' }));
    for (const profile of BROWSERS)
      for (const order of keys(await exploreWhole(source, { profile })))
        assert.ok(allowed.includes(order), `${order} in ${profile}`);
  }));

test('check accepts what explore finds, and refuses what it cannot find at any stall', () =>
  forAll(
    60,
    programs(['timeout', 'then', 'port', 'fetch'], 4),
    fc.constantFrom(...BROWSERS),
    fc.nat(),
    async (source, profile, swap) => {
      const exploration = await exploreWhole(source, { profile, stallMs: 1000 });
      const { lines, stallMs } = exploration.orders.at(-1);
      const accepted = await check(source, lines, { profile });
      assert.equal(accepted.verdict, exploration.orders.length > 1 ? 'race' : 'match');
      assert.ok(Math.abs(accepted.stallMs - stallMs) < 0.01, `${accepted.stallMs} against ${stallMs}`);
      assert.deepEqual((await predict(source, { profile, schedule: accepted.schedule })).lines, lines);

      const at = swap % (lines.length - 1);
      const swapped = lines.with(at, lines[at + 1]).with(at + 1, lines[at]);
      const { verdict } = await check(source, swapped, { profile });
      assert.equal(verdict === 'mismatch', !keys(exploration).includes(swapped.join()));
      assert.notEqual(verdict, 'undecided');
    },
  ));
