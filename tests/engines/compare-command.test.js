// `shadowloop compare`, against real Firefox and WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shadowloop } from '../cli/run.js';
import { testLeftovers } from '../native/leftovers-suite.js';

const SOURCE = `async function* delegate() { yield* [1]; }
delegate().next().then(() => console.log('yielded'));
Promise.resolve().then().then().then(() => console.log('third job'));`;

for (const [profile, lines] of [
  ['firefox', ['yielded', 'third job']],
  ['webkit', ['third job', 'yielded']],
]) {
  test(`${profile} prints what is predicted for it`, () => {
    const { status, stdout } = shadowloop(`compare --json --profile ${profile}`, SOURCE);
    const { verdict, runs } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, runs[0].lines], [0, 'match', lines]);
  });
}

test('all engines stand side by side, with their differences marked', () => {
  const { status, stdout } = shadowloop('compare --profile all', SOURCE);
  assert.equal(status, 0);
  assert.match(stdout, /^\* 1 +yielded +yielded +third job +yielded$/m);
  assert.equal(stdout.match(/^\w+ +match: /gm).length, 4);
});

test('a missing browser gets advice on how to install it', () => {
  const { status, stderr } = shadowloop('compare --profile webkit', SOURCE, { PATH: '', SHADOWLOOP_WEBKIT: '' });
  assert.notEqual(status, 0);
  assert.match(stderr, /apt install webkit2gtk-driver/);
});

testLeftovers('firefox');
testLeftovers('webkit');
