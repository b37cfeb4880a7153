// Cuts a trace into steps, and notes at which step everything in it began and ended. It decides nothing.
import type { Frame, Level, Position, TracedPromise, TraceEvent, Work } from 'shadowloop';

const MOST_STEPS = 250_000;
/** A shorter pause is the loop's own overhead. */
const SHORTEST_WAIT_MS = 0.2;
/** Marks that say how things stand, as against something that happens. */
const SILENT_MARKS = ['phase', 'dom', 'dom-ended', 'latency', 'pick', 'tick', 'detail-ended'];

export type Tone = 'task' | 'microtask' | 'frame';
export type Mark = Extract<TraceEvent, { type: 'marked' }>;

/** The life of one piece of work, in steps. */
export interface Span {
  work: Work;
  queuedStep: number;
  /** When it could run, in virtual time. */
  readyTime: number;
  /** Where it starts or is cancelled; `Infinity` if neither happens. */
  leftStep: number;
  /** Present once it starts. */
  rule?: string;
  /** What it runs inside of, as a frame callback does in its frame. */
  parent?: Span;
  /** Its last step but for those of microtasks, which run once the stack is empty. */
  lastStep?: number;
}

export interface Step {
  /** `effect` stands for a line where the trace has no line steps. */
  type: 'start' | 'run' | 'line' | 'effect' | 'wait' | 'mark' | 'end';
  time: number;
  /** The index of its first event; the next step's is its end. */
  from: number;
  /** The innermost running work, or what a `wait` waits for. */
  span?: Span;
  position?: Position;
  frame?: Frame;
  /** Under Node. */
  phase?: string;
}

/** The start or the end of a span. `at` is its step, or half a step past its last. */
export interface Edge {
  span: Span;
  isStart: boolean;
  at: number;
  time: number;
}

export interface Printed {
  step: number;
  /** Into the lines, or for `uncaught` into the errors. */
  index: number;
  level: Level | 'uncaught';
}

export function toneOf({ queue }: Pick<Work, 'queue'>): Tone {
  if (queue === 'microtask' || queue === 'next-tick') return 'microtask';
  return ['rendering', 'frame-callbacks', 'frame-events', 'observer-callbacks'].includes(queue) ? 'frame' : 'task';
}

/** A microtask comes after its task's code, and is no call of it. */
const callerOf = (span: Span): Span | undefined =>
  span.parent && (toneOf(span.work) === 'microtask' ? undefined : span.parent);

/** The span and those that it is called from. */
export function stackOf(innermost?: Span): Span[] {
  const stack: Span[] = [];
  for (let span = innermost; span; span = callerOf(span)) stack.push(span);
  return stack;
}

export class Recording {
  readonly steps: Step[] = [{ type: 'start', time: 0, from: 0 }];
  /** By the id of their work, less one. */
  readonly spans: Span[] = [];
  readonly edges: Edge[] = [];
  readonly printed: Printed[] = [];
  readonly promises: { promise: TracedPromise; madeStep: number; settledStep: number }[] = [];
  readonly marks = new Map<string, (Mark & { step: number })[]>();
  /** The queues that the run uses. */
  readonly queues = new Set<string>();

  private running?: Span;
  private phase?: string;

  constructor(
    readonly events: TraceEvent[],
    public isWhole: boolean,
  ) {
    let at = 0;
    for (; at < events.length && this.steps.length < MOST_STEPS; at++) this.take(events[at], at);
    this.isWhole &&= at === events.length;
    const time = events[at - 1]?.time ?? 0;
    // A run that was cut ends inside its work.
    const { frame, position } = this.running ? this.last : { frame: undefined, position: undefined };
    const end: Step = { type: 'end', time, from: at, span: this.running, frame, position };
    while (this.running) this.finish(time);
    this.steps.push(end);
  }

  marked(name: string): (Mark & { step: number })[] {
    return this.marks.get(name) ?? [];
  }

  eventsOf(step: number): TraceEvent[] {
    return this.events.slice(this.steps[step].from, this.steps[step + 1]?.from ?? 0);
  }

  private get last(): Step {
    return this.steps[this.steps.length - 1];
  }

  private add(type: Step['type'], time: number, from: number, position?: Position, frame?: Frame): void {
    this.steps.push({ type, time, from, span: this.running, position, frame, phase: this.phase });
    if (type === 'effect' && !position) return; // the engine's own bookkeeping
    for (let span = this.running; span; span = callerOf(span)) span.lastStep = this.steps.length - 1;
  }

  /** What a line does belongs to its step, so that both are seen together. Returns the step. */
  private stepForEffect(time: number, at: number, position?: Position): number {
    const { type, span, position: lastPosition } = this.last;
    const hasLines = type === 'line' && !this.marks.has('detail-ended');
    const joins =
      span === this.running && (hasLines || !position || (type === 'effect' && position.line === lastPosition?.line));
    if (!joins && (this.running || position)) this.add('effect', time, at, position);
    return this.steps.length - 1;
  }

  /** A line that only spins, as a busy wait does, is one step. */
  private line(frame: Frame, time: number, at: number): void {
    const before = this.last.frame;
    const spins =
      this.events[at - 1]?.type === 'step' &&
      before?.caller === frame.caller &&
      before?.position.line === frame.position.line;
    if (!spins) this.add('line', time, at, frame.position, frame);
  }

  private start(span: Span, rule: string, time: number, at: number): void {
    const idleSince = this.edges.at(-1)?.time ?? 0;
    if (!this.running && (span.work.due ?? 0) - idleSince >= SHORTEST_WAIT_MS)
      this.steps.push({ type: 'wait', time, from: at, span });
    span.rule = rule;
    span.parent = this.running;
    span.leftStep = this.steps.length;
    this.running = span;
    this.edges.push({ span, isStart: true, at: this.steps.length, time });
    this.add('run', time, at, span.work.callback ?? span.work.position);
  }

  private finish(time: number): void {
    this.edges.push({ span: this.running!, isStart: false, at: this.steps.length - 0.5, time });
    this.running = this.running!.parent;
  }

  private mark(event: Mark, at: number): void {
    const { mark, time, position } = event;
    if (mark === 'phase') this.phase = event.text;
    if (!SILENT_MARKS.includes(mark)) {
      if (position) this.stepForEffect(time, at, position);
      else this.add('mark', time, at);
    }
    if (!this.marks.has(mark)) this.marks.set(mark, []);
    this.marks.get(mark)!.push({ ...event, step: this.steps.length - 1 });
  }

  private take(event: TraceEvent, at: number): void {
    const { time } = event;
    switch (event.type) {
      case 'started':
        return this.start(this.spans[event.work.id - 1], event.rule, time, at);
      case 'finished':
        return this.finish(time);
      case 'step':
        return this.line(event.frame, time, at);
      case 'marked':
        return this.mark(event, at);
      case 'queued': {
        const { work } = event;
        const queuedStep = this.stepForEffect(time, at, work.position);
        this.spans.push({
          work,
          queuedStep,
          readyTime: work.due ?? time,
          leftStep: Infinity,
          rule: undefined,
          parent: undefined,
          lastStep: undefined,
        });
        this.queues.add(work.queue);
        return;
      }
      case 'cancelled':
        this.spans[event.work.id - 1].leftStep = this.stepForEffect(time, at);
        return;
      case 'logged':
        this.printed.push({
          step: this.stepForEffect(time, at, event.position),
          index: event.index,
          level: event.level,
        });
        return;
      case 'error':
        this.printed.push({ step: this.stepForEffect(time, at), index: event.index, level: 'uncaught' });
        return;
      case 'promise-created':
        this.promises.push({ promise: event.promise, madeStep: this.stepForEffect(time, at), settledStep: Infinity });
        return;
      case 'promise-settled':
        this.promises[event.promise.id - 1].settledStep = this.stepForEffect(time, at);
    }
  }
}
