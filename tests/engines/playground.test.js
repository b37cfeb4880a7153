// The playground's main path in Firefox and WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../../src/native/firefox.ts';
import { findProgram } from '../../src/native/programs.ts';
import { launchWebKit } from '../../src/native/webkit.ts';
import { fragmentFor, servePlayground } from '../tools/playground.js';

const source = `setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('then'));
console.log('script');
setTimeout(() => { throw new Error('which WebKit withholds'); });`;

/** Runs in the page. */
async function mainPath() {
  async function find(selector) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
      const found = document.querySelector(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`No ${selector} in: ${document.body.innerText}`);
  }
  const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
  const click = async (selector) => (await find(selector)).click();

  await click('.primary');
  const seen = {
    verdict: (await find('[data-name="verdict"] strong')).textContent,
    real: texts('tr:not(.error) .real samp'),
  };
  seen.profile = document.querySelector('.pane-head select').value;
  await click('tbody tr:nth-child(2) .predicted button');
  await find('.running-line');
  seen.stepped = texts('.console samp');
  await click('.transport .icon-button:last-child');
  await click('[data-view="timeline"]');
  await find('.bar.microtask');
  await click('[data-view="orders"]');
  seen.orders = (await find('[data-name="orders"] strong')).textContent;
  await click('.masthead .button.quiet');
  seen.hasLink = /#v1\./.test((await find('.copyable input')).value);
  return seen;
}

for (const [engine, launch] of Object.entries({ firefox: launchFirefox, webkit: launchWebKit })) {
  test(`in ${engine}, a link opens on that profile, matches, steps, explores and shares`, async (t) => {
    const site = await servePlayground();
    t.after(site.close);
    const driver = await launch(findProgram(engine), site.port);
    t.after(() => driver.close());
    await driver.goto(`${site.address}?lang=en${fragmentFor({ source })}`);
    assert.deepEqual(await driver.evaluate(`(${mainPath})()`), {
      profile: engine,
      verdict: 'Match',
      real: ['script', 'then', 'timer'],
      stepped: ['script', 'then'],
      orders: 'Only one order',
      hasLink: true,
    });
  });
}
