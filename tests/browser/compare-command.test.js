// `shadowloop compare`, against real Chromium.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shadowloop } from '../cli/run.js';
import { testLeftovers } from '../native/leftovers-suite.js';

test('a match, in columns that wide characters do not shift', () => {
  const source = `setTimeout(() => console.log('a timer, late', Math.random() < 2)); console.log('你好')`;
  const { status, stdout } = shadowloop('compare --runs 2', source);
  assert.equal(status, 0);
  assert.match(stdout, /\n {2}1 {2}你好 {16}你好\n {2}2 {2}a timer, late true {2}a timer, late true\n/);
  assert.match(stdout, /match: 2 of 2 real runs/);
});

test('random numbers, times and error wording still match', () => {
  const source = `const start = Date.now(); console.log(Math.random());
    setTimeout(() => { console.log(Date.now() - start, 'ms'); (1).toFixed(200); }, 30)`;
  const { verdict, runs } = JSON.parse(shadowloop('compare --json', source).stdout);
  assert.deepEqual([verdict, runs[0].rows[0].state, runs[0].rows[2].state], ['match', 'excused', 'excused']);
});

test('a real difference is marked, and exits with 1', () => {
  const { status, stdout } = shadowloop('compare', 'console.log(1); console.log(new Error().stack)');
  assert.equal(status, 1);
  assert.match(stdout, /\n> 2 [^]*mismatch: the first difference is in row 2/);
});

testLeftovers('chromium');
