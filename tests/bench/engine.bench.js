// The interpreter, against the host's own engine on the same text.
import assert from 'node:assert/strict';
import { predict } from 'shadowloop';
import { race } from './harness.js';
import { SORT } from './sized-scenarios.js';

const shadow = async (source) => (await predict(source)).lines[0];
const host = (source) => new Promise((log) => new Function('console', source)({ log }));

async function against(title, sourceFor, target) {
  const checked = (run) => async (n) => assert.equal(await run(`const run = ${n}; ${sourceFor}`), 'end');
  await race(title, checked(shadow), { Node: { run: checked(host), target } });
}

await against(
  'A million awaits',
  `(async () => { for (let i = 0; i < 1e6; i++) await i; console.log('end'); })();`,
  1 / 6,
);
await against(
  'A million queueMicrotask callbacks',
  `let n = 0; for (let i = 0; i < 1e6; i++) queueMicrotask(() => ++n === 1e6 && console.log('end'));`,
  1,
);
await against('Making and sorting five million numbers', SORT, 1 / 3);
