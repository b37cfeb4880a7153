import type { Natives } from './natives.js';

/** What src/bindings/guest_api.c gives to the web APIs that are guest scripts. */
export interface WebNatives extends Natives {
  postObserverTask(callback: () => void): void;
  /** Runs `callback` when the lock manager, which is outside the page, has answered. */
  postLockTask(callback: () => void): void;
  /** Like `then`, but the scenario cannot replace it and it makes no promise. */
  react<Result>(promise: Promise<Result>, fulfilled: (value: Result) => void, rejected: (error: unknown) => void): void;
  clone<Value>(value: Value): Value;
  /** Says that a message is the engine's own, which a real engine may word otherwise. */
  noteWording(message: string): void;
  now(): number;
  createObjectURL(blob: Blob): string;
  revokeObjectURL(url: string): void;
}

/** Makes classes print, and enumerate their members, as platform interfaces do. */
export function asInterfaces<Classes extends Record<string, { prototype: object }>>(classes: Classes): Classes {
  for (const [name, constructor] of Object.entries(classes)) {
    const { prototype } = constructor;
    for (const key of Object.getOwnPropertyNames(prototype))
      if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
    Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
    Object.defineProperty(constructor, 'name', { value: name });
  }
  return classes;
}
