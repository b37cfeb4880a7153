// Chromium connects to the address of a navigation before it asks the frame's policy, and no script can take
// `location` away. Only a Connection-Allowlist header stops that, so a service worker makes a page that has one.
// Frames inside that page inherit it.
import { browser } from './scenario.js';

const FOLDER = new URL('sealed/', location.href).href;

const nextEvent = (target: EventTarget, type: string): Promise<unknown> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

async function startWorker(): Promise<void> {
  const { active, installing, waiting } = await navigator.serviceWorker.register(`${FOLDER}worker.js`);
  const worker = (active ?? waiting ?? installing)!;
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The service worker did not start.');
    await nextEvent(worker, 'statechange');
  }
}

/** Fails where there are no service workers, or the header is not obeyed. */
async function openSealedPage(stage: HTMLElement, signal: AbortSignal): Promise<HTMLElement> {
  await startWorker();
  signal.throwIfAborted();
  const frame = Object.assign(document.createElement('iframe'), { src: FOLDER, title: 'shadowloop' });
  stage.replaceChildren(frame);
  await nextEvent(frame, 'load');
  const holder = frame.contentDocument!.getElementById('sealed');
  const isOpen = await frame.contentWindow!.fetch(FOLDER).then(Boolean, () => false);
  if (!holder || isOpen) throw new Error('The page is not sealed.');
  return holder;
}

/** Where a real run goes, and whether this browser can keep any code at all off the network there. */
export async function prepareStage(
  stage: HTMLElement,
  signal: AbortSignal,
): Promise<{ container: HTMLElement; isSealed: boolean }> {
  // The frame's own guards need Trusted Types: see src/native/page/stay-offline.ts.
  if (browser.engine !== 'chromium') return { container: stage, isSealed: 'trustedTypes' in window };
  const holder = await openSealedPage(stage, signal).catch(() => undefined);
  signal.throwIfAborted();
  if (!holder) stage.replaceChildren();
  return { container: holder ?? stage, isSealed: Boolean(holder) };
}
