// Code in a link reaches no listener, by any way by which the same code in an ordinary frame does.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchDirect } from './direct-browsers.js';
import { fragmentFor, servePlayground } from './playground.js';
import { LEAVING, listenFor, STAYING } from './ways-out.js';

const PATIENCE_MS = 20_000;
/** How long a page gets to connect, where it gives no sign of having tried. */
const CHANCE_MS = 250;

/** Runs in the page: waits for an element, and tells where its middle is. */
async function find(selector, action) {
  for (const deadline = Date.now() + 30_000; !document.querySelector(selector);) {
    if (Date.now() > deadline) throw new Error(`No ${selector} in: ${document.querySelector('.panel')?.textContent}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const element = document.querySelector(selector);
  if (action) element[action]();
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page. The guarded frame stays, and so has longer to connect than this one takes. */
async function showUnguarded(srcdoc) {
  const style = 'position: fixed; top: 0; left: 0; z-index: 9';
  document.body.append(Object.assign(document.createElement('iframe'), { id: 'unguarded', srcdoc, style }));
}

/** Runs in the page: what a frame says of its progress becomes a class of the body. */
async function awaitWord() {
  document.body.className = '';
  onmessage = ({ data }) => typeof data === 'string' && document.body.classList.add(data);
}
const WORD = `<script>top.postMessage('under-way', '*')</script>`;

export async function testOffline(engine) {
  const site = await servePlayground();
  const browser = await launchDirect(engine);
  after(() => browser.close().finally(site.close));
  const call = (inPage, ...values) => browser.evaluate(`(${inPage})(...${JSON.stringify(values)})`);
  let visits = 0;
  const open = (shared) => browser.goto(`${site.address}?lang=en&visit=${visits++}${fragmentFor(shared)}`);

  async function press(frame) {
    // A frame that is not painted yet takes no click.
    for (let clicks = 0; !(await call(async () => document.body.matches('.pressed'))); clicks++) {
      assert.ok(clicks < 40, 'the link was never pressed');
      await browser.click(await call(find, frame));
      await sleep(CHANCE_MS);
    }
  }

  async function assertReached(reached, ways) {
    const missing = () => Object.keys(ways).filter((name) => ways[name].in.includes(engine) && !reached.has(name));
    for (const deadline = Date.now() + PATIENCE_MS; missing().length && Date.now() < deadline;) await sleep(20);
    assert.deepEqual(missing(), [], 'an ordinary frame should have connected');
  }

  /** `run` gets the ways as one page. Then an ordinary frame shows that the listeners would have heard. */
  async function assertOffline(t, ways, run) {
    const [guarded, unguarded] = [await listenFor(t, ways), await listenFor(t, ways)];
    await run(Object.values(guarded.pages).join('\n'));
    await call(awaitWord);
    await call(showUnguarded, Object.values(unguarded.pages).join('\n'));
    if (Object.values(ways)[0].isPressed) await press('#unguarded');
    await assertReached(unguarded.reached, ways);
    await sleep(CHANCE_MS);
    assert.deepEqual([...guarded.reached], []);
  }

  async function runAllStaying() {
    await call(find, '.primary[aria-disabled="false"]', 'click');
    await call(find, '[data-name="verdict"]');
    assert.match(await call(async () => document.querySelector('.lines').textContent), /all tried/);
  }
  const withLastWords = (html) => `${html}<script>if (origin === 'null') console.log('all tried')</script>`;
  const options = { kind: 'html' };

  test(`in ${engine}, code in a link opens no connection`, (t) =>
    assertOffline(t, STAYING, async (html) => {
      await open({ source: withLastWords(html), options });
      await runAllStaying();
    }));

  for (const [name, way] of Object.entries(LEAVING)) {
    test(`in ${engine}, nor by ${name}`, (t) =>
      assertOffline(t, { [name]: way }, async (source) => {
        await open({ source: WORD + source, options });
        await call(awaitWord);
        await call(find, '.primary[aria-disabled="false"]', 'click');
        await call(find, '.under-way');
        if (way.isPressed) await press('.stage iframe');
      }));
  }

  test(`in ${engine}, nor from the pictures of its page`, (t) => {
    // Parsed once, this is text in a style element. Written out and parsed again, it is markup.
    const hidden = ({ html }) => ({
      in: [],
      html: `<form><math><mtext></form><form><mglyph><style></math>${html}</style></mglyph></form></mtext></math>`,
    });
    const { 'an image': image, 'a hint': hint, 'a frame': frame } = STAYING;
    const ways = { image, hint, 'hidden hint': hidden(hint), 'hidden frame': hidden(frame) };
    return assertOffline(t, ways, async (source) => {
      await open({ source, options, view: 'timeline', step: 1000 });
      await call(find, '.snapshot iframe');
      await sleep(CHANCE_MS);
    });
  });

  if (engine !== 'chromium') return;
  test("without the sealed page, the frame's own guards hold, and only the user's own code is run", (t) =>
    assertOffline(t, STAYING, async (html) => {
      await open({ source: '// from a link', options });
      await call(async () => void delete Navigator.prototype.serviceWorker);
      await call(find, '.primary[aria-disabled="false"]', 'click');
      await call(find, '[data-name="refused"]');
      async function type(text, replaces) {
        document.querySelector('.cm-content').focus();
        if (replaces) document.execCommand('selectAll');
        await new Promise((resolve) => setTimeout(resolve, 50));
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }
      await call(type, '// edited');
      await call(find, '.primary[aria-disabled="false"]', 'click');
      await call(find, '[data-name="refused"]');
      await call(type, withLastWords(html), true);
      await runAllStaying();
    }));
}
