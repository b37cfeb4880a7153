// Serves the built playground as a plain static host would, from a sub-path, and opens it in Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { findProgram } from '../../src/native/programs.ts';

const FOLDER = '/some/sub-path/';

/** Also answers as a proxy does, which is how the drivers of Firefox and WebKit are set up. */
export async function servePlayground() {
  const files = sirv('dist/web', { dev: true });
  const strayRequests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (!pathname.startsWith(FOLDER)) {
      strayRequests.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = pathname.slice(FOLDER.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return { port, address: `http://127.0.0.1:${port}${FOLDER}`, strayRequests, close };
}

/** Written apart from the page's own encoder, so that it holds the format still. */
export const fragmentFor = (content) => `#v1.${deflateSync(JSON.stringify(content)).toString('base64url')}`;

export async function launchPlayground() {
  const site = await servePlayground();
  const browser = await chromium.launch({ executablePath: findProgram('chromium') });

  /** A first visit. `page.faults` gathers the playground's own exceptions, and requests to anywhere else. */
  async function visit({ path = '', before, ...settings } = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: 'en-US', ...settings });
    const page = await context.newPage();
    page.faults = [];
    page.on('pageerror', (error) => error.stack?.includes(site.address) && page.faults.push(error.stack));
    page.on('requestfinished', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.address)) page.faults.push(request.url());
    });
    if (before) await page.addInitScript(before);
    await page.goto(site.address + path);
    await settled(page);
    return page;
  }
  return { ...site, visit, close: () => browser.close().finally(site.close) };
}

export const settled = (page) => page.locator('.panel[aria-busy="false"]').waitFor();
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const predicted = (page) => texts(page, '.lines .predicted samp');
export const real = (page) => texts(page, '.lines .real samp');
export const code = async (page) => (await texts(page, '.cm-line')).join('\n');

/** Replaces the code, and does not wait for its prediction. */
export async function paste(page, source) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export async function write(page, source) {
  await paste(page, source);
  await settled(page);
}

export async function openExample(page, id) {
  await page.locator('.masthead .icon-book').click();
  await page.locator(`[data-example="${id}"]`).click();
  await settled(page);
}

export const verdict = (page) => page.locator('[data-name="verdict"] strong').first().textContent();

export async function runForReal(page) {
  await button(page, 'Run in this browser').click();
  return verdict(page);
}

export async function show(page, view) {
  await page.locator(`[data-view="${view}"]`).click();
  await page.locator(`.view.${view}`).waitFor();
}

export async function press(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

export const named = (page, name) => page.locator(`[data-name="${name}"]`).textContent();
export const livePage = (page) => page.frameLocator('.stage iframe').frameLocator('iframe').frameLocator('iframe');

/** Changes the code on its way into the frame of a real run, and so behind the shadow's back. */
export const changeInFrame = (page, from, to) =>
  page.evaluate(
    ([from, to]) => {
      const { set } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, 'srcdoc');
      Object.defineProperty(HTMLIFrameElement.prototype, 'srcdoc', {
        set(html) {
          set.call(this, html.replace(from, to));
        },
      });
    },
    [from, to],
  );
