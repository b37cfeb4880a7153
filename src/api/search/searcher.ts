// Drives the search of src/explore: runs each schedule that it proposes, and hands back the run's path.
import { withDirectives } from '../directives.js';
import { Machine, withMachine, type Checkpoint } from '../machine.js';
import { readOutcome } from '../report.js';
import { formatSchedule, parseSchedule, USUAL_SCHEDULE, type Schedule } from '../schedule.js';
import type { SearchOptions } from '../search-types.js';
import { cleanSource, settingsOf, within } from '../settings.js';
import type { Options, Prediction } from '../types.js';
import { Replies } from './replies.js';
import { LineReader, type Lines } from './same-lines.js';

export const ALL_LINES = 2 ** 32 - 1;
export const ANY_STALL_MS = 1e9;
const DEFAULT_STALL_MS = 16;
const DEFAULT_SCHEDULES = 100_000;
/** A run counts once more towards the budget for each this many steps of work, its own and the search's. */
const STEPS_PER_SCHEDULE = 20_000;
const SEEDS = 32;
const FEW_SCHEDULES = 40;
/** How much of the budget is spent between two chances to cancel, or to show progress. */
const SLICE = 500;
const PAUSE_EVERY_MS = 50;

const GAPS = [
  'The run makes too many choices: only the first 20,000 were varied.',
  'Some timings were too intricate to solve.',
  'Some schedules did not lead where they were meant to.',
];
const [UNREACHED, CLOCK] = [4, 8];

/** What a caller does with each run that reports something new, or the same in a plainer way. */
export interface Guide {
  /** Returns how many of the run's first lines are worth keeping to. */
  visit(run: Prediction, stallMs: number, lines: Lines): number;
  orders(): number;
}

const idleInstances: Machine[] = [];

export class Search {
  readonly source: string;
  readonly options: Options;
  stallMs: number;
  /** What is left of the budget. A guide ends the search by setting it to zero. */
  budget: number;
  schedules = 0;
  /** Why the search may have missed something. */
  readonly gaps = new Set<string>();
  /** Searches that compare their lines share one. */
  reader = new LineReader();
  private readonly reduces: boolean;
  private readonly control: Pick<SearchOptions, 'signal' | 'onProgress'>;
  private readonly shortcuts = { offered: 0, ruledOut: 0 };
  /** By the digest of a run's report: the plainest run that the guide has seen with it, and what it answered. */
  private readonly outcomes = new Map<number, { stallMs: number; count: number; goodLines: number }>();
  private readonly replies = new Replies();
  private readonly reads = { clock: false, random: false };

  constructor(source: string, { stallMs, maxSchedules, reductions, signal, onProgress, ...options }: SearchOptions) {
    this.source = cleanSource(source);
    this.options = withDirectives(this.source, { ...options, schedule: undefined });
    this.stallMs = within('stallMs', stallMs ?? DEFAULT_STALL_MS, 0, ANY_STALL_MS);
    this.budget = within('maxSchedules', maxSchedules ?? DEFAULT_SCHEDULES, 1, 1e12);
    this.reduces = reductions ?? true;
    this.control = { signal, onProgress };
  }

  /** What `read` makes of the usual run, outside the search. */
  readUsual<Result>(read: (run: Prediction, lines: Lines) => Result): Promise<Result> {
    return withMachine((runner) => {
      const run = this.replay(runner, USUAL_SCHEDULE);
      return read(
        run,
        this.reader.read(run, (variation) => this.replay(runner, USUAL_SCHEDULE, variation)),
      );
    });
  }

  private replay(runner: Machine, schedule: string, variation: Options = {}): Prediction {
    const { answers, seed, shortcuts } = parseSchedule(schedule);
    const options = { ...this.options, ...variation };
    runner.run(this.source, options, settingsOf(options, { seed: variation.seed ?? seed, shortcuts }), answers);
    return readOutcome(runner.exports, this.source, schedule, options.origins);
  }

  /** Searches under the given seed, and then under others if the scenario turns out to be random. */
  async run(guide: Guide): Promise<void> {
    const searcher = idleInstances.pop() ?? (await Machine.create());
    try {
      await this.runSeed(searcher, guide, undefined, 1);
      for (let seed = 2; this.reads.random && seed <= SEEDS && this.budget > 0; seed++)
        await this.runSeed(searcher, guide, seed, SEEDS - seed + 1);
    } finally {
      if (!searcher.isBloated && idleInstances.length === 0) idleInstances.push(searcher);
    }
    if (this.reads.random) this.gaps.add(`The scenario uses Math.random, and only ${SEEDS} seeds were tried.`);
  }

  /** Work that no code can observe is searched while there is little of it, so that small searches replay with it. */
  private async runSeed(searcher: Machine, guide: Guide, seed: number | undefined, seedsLeft: number): Promise<void> {
    const { exports } = searcher;
    const [budgetAtStart, firstSchedule] = [this.budget, this.schedules];
    const share = 1 / (seed === undefined ? SEEDS : seedsLeft);
    const hasBudget = (): boolean => this.budget > (this.reads.random ? budgetAtStart * (1 - share) : 0);
    const usefulShortcuts = (): number =>
      this.reduces && this.schedules - firstSchedule > FEW_SCHEDULES
        ? this.shortcuts.offered & ~this.shortcuts.ruledOut
        : 0;

    let finished;
    do {
      const shortcuts = usefulShortcuts();
      const goesOn = (): boolean => hasBudget() && usefulShortcuts() === shortcuts;
      finished = await this.runWhile(searcher, guide, { seed, shortcuts }, goesOn);
    } while (!finished && hasBudget());

    if (!finished && !this.reads.random) this.gaps.add('The search ran out of budget (maxSchedules).');
    let gaps = exports.searchGaps();
    this.reads.clock ||= (gaps & CLOCK) !== 0;
    if (this.reads.clock || !finished) gaps &= ~UNREACHED; // the other notes cover it
    for (const [bit, gap] of GAPS.entries()) if (gaps & (1 << bit)) this.gaps.add(gap);
  }

  private visit(runner: Machine, guide: Guide, schedule: string, stallMs: number): number {
    const run = readOutcome(runner.exports, this.source, schedule, this.options.origins);
    this.reads.random ||= run.reads.random;
    return guide.visit(
      run,
      stallMs,
      this.reader.read(run, (variation) => this.replay(runner, schedule, variation)),
    );
  }

  /** One search from the start. Returns whether it ran out of schedules. */
  private async runWhile(
    searcher: Machine,
    guide: Guide,
    base: Omit<Schedule, 'answers'>,
    goesOn: () => boolean,
  ): Promise<boolean> {
    const settings = settingsOf(this.options, base);
    const { exports } = searcher;
    const checkpoints: Checkpoint[] = [];
    searcher.reset();
    let next = exports.searchNext();

    const runNext = (runner: Machine): void => {
      // By index, since an iterator is slow.
      const { 0: stallMs, 1: count, 2: address } = searcher.numbersAt(next, 3);
      const answers = searcher.numbersAt(address, 2 * count);
      runner.runForSearch(this.source, this.options, settings, answers, checkpoints, this.replies);
      const path = runner.numbersAt(runner.exports.path(), 8);
      const { 0: start, 1: size, 2: truncated, 3: steps, 4: picksOnly, 5: offered, 6: ruledOut, 7: digest } = path;
      this.shortcuts.offered |= offered;
      this.shortcuts.ruledOut |= ruledOut;
      const room = exports.searchRoomForPath(size);
      searcher.bytes.set(runner.bytes.subarray(start, start + size), room);

      // Equal times may come from different calls.
      let known = this.reader.hasVaried ? undefined : this.outcomes.get(digest);
      if (!known || stallMs < known.stallMs || (stallMs === known.stallMs && count < known.count)) {
        const schedule = formatSchedule({
          seed: base.seed,
          shortcuts: base.shortcuts,
          answers: searcher.numbersAt(address, 2 * count),
        });
        known = { stallMs, count, goodLines: this.visit(runner, guide, schedule, stallMs) };
        this.outcomes.set(digest, known);
      }
      this.schedules++;
      exports.searchRules(this.stallMs, picksOnly, Number(this.reduces));
      const searchSteps = exports.searchLearn(size, truncated, known.goodLines);
      this.budget -= 1 + Math.floor((steps + searchSteps) / STEPS_PER_SCHEDULE);
      next = exports.searchNext();
    };

    for (let lastPause = performance.now(); next && goesOn();) {
      this.control.signal?.throwIfAborted();
      const sliceEnd = this.budget - SLICE;
      await withMachine((runner) => {
        while (next && goesOn() && this.budget > sliceEnd) runNext(runner);
      });
      this.control.onProgress?.({ schedules: this.schedules, orders: guide.orders() });
      // The host's timer lets its own events in, such as a cancellation. It has no say in any order.
      if (performance.now() - lastPause < PAUSE_EVERY_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      lastPause = performance.now();
    }

    return !next && !(this.shortcuts.ruledOut & base.shortcuts!);
  }

  /** The gaps, and what else the user should know about how far the search went. */
  get notes(): string[] {
    const clockNote =
      'The scenario reads the clock. Stalls were tried wherever they change the order of queued work, and of a few ' +
      'lengths before its first clock reads. What it does with other times that it could read was not searched.';
    return [...this.gaps, ...(this.reads.clock ? [clockNote] : [])];
  }
}
