// Runs the scenario in this browser, which only a click ever starts, and holds it against the prediction.
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { CompareOptions, Input, Options } from 'shadowloop';
import { AFTER_ACTION_MS } from '../../src/native/plan.js';
import type { NativeRun, NativeSession } from '../../src/native/types.js';
import { ask } from '../shadow/pool.js';
import type { ShownComparison } from '../shadow/shown.js';
import type { Run } from './prediction.js';
import { browser, isForeign, scenario, setOptions } from './scenario.js';
import { prepareStage } from './sealed-frame.js';

export interface RealRun {
  /** While it is going. */
  progress?: { done: number; of: number };
  /** What the user has yet to do in the page. */
  wanted?: Input[];
  comparison?: ShownComparison;
  failure?: string;
  /** The code came in a link, and this browser could not keep it off the network. */
  isRefused?: boolean;
}

export const realRun = signal<RealRun>({});
/** Holds the live page. It outlives the view that shows it. */
export const stage = document.createElement('div');

let underWay = new AbortController();
/** The input that the user gave here, which a fresh run starts without. Input from a link is asked for again. */
let ownInput: Input[] | undefined;
let isFollowing = false;

/** Brings the prediction into line with the live page, which stays. */
function follow(input: Input[] | undefined): void {
  const { options } = scenario.value;
  if (options.input === input && !options.schedule) return;
  isFollowing = true;
  setOptions({ input });
  isFollowing = false;
}

export function stopRealRun(): void {
  underWay.abort();
  stage.replaceChildren();
  realRun.value = {};
}

export async function runForReal({ source, options: given }: Run, runs: number, force = false): Promise<void> {
  stopRealRun();
  const options: Options = { ...given, schedule: undefined, input: given.input === ownInput ? undefined : given.input };
  follow(options.input);
  const { signal } = (underWay = new AbortController());
  const update = (changes: RealRun): void =>
    void (signal.aborted || (realRun.value = { ...realRun.value, ...changes }));
  const fail = (error: Error): void => update({ failure: error.message, progress: undefined });
  let latest: NativeRun | undefined;
  let container: HTMLElement = stage;

  async function judge(settings: CompareOptions, run: NativeSession['run']): Promise<void> {
    let judged: NativeRun | undefined;
    const lent = proxy<NativeSession['run']>(async (...values) => (judged = await run(...values)));
    const comparison = await ask(signal, (shadow) =>
      shadow.compare(source, { ...options, force, ...settings }, browser, lent),
    );
    if (judged !== latest) return; // the user has acted again
    if (!container.firstChild) stage.replaceChildren();
    if (judged?.input) follow((ownInput = judged.input));
    update({ comparison, progress: undefined, failure: undefined });
  }

  /** The live page has already run, so only the shadow runs again. */
  function onInput(real: NativeRun): void {
    const { input = [], status } = (latest = real);
    const limits = status === 'horizon' ? { horizonMs: (input.at(-1)?.at ?? 0) + AFTER_ACTION_MS } : undefined;
    judge({ input, limits }, async () => real).catch(fail);
  }

  let done = 0;
  update({ progress: { done, of: runs } });
  try {
    const { openNative } = await import('../../src/native/index.browser.js');
    const prepared = await prepareStage(stage, signal);
    container = prepared.container;
    if (!prepared.isSealed && isForeign.value) return update({ isRefused: true, progress: undefined });
    const session = await openNative(undefined, {
      container,
      signal,
      onInput,
      askForInput: (wanted) => update({ wanted }),
    });
    await judge({ runs }, async (runnable, realOptions, waitHint) => {
      latest = await session.run(runnable, realOptions, waitHint);
      update({ progress: { done: ++done, of: runs } });
      return latest;
    });
  } catch (error) {
    fail(error as Error);
  }
}

scenario.subscribe(() => isFollowing || stopRealRun());
