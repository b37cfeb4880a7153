// One real run in the user's own browser: a fresh, visible frame that can reach neither this page nor the network.
import sandboxedSource from '#guest/native-sandboxed';
import type { Options } from '../api/types.js';
import { disarm } from './disarm.js';
import { scenarioDocument, unshiftErrors, vanishingScript, type ScenarioDocument } from './document.js';
import type { FrameReport, FrameSetup } from './page/sandboxed.js';
import { HANG_GRACE_MS, type Plan } from './plan.js';
import { HIDDEN_CAVEAT, recordingCaveats, sandboxCaveats } from './sandbox-caveats.js';
import { within } from './turns.js';
import type { Engine, NativeRun, NativeSettings } from './types.js';

const SANDBOX = 'allow-scripts allow-forms';
const POLICY =
  "default-src data: blob: 'unsafe-inline' 'unsafe-eval'; frame-src 'none'; object-src 'none'; form-action 'none'";

/**
 * A document's policy does not stop it from navigating itself away, but its parent's does. So the scenario's frame
 * sits in another, which has no script and whose policy it inherits.
 */
function wrapInPolicy(html: string): string {
  const attribute = html.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0; background: white }</style>
<iframe title="Scenario" sandbox="${SANDBOX}" srcdoc="${attribute}"></iframe>`;
}

/** Our head comes before all of the scenario's text, so that no odd comment or doctype lets a script in ahead of it. */
function guardedDocument(source: string, kind: Options['kind'], head: string): ScenarioDocument {
  const { html, shift } = scenarioDocument(kind === 'html' ? disarm(source) : source, kind, '');
  const before = `<!doctype html>${head}`;
  return { html: before + html, shift: { line: 1, columns: before.length + shift.columns } };
}

function createFrame(html: string): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.title = 'The scenario, running in this browser';
  frame.setAttribute('sandbox', SANDBOX);
  frame.style.cssText = 'display: block; width: 100%; height: 100%; border: 0';
  frame.srcdoc = wrapInPolicy(html);
  return frame;
}

/** Returns a function that stops watching and tells whether the frame was ever out of sight. */
function watchVisibility(frame: HTMLElement): () => boolean {
  let wasHidden = document.hidden;
  const onChange = (): boolean => (wasHidden = true);
  const observer = new IntersectionObserver((entries) => (wasHidden ||= entries.some((seen) => !seen.isIntersecting)));
  observer.observe(frame);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    observer.disconnect();
    document.removeEventListener('visibilitychange', onChange);
    return wasHidden;
  };
}

/** The scenario can send messages too, so only what has the right shape is believed. */
function isRun(run: NativeRun | undefined): run is NativeRun {
  if (!Array.isArray(run?.lines) || !Array.isArray(run.errors)) return false;
  return [run.message ?? '', ...run.lines, ...run.errors.map((error) => error?.message)].every(
    (text) => typeof text === 'string',
  );
}

/** The frame can load nothing, so the modules of libraries come in an import map. */
function withoutNetwork({ routes, origins }: Options): { importMap: string; routes: Options['routes'] } {
  if (!routes || !origins) return { importMap: '', routes };
  const entries = Object.entries(routes);
  const imports = entries
    .filter(([url]) => url in origins.served)
    .map(([url, { body }]) => [url, `data:text/javascript;charset=utf-8,${encodeURIComponent(body as string)}`]);
  const json = JSON.stringify({ imports: Object.fromEntries(imports) }).replaceAll('<', '\\u003c');
  return {
    importMap: `<script type="importmap">${json}</script>`,
    routes: Object.fromEntries(entries.filter(([url]) => !(url in origins.served))),
  };
}

export async function runInSandbox(
  source: string,
  options: Options,
  plan: Plan,
  { engine, container, askForInput, onInput, signal }: NativeSettings & { engine: Engine; container: HTMLElement },
): Promise<NativeRun> {
  const input = (options.input ?? []).toSorted((a, b) => a.at - b.at);
  const { importMap, routes } = withoutNetwork(options);
  const setup: FrameSetup = { plan, routes, input, records: Boolean(onInput) };
  // Without a base of its own, a link to `#part` would resolve against this page's address.
  const head = `<base href="about:srcdoc">${importMap}${vanishingScript(`${sandboxedSource}(${JSON.stringify(setup)})`)}`;
  const page = guardedDocument(source, options.kind, head);
  const frame = createFrame(page.html);
  const listening = new AbortController();
  let inputGiven: (isGiven: true) => void;
  const allInput = new Promise<true>((resolve) => (inputGiven = resolve));
  let isInputPartial = false;
  let isLive = false;
  const completed = (run: NativeRun, wasHidden = false): NativeRun => {
    const ofInput = onInput && run.input ? recordingCaveats(source, isInputPartial) : [];
    const caveats = [...sandboxCaveats(source, engine), ...ofInput, ...(wasHidden ? [HIDDEN_CAVEAT] : [])];
    return { ...run, errors: unshiftErrors(run.errors, page), caveats };
  };
  const reported = new Promise<NativeRun>((resolve) => {
    const receive = ({ source: sender, data }: MessageEvent<FrameReport | null>): void => {
      if (!frame.isConnected) listening.abort();
      if (!sender || !frame.contentWindow?.length || sender !== frame.contentWindow[0]) return;
      if (isRun(data?.run)) {
        isInputPartial = data.isInputPartial === true;
        if (isLive && data.run.status === 'crash') frame.remove();
        if (isLive) onInput?.(completed(data.run));
        else resolve(data.run);
        if (data.run.status === 'crash') inputGiven(true);
      }
      if (typeof data?.remaining !== 'number') return;
      askForInput?.(input.slice(input.length - data.remaining));
      if (data.remaining === 0) inputGiven(true);
    };
    container.ownerDocument.defaultView!.addEventListener('message', receive, { signal: listening.signal });
  });

  container.replaceChildren(frame);
  const wasHidden = watchVisibility(frame);
  let run: NativeRun | undefined;
  try {
    if (input.length) await within(Infinity, allInput, signal);
    run = await within(plan.horizonMs + HANG_GRACE_MS, reported, signal);
  } finally {
    isLive = Boolean(onInput) && run?.status === 'done';
    if (!isLive) listening.abort();
    if (run?.status !== 'done') frame.remove();
    wasHidden();
  }
  if (!run)
    return { lines: [], errors: [], status: 'hang', message: 'The frame got stuck or went away, and was removed.' };
  return completed(run, wasHidden());
}
