// Importing this starts the playground and a browser, for the tests of one file.
import assert from 'node:assert/strict';
import { after, test as plainTest } from 'node:test';
import { launchPlayground } from './playground.js';

export const site = await launchPlayground();
after(site.close);

/** Gives the test a first visit, and fails it if the page threw or asked for anything from elsewhere. */
export const test = (title, body, settings) =>
  plainTest(title, async () => {
    const page = await site.visit(settings);
    try {
      await body(page);
      assert.deepEqual([page.faults, site.strayRequests.splice(0)], [[], []]);
    } finally {
      await page.context().close();
    }
  });
