// Operations on the thread pool, each written once for its callback, promise and blocking forms.
import { abortError, requireFunction } from './errors.js';
import type { Any, Callback, Host, Trip } from './host.js';

/** Each `yield` is one round trip. */
export type Operation = (...values: Any[]) => Generator<Trip, unknown>;

function drive(host: Host, operation: Operation, values: Any[], done: Callback, shown?: Callback): void {
  const steps = operation(...values);
  const signal: AbortSignal | undefined = values.at(-1)?.signal;
  function resume(): void {
    let step;
    try {
      step = signal?.aborted ? steps.throw(abortError(signal)) : steps.next();
    } catch (error) {
      return done(error);
    }
    if (!step.done) host.onPool(resume, shown, step.value);
    else if (step.value === undefined) done(null);
    else done(null, step.value);
  }
  if (signal?.aborted) done(abortError(signal));
  else host.onPool(resume, shown, steps.next().value as Trip); // a wrong argument throws here, at once
}

export const callbackForm =
  (host: Host, operation: Operation) =>
  (...values: Any[]): void => {
    const callback = values.pop();
    requireFunction(callback, 'cb');
    drive(host, operation, values, callback, callback);
  };

export const promiseForm =
  (host: Host, operation: Operation) =>
  (...values: Any[]): Promise<unknown> =>
    new Promise((resolve, reject) =>
      drive(host, operation, values, (error, value) => (error ? reject(error) : resolve(value))),
    );

export const blockingForm =
  (host: Host, operation: Operation) =>
  (...values: Any[]): unknown => {
    for (const steps = operation(...values); ;) {
      const step = steps.next();
      if (step.done) return step.value;
      host.block(step.value ?? 0.01);
    }
  };

export const mapValues = <From, To>(all: Record<string, From>, change: (each: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(all).map(([name, each]) => [name, change(each)]));
