// Runs the WebAssembly module. Each run starts from a snapshot of its memory, so none leaves anything behind.
import { moduleBytes } from '#module-bytes';
import { NotLoaded, serviceNamed, type RunContext } from '../host/services.js';
import { preloadsFor } from './preloads.js';
import type { Replies } from './search/replies.js';
import { KINDS, type Settings } from './settings.js';
import type { Kind, Options } from './types.js';

/** See src/module.c and src/module_search.c. */
export interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  allocate(size: number): number;
  stateStart(): number;
  stateEnd(): number;
  prepare(profile: number, kind: number): number;
  preload(name: number): void;
  run(settings: number, source: number, length: number, answers: number, answerCount: number): void;
  overflowed(): void;
  outcome(): number;
  syntaxErrorLine(kind: number, source: number, length: number): number;
  recordPath(): void;
  resume(pauses: number): number;
  followFromHere(answerCount: number): number;
  path(): number;
  searchRules(stallMs: number, picksOnly: number, reduces: number): void;
  searchNext(): number;
  searchRoomForPath(size: number): number;
  searchLearn(size: number, truncated: number, goodLines: number): number;
  searchGaps(): number;
}

/** A world between two tasks of a run, after so many choices. */
export interface Checkpoint {
  choices: number;
  /** The unusual ones among them, each with its answer. */
  answers: number[];
  snapshot: Uint8Array;
}

const MOST_CHECKPOINTS = 5;
/** Other runs than the usual one add up to this many more, the oldest making room, while the world is small. */
const [MOST_SIDE_CHECKPOINTS, SMALL_WORLD] = [8, 32 << 20];

function answersUpTo(choices: number, answers: ArrayLike<number>): number[] {
  const early: number[] = [];
  for (let i = 0; i < answers.length && answers[i] <= choices; i += 2) early.push(answers[i], answers[i + 1]);
  return early;
}

/** The furthest one that a run with these answers passes through. */
function checkpointFor(answers: ArrayLike<number>, checkpoints: Checkpoint[]): Checkpoint | undefined {
  let best: Checkpoint | undefined;
  for (const each of checkpoints) {
    const goesOnLater = !(answers[each.answers.length] <= each.choices);
    if (goesOnLater && each.choices >= (best?.choices ?? 0) && each.answers.every((number, i) => number === answers[i]))
      best = each;
  }
  return best;
}
/** Memory never shrinks, so an instance that has grown past this is let go. */
const MOST_KEPT_MEMORY = 128 << 20;
const MOST_DOUBLED_MEMORY = 1000 << 20;
const WASM_PAGE = 1 << 16;
const ABANDONED = Symbol('abandoned');

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const snapshots = new Map<string, Uint8Array>();
let compiled: Promise<WebAssembly.Module> | undefined;
let current: Machine | undefined;
/** New memory is slow to touch, so one large run may follow another, unless the host has collected the instance. */
let afterLargeRun: WeakRef<Machine> | undefined;

/** Most replies are short, and a new buffer for each costs more than the answer. */
const shortReply = new Uint8Array(16 << 10);
const encodeReply = (reply: string): Uint8Array =>
  3 * reply.length > shortReply.length
    ? encoder.encode(reply)
    : shortReply.subarray(0, encoder.encodeInto(reply, shortReply).written);

export class Machine {
  exports!: Exports;
  bytes!: Uint8Array;
  private buffer!: ArrayBuffer;
  private pristine!: Uint8Array;
  private stackTop = 0;
  private stateStart = 0;
  private context!: RunContext;
  private replies?: Replies;
  private reply: Uint8Array = new Uint8Array();

  static async create(): Promise<Machine> {
    compiled ??= moduleBytes().then(WebAssembly.compile);
    compiled.catch(() => (compiled = undefined)); // a failed download may work next time
    const machine = new Machine();
    machine.start(await WebAssembly.instantiate(await compiled, machine.imports()));
    return machine;
  }

  private imports(): WebAssembly.Imports {
    const text = (start: number, length: number): string => decoder.decode(this.bytes.subarray(start, start + length));
    // A name among the module's constants is decoded once.
    const names = new Map<number, string>();
    const serviceName = (start: number, length: number): string => {
      const name = names.get(start) ?? text(start, length);
      if (start >= this.stackTop && start < this.stateStart) names.set(start, name);
      return name;
    };
    const unused = (): never => {
      throw new WebAssembly.RuntimeError('The module made a system call');
    };
    return {
      host: {
        abandon: () => {
          throw ABANDONED;
        },
        ask: (service: number, serviceLength: number, request: number, requestLength: number) => {
          const [name, question] = [serviceName(service, serviceLength), text(request, requestLength)];
          const reply = this.replies?.to(name, question, this.context) ?? serviceNamed(name)(question, this.context);
          this.reply = typeof reply === 'string' ? encodeReply(reply) : reply;
          return this.reply.length;
        },
        reply: (destination: number) => this.bytes.set(this.reply, destination),
      },
      env: { emscripten_notify_memory_growth: () => this.growAhead() },
      wasi_snapshot_preview1: new Proxy({}, { get: () => unused }),
    };
  }

  /** The module grows by just what it needs, and each growth makes the host collect its garbage. */
  private growAhead(): void {
    const size = this.exports.memory.buffer.byteLength;
    try {
      if (size < MOST_DOUBLED_MEMORY) this.exports.memory.grow(size / WASM_PAGE);
    } catch {
      // A phone may not have that much. The module has what it asked for.
    }
    this.viewMemory();
  }

  private viewMemory(): void {
    this.bytes = new Uint8Array((this.buffer = this.exports.memory.buffer));
  }

  /** A view, which lasts until the memory grows. */
  numbersAt(address: number, count: number): Float64Array {
    return new Float64Array(this.buffer, address, count);
  }

  private start(instance: WebAssembly.Instance): void {
    this.exports = instance.exports as Exports;
    this.viewMemory();
    this.exports._initialize();
    this.stackTop = this.exports.emscripten_stack_get_current();
    this.stateStart = this.exports.stateStart();
    this.pristine = this.snapshot();
  }

  private snapshot(): Uint8Array {
    return this.bytes.slice(this.stateStart, this.exports.stateEnd());
  }

  private restore(snapshot: Uint8Array): void {
    const missing = this.stateStart + snapshot.length - this.bytes.length;
    if (missing > 0) {
      this.exports.memory.grow(Math.ceil(missing / WASM_PAGE));
      this.viewMemory();
    }
    this.exports._emscripten_stack_restore(this.stackTop);
    this.bytes.set(snapshot, this.stateStart);
  }

  /** Returns the address and the length. A zero byte follows. */
  private writeText(text: string): [number, number] {
    const room = 3 * text.length;
    const start = this.exports.allocate(room + 1);
    const { written } = encoder.encodeInto(text, this.bytes.subarray(start, start + room));
    this.bytes[start + written] = 0;
    return [start, written];
  }

  private writeNumbers(numbers: ArrayLike<number>): number {
    const start = this.exports.allocate(8 * numbers.length);
    this.numbersAt(start, numbers.length).set(numbers);
    return start;
  }

  private freshWorld(profile: string, kind: Kind, preloads: string[] = []): void {
    const key = kind === 'html' ? `${profile} page` : preloads.length ? `${profile} ${preloads}` : profile;
    const snapshot = snapshots.get(key);
    this.restore(snapshot ?? this.pristine);
    if (snapshot) return;
    if (!this.exports.prepare(this.writeText(profile)[0], KINDS.indexOf(kind)))
      throw new RangeError(`This build has no profile "${profile}"`);
    for (const name of preloads) this.exports.preload(this.writeText(name)[0]);
    snapshots.set(key, this.snapshot());
  }

  private untilCut(run: () => void): void {
    try {
      run();
    } catch (thrown) {
      if (thrown === ABANDONED) return;
      if (!isStackOverflow(thrown)) throw thrown;
      this.exports._emscripten_stack_restore(this.stackTop);
      this.exports.overflowed();
    }
  }

  private begin(source: string, settings: Settings, answers: ArrayLike<number>): void {
    const [text, length] = this.writeText(source);
    this.exports.run(this.writeNumbers(settings.numbers), text, length, this.writeNumbers(answers), answers.length / 2);
  }

  /** Leaves the outcome in memory. `answers` alternates choices and their answers. */
  run(source: string, options: Options, settings: Settings, answers: ArrayLike<number>): void {
    this.context = { source, options, exports: this.exports };
    this.replies = undefined;
    this.freshWorld(settings.profile, settings.kind, preloadsFor(source, settings));
    this.untilCut(() => this.begin(source, settings, answers));
  }

  /**
   * The same, leaving the run's path too. A run adds to `checkpoints`, and starts from the last one that it passes
   * through: so heavy work, such as loading a library, is not done again for each schedule.
   */
  runForSearch(
    source: string,
    options: Options,
    settings: Settings,
    answers: ArrayLike<number>,
    checkpoints: Checkpoint[],
    replies: Replies,
  ): void {
    const { exports } = this;
    this.context = { source, options, exports };
    this.replies = replies;
    const checkpoint = checkpointFor(answers, checkpoints);
    if (checkpoint) this.restore(checkpoint.snapshot);
    else this.freshWorld(settings.profile, settings.kind, preloadsFor(source, settings));
    exports.recordPath();
    this.untilCut(() => {
      if (checkpoint) {
        const later = checkpoint.answers.length ? Array.from(answers).slice(checkpoint.answers.length) : answers;
        const start = exports.followFromHere(later.length / 2);
        this.numbersAt(start, later.length).set(later);
      } else this.begin(source, settings, answers);
      const startsAfresh = !checkpoint || checkpoint === checkpoints[0];
      let room = answers.length === 0 ? MOST_CHECKPOINTS - checkpoints.length : startsAfresh ? 3 : 0;
      const fits = (): boolean => (answers.length === 0 ? !this.holdsLargeWorld : exports.stateEnd() < SMALL_WORLD);
      for (let choices; (choices = exports.resume(Number(room-- > 0 && fits())) - 1) >= 0;) {
        checkpoints.push({ choices, answers: answersUpTo(choices, answers), snapshot: this.snapshot() });
        const side = checkpoints.filter((each) => each.answers.length > 0);
        if (side.length > MOST_SIDE_CHECKPOINTS) checkpoints.splice(checkpoints.indexOf(side[0]), 1);
      }
    });
  }

  /** For an instance that only searches. */
  reset(): void {
    this.restore(this.pristine);
  }

  syntaxErrorLine(source: string, kind: Kind): number {
    this.freshWorld('chromium', 'script');
    try {
      return this.exports.syntaxErrorLine(KINDS.indexOf(kind), ...this.writeText(source));
    } catch (thrown) {
      // Syntax that the model lacks, or that nests too deeply, is no error, and the run will name it.
      if (thrown === ABANDONED || isStackOverflow(thrown)) return 0;
      throw thrown;
    }
  }

  get isBloated(): boolean {
    return this.bytes.length > MOST_KEPT_MEMORY;
  }

  get holdsLargeWorld(): boolean {
    return this.isBloated && this.exports.stateEnd() > MOST_KEPT_MEMORY / 2;
  }
}

/** Firefox has a class of its own for it. */
const isStackOverflow = (thrown: unknown): boolean =>
  thrown instanceof Error && /call stack size|too much recursion/i.test(thrown.message);

/** `use` is synchronous, so overlapping calls cannot meet. It is called again if it needed a library. */
export async function withMachine<Result>(use: (machine: Machine) => Result): Promise<Result> {
  for (;;) {
    const machine = current ?? afterLargeRun?.deref() ?? (await Machine.create());
    current = machine;
    try {
      return use(machine);
    } catch (thrown) {
      if (!(thrown instanceof NotLoaded)) throw thrown;
      await thrown.load();
    } finally {
      if (machine.isBloated) current = undefined;
      afterLargeRun = machine.holdsLargeWorld ? new WeakRef(machine) : undefined;
    }
  }
}
