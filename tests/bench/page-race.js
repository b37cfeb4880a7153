import assert from 'node:assert/strict';
import { predict } from 'shadowloop';
import { race } from './harness.js';
import { happyDom, jsdom } from './peers.js';

const shadow = async (source) => (await predict(source, { kind: 'html' })).lines;

/** Races both DOM libraries on a page that must print `expected`. */
export function raceOnPage(title, pageFor, expected, target) {
  const checked = (run) => async (n) => assert.deepEqual(await run(pageFor(n), expected.at(-1)), expected);
  return race(title, checked(shadow), {
    jsdom: { run: checked(jsdom), target },
    'happy-dom': { run: checked(happyDom), target },
  });
}
