// Decides when a real run is over. It takes callbacks, because the scenario may have replaced Promise.
import type { Plan } from '../plan.js';
import type { NativeRun } from '../types.js';
import type { Capture } from './capture.js';

export type Wait = (then: () => void, ms: number) => unknown;

const waitOnTimer: Wait = setTimeout.bind(globalThis);
const nextFrame = requestAnimationFrame.bind(globalThis);

const { scheduler } = globalThis as { scheduler?: { postTask(task: () => void, options: object): unknown } };
const postTask = scheduler?.postTask.bind(scheduler);
const afterBackgroundTasks = (then: () => void) => (postTask ? postTask(then, { priority: 'background' }) : then());

const POLL_MS = 40;
/** A hidden page gets no frames, and a busy one no background tasks. */
const PATIENCE_MS = 500;

function awaitPatiently(wait: Wait, event: (then: () => void) => unknown, then: () => void): void {
  let waiting = true;
  const proceed = (): void => {
    if (waiting) then();
    waiting = false;
  };
  event(proceed);
  wait(proceed, PATIENCE_MS);
}

/** Lets a frame and the least urgent tasks pass, and so whatever was already due, however busy the machine is. */
function afterQuietSpell(wait: Wait, quietMs: number, then: () => void): void {
  const afterTimers = () => wait(() => awaitPatiently(wait, afterBackgroundTasks, then), 0);
  awaitPatiently(wait, nextFrame, () => wait(afterTimers, quietMs));
}

/** `start` is the time, on the capture's clock, from which the plan counts. */
export function settle(
  capture: Capture,
  plan: Plan,
  start: number,
  report: (run: NativeRun) => void,
  wait = waitOnTimer,
): void {
  const { lines, pending, now } = capture;
  const activity = (): number => lines.length + pending.requests;
  const finish = (status: NativeRun['status']): void =>
    report({ lines: lines.slice(0, plan.maxLines), errors: capture.uncaught(), status });

  function look(): void {
    const isLate = now() - start >= plan.horizonMs;
    if (lines.length > plan.maxLines) return finish('limit');
    if (pending.isDueAfter(now())) return isLate ? finish('horizon') : void wait(look, POLL_MS);
    const before = activity();
    afterQuietSpell(wait, plan.quietMs, () => {
      if (activity() === before) finish('done');
      else if (isLate) finish('horizon');
      else look();
    });
  }
  // Not before the first poll: a frame asked for by us could move the scenario's own first frame.
  wait(look, Math.max(start + plan.atLeastMs - now(), plan.quietMs));
}
