// Runs in the sandboxed frame, before its scenario. The frame is told everything at the start and only sends:
// a message to it would reach the scenario's own listeners.
import type { Input, Options } from '../../api/types.js';
import { AFTER_ACTION_MS, type Plan } from '../plan.js';
import type { NativeRun } from '../types.js';
import { installCapture } from './capture.js';
import { recordUser } from './recorder.js';
import { settle } from './settle.js';
import { installStandInFetch } from './stand-in-fetch.js';
import { installStandInXhr } from './stand-in-xhr.js';
import { stayOffline } from './stay-offline.js';
import { followUser } from './user-input.js';

export interface FrameSetup {
  plan: Plan;
  routes: Options['routes'];
  /** In order of time. */
  input: Input[];
  /** Whether to report again whenever the user has done something more. */
  records: boolean;
}

export interface FrameReport {
  /** How many actions the user has yet to do. */
  remaining?: number;
  run?: NativeRun;
  /** The user did something that the run's `input` does not hold. */
  isInputPartial?: boolean;
}

const LEFT = 'The page tried to go to another address, which ended its run.';

export function runSandboxed({ plan, routes, input, records }: FrameSetup): void {
  stayOffline();
  const page = parent.parent;
  const send = (report: FrameReport): void => page.postMessage(report, '*');
  const capture = installCapture(plan.maxLines);
  installStandInFetch(routes);
  installStandInXhr(routes);
  let loadedAt = 0;

  const sinceLoad = (): number => capture.now() - loadedAt;
  const recorded = records ? recordUser(() => loadedAt, reportAgain) : undefined;
  let planned: Input[] | undefined;
  let hasReported = false;

  function report(run: NativeRun): void {
    const unrecorded = planned?.filter(({ type }) => type === 'mousemove' || type === 'scroll') ?? [];
    const performed = recorded?.input.length ? [...unrecorded, ...recorded.input] : planned;
    hasReported = true;
    send({ run: performed ? { ...run, input: performed } : run, isInputPartial: recorded?.isPartial });
  }

  function reportAgain(): void {
    const actions = recorded!.input.length;
    const afterAction = { ...plan, atLeastMs: 0, horizonMs: AFTER_ACTION_MS };
    if (hasReported)
      settle(capture, afterAction, capture.now(), (run) => actions === recorded!.input.length && report(run));
  }

  function finish(start: number, performed?: Input[]): void {
    planned = performed;
    settle(capture, plan, start, report);
  }

  followUser(input, sinceLoad, (remaining, performed) => {
    send({ remaining: remaining.length });
    // However long the user took, the run is watched for as long after their last action as was planned.
    if (remaining.length === 0) finish(capture.now() - input[input.length - 1].at, performed);
  });
  addEventListener('beforeunload', (event) => {
    if (event.isTrusted) report({ lines: capture.lines, errors: capture.uncaught(), status: 'crash', message: LEFT });
  });
  addEventListener('load', (event) => {
    if (!event.isTrusted) return;
    loadedAt = capture.now();
    if (input.length) send({ remaining: input.length });
    else finish(loadedAt);
  });
}
