// Decodes the records of src/loop/trace.c.
import { locate } from './origins.js';
import type { Frame, Level, Trace, TracedPromise, TraceEvent, Work } from './trace-types.js';
import type { Origins, Position } from './types.js';
import { OptionsError } from './validate.js';

const RECORDS = [
  'label',
  'site',
  'queued',
  'started',
  'finished',
  'cancelled',
  'logged',
  'error',
  'marked',
  'step',
  'promise-created',
  'promise-settled',
  'rewound',
] as const;
const LEVELS: Level[] = ['log', 'info', 'warn', 'error', 'debug'];
const NANOS_PER_MS = 1e6;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function damaged(): never {
  throw new OptionsError('The bytes are no trace of this release');
}

function decodeTrace(bytes: Uint8Array, origins?: Origins, events: TraceEvent[] = []): TraceEvent[] {
  const labels = [''];
  const sites: { position?: Position; name?: string }[] = [{}];
  const works: Work[] = [];
  const running: Work[] = [];
  const stack: Frame[] = [];
  const promises: TracedPromise[] = [];
  let at = 0;
  let nanos = 0;
  let lines = 0;
  let errors = 0;

  function number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++] ?? damaged();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }
  function text(): string {
    const length = number();
    if (!(length <= bytes.length - at)) damaged();
    return decoder.decode(bytes.subarray(at, (at += length)));
  }
  const recentWork = (): Work => works[works.length - 1 - number()] ?? damaged();
  const label = (): string => labels[number()] ?? damaged();
  const site = (): (typeof sites)[number] => sites[number()] ?? damaged();

  function queued(cause: Work | undefined): Work {
    const kind = label();
    const queue = label();
    const { position } = site();
    const { position: callback, name } = site();
    const wait = number();
    const due = wait ? (nanos + wait - 1) / NANOS_PER_MS : undefined;
    return (works[works.length] = { id: works.length + 1, kind, queue, name, callback, position, cause, due });
  }

  function stepped(): Frame {
    const kept = number();
    stack.length = kept <= stack.length ? kept : damaged();
    for (let added = number(); added > 0; added--) {
      const { name, position } = site();
      stack.push({ name, position: position as Position, caller: stack.at(-1) });
    }
    return stack.at(-1) ?? damaged();
  }

  function created(): TracedPromise {
    const position = site().position as Position;
    return (promises[promises.length] = { id: promises.length + 1, position, maker: text() });
  }

  while (at < bytes.length) {
    const type = RECORDS[number()] ?? damaged();
    if (type === 'label') {
      labels.push(text());
      continue;
    }
    if (type === 'site') {
      const position: Position = { line: number(), column: number() };
      const file = text();
      sites.push({
        position: file || origins ? locate(file ? { ...position, file } : position, origins) : position,
        name: text() || undefined,
      });
      continue;
    }
    if (type === 'rewound') {
      const end = (nanos -= number()) / NANOS_PER_MS;
      for (let i = events.length - 1; events[i]?.time > end; i--) events[i].time = end;
      continue;
    }
    const time = (nanos += number()) / NANOS_PER_MS;
    const during = running.at(-1);
    if (type === 'queued') events.push({ type, time, during, work: queued(during) });
    else if (type === 'cancelled') events.push({ type, time, during, work: recentWork() });
    else if (type === 'finished') events.push({ type, time, work: running.pop() ?? damaged(), during: running.at(-1) });
    else if (type === 'error') events.push({ type, time, during, index: errors++ });
    else if (type === 'logged')
      events.push({ type, time, during, index: lines++, level: LEVELS[number()], position: site().position });
    else if (type === 'marked')
      events.push({ type, time, during, mark: label(), position: site().position, text: text() });
    else if (type === 'step') events.push({ type, time, during, frame: stepped() });
    else if (type === 'promise-created') events.push({ type, time, during, promise: created() });
    else if (type === 'promise-settled') {
      const promise = promises[number() - 1] ?? damaged();
      const state = number() ? 'rejected' : 'fulfilled';
      events.push({ type, time, during, promise, state, position: site().position });
    } else {
      const work = recentWork();
      running.push(work);
      events.push({ type, time, during, work, rule: label() });
    }
  }
  return events;
}

export class LazyTrace implements Trace {
  readonly #origins?: Origins;
  #events?: TraceEvent[];

  /** Also restores a trace whose bytes came from a worker. */
  constructor(
    readonly bytes: Uint8Array,
    origins?: Origins,
  ) {
    this.#origins = origins;
  }

  /** The events in the first bytes of a trace, which may end inside a record. */
  static eventsOfStart(bytes: Uint8Array): TraceEvent[] {
    const events: TraceEvent[] = [];
    try {
      decodeTrace(bytes, undefined, events);
    } catch (error) {
      if (!(error instanceof OptionsError)) throw error;
    }
    return events;
  }

  get events(): TraceEvent[] {
    return (this.#events ??= decodeTrace(this.bytes, this.#origins));
  }

  /** Work appears whole where it is queued, and by its id everywhere else. Frames are indexes into `frames`. */
  toJSON(): unknown {
    const indexes = new Map<Frame | undefined, number>();
    const frames: unknown[] = [];
    function indexOf(frame: Frame): number | undefined {
      const unlisted: Frame[] = [];
      for (let next: Frame | undefined = frame; next && !indexes.has(next); next = next.caller) unlisted.push(next);
      for (const next of unlisted.reverse())
        indexes.set(next, frames.push({ ...next, caller: indexes.get(next.caller) }) - 1);
      return indexes.get(frame);
    }
    const events = this.events.map((event) => {
      const flat = { ...event, during: event.during?.id };
      if (event.type === 'step') return { ...flat, frame: indexOf(event.frame) };
      if (!('work' in event)) return flat;
      return {
        ...flat,
        work: event.type === 'queued' ? { ...event.work, cause: event.work.cause?.id } : event.work.id,
      };
    });
    return { version: 1, events, ...(frames.length > 0 && { frames }) };
  }
}
