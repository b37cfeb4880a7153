// TypeScript, JSX and npm packages in the playground.
import assert from 'node:assert/strict';
import { test } from '../tools/page-test.js';
import { openExample, predicted, runForReal, write } from '../tools/playground.js';

test('TypeScript runs as it is', async (page) => {
  await write(
    page,
    `enum Step { First }\nconst name = <T,>(value: T): T => value;\nconsole.log(name<string>(Step[0]));`,
  );
  assert.deepEqual(await predicted(page), ['First']);
});

for (const [id, count] of [
  ['vue-next-tick', 4],
  ['react-effects', 5],
  ['rxjs-schedulers', 4],
]) {
  test(`${id} runs in the shadow and in the frame`, async (page) => {
    await openExample(page, id);
    assert.equal((await predicted(page)).length, count);
    assert.equal(await runForReal(page), 'Match');
  });
}
