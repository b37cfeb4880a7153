// Schedules as release 0.1.0 wrote them, with the order that each replayed there. Never regenerate the file:
// a failure means that a change has renumbered the choices, and so has broken what users stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { predict } from 'shadowloop';

const scenarios = JSON.parse(readFileSync(new URL('stored-schedules.json', import.meta.url), 'utf8'));

for (const { name, source, runs } of scenarios) {
  test(`stored schedules replay ${name}`, async () => {
    for (const run of runs) {
      const [, profile, schedule, order] = /^(\w+) (\S+): (.*)$/.exec(run);
      const { lines } = await predict(source, { profile, schedule });
      assert.equal(lines.join(', '), order, `${profile} ${schedule}`);
    }
  });
}
