import type { Natives } from '../natives.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- scenarios pass anything, as Node allows
export type Any = any;
export type Callback = (...values: Any[]) => Any;

/** See src/bindings/node/ports.c. */
export interface PortHandle {
  readonly referenced: boolean;
  readonly closing: boolean;
  send(deliver: Callback, message: unknown): void;
  take(): { message: unknown } | undefined;
  setStarted(started: boolean): void;
  setRef(referenced: boolean): void;
  hangUp(): void;
  close(): void;
}

/** The milliseconds of computing that a round trip takes, or null for an inner one, whose end nothing can observe. */
export type Trip = number | null | void;

/** What src/bindings/node/node.c adds to the natives. */
export interface NodeNatives extends Natives {
  nextTick(callback: Callback, ...values: unknown[]): void;
  queueMicrotask(callback: Callback): void;
  /** Stands for one of the promise jobs inside Node's own code. */
  internalMicrotask(callback: Callback): void;
  /** One round trip to the thread pool. The trace shows `shown` as its callback. */
  onPool(done: Callback, shown?: unknown, trip?: Trip): void;
  /** The scenario can tell when an inner trip ends. */
  noteTripsMatter(): void;
  /** Spends virtual time on the main thread. */
  block(ms: number): void;
  /** What AsyncLocalStorage holds for the running code. */
  context(): Map<object, unknown> | undefined;
  inContext(callback: Callback, context: unknown): Callback;
  beginExit(): void;
  endProcess(): never;
  note(text: string): void;
  nanoseconds(): number;
  /** The clock at the start: the same in every schedule, but not under another `clockSkew`. */
  startNanoseconds(): number;
  /** The `nodeVersion` option, or 0. */
  namedVersion(): number;
  source(): string;
  PortHandle: new (onClosed: () => void) => PortHandle;
}

/** What each built-in module is made from. */
export interface Host extends NodeNatives {
  require(name: string): Any;
  /** The scenario's own file. */
  filename(): string;
  /** Whether the rules are those of Node 26. */
  isRecent(): boolean;
  /** Calls `then` in the last of a chain of `count` microtasks. */
  afterJobs(count: number, then: () => void): void;
  /** Adds a placeholder for each of the names, which cuts the run when it is used. */
  lacking<Owner extends object>(owner: Owner, label: string, names: string): Owner;
}

export const FOLDER = '/app';
