// Reads from a run's trace how it departed from the usual one, and says that in words.
import { parseSchedule, USUAL_SCHEDULE } from '../schedule.js';
import type { Condition, Witness } from '../search-types.js';
import type { TraceEvent } from '../trace-types.js';
import type { Position, Prediction } from '../types.js';
import { kindInWords, ofFile, placeInWords } from '../wording.js';

/** Node's clock. */
const TICK = 'clock-tick';
const LATE_FRAME = 'late-frame';
const COMPUTATION = 'computation';
/** Picks that the mark after them names. */
const NAMED_PICKS: Record<string, string | undefined> = {
  'node-26': 'it runs in Node 26',
  'engine-task': 'V8 collects garbage just after the exception',
};
const MOST_CONDITIONS_IN_WORDS = 6;

/** To the microsecond, and never down to zero. */
const rounded = (ms: number): number => (ms > 0 ? Math.max(0.001, Math.round(ms * 1000) / 1000) : 0);

function nextWork(events: TraceEvent[], from: number, type: 'queued' | 'started') {
  for (let i = from; i < events.length; i++) {
    const event = events[i];
    if (event.type === type) return event.work;
  }
}

function conditionsOf({ schedule, trace: { events } }: Prediction): Condition[] {
  const { seed } = parseSchedule(schedule);
  const conditions: Condition[] = seed === undefined ? [] : [{ type: 'seed', seed }];
  let lastPosition: Position | undefined;
  let running: Position | undefined;
  for (const [index, event] of events.entries()) {
    if (event.type === 'started') lastPosition = undefined;
    if (event.type === 'started' && !event.during) running = event.work.position;
    if (event.type === 'queued') lastPosition = event.work.position;
    if (event.type === 'logged') lastPosition = event.position;
    if (event.type !== 'marked') continue;
    const ms = rounded(Number(event.text) / 1e6);
    if (event.mark === 'stall' && event.position) {
      conditions.push({ type: 'stall', ms, after: lastPosition, before: event.position });
    } else if (event.mark === 'stall') {
      const work = nextWork(events, index, 'started');
      conditions.push({ type: 'stall', ms, kind: work?.kind, before: work?.position });
    } else if (event.mark === 'latency') {
      const work = nextWork(events, index, 'queued');
      conditions.push({ type: 'latency', ms, kind: work?.kind, position: work?.position ?? event.position });
    } else if (event.mark === 'stall-elsewhere') {
      conditions.push({ type: 'stall', ms, kind: LATE_FRAME });
    } else if (event.mark === COMPUTATION) {
      conditions.push({ type: 'latency', ms, kind: COMPUTATION, position: event.position ?? running });
    } else if (event.mark === 'tick' && !conditions.some((known) => 'kind' in known && known.kind === TICK)) {
      conditions.push({ type: 'latency', ms, kind: TICK, position: event.position });
    } else if (NAMED_PICKS[event.mark]) {
      conditions[conditions.length - 1] = { type: 'pick', kind: event.mark };
    } else if (event.mark === 'pick') {
      const work = nextWork(events, index, 'started');
      conditions.push({ type: 'pick', kind: work?.kind, position: work?.position });
    }
  }
  return conditions;
}

const duration = (ms: number): string => `${Number(ms.toPrecision(ms < 10 ? 2 : ms < 1000 ? 3 : 6))} ms`;
const workInWords = (kind = 'task', position?: Position): string =>
  `the ${kindInWords(kind)}${position ? ` from ${placeInWords(position)}` : ''}`;

function conditionInWords(condition: Condition): string {
  if (condition.type === 'seed') return `Math.random gives other numbers (seed ${condition.seed})`;
  const named = NAMED_PICKS[condition.kind ?? ''];
  if (named) return named;
  if (condition.kind === TICK) return 'the millisecond clock ticks at another moment';
  if (condition.type === 'pick') return `the engine runs ${workInWords(condition.kind, condition.position)} first`;
  if (condition.kind === COMPUTATION && condition.type === 'latency') {
    const place = condition.position ? ` near ${placeInWords(condition.position)}` : '';
    return `a faster machine does the computing${place} in ${duration(condition.ms)}`;
  }
  if (condition.type === 'latency')
    return `${workInWords(condition.kind, condition.position)} comes after ${duration(condition.ms)}`;
  const { ms, kind, after, before } = condition;
  if (kind === LATE_FRAME) return `a frame comes ${duration(ms)} late`;
  if (kind || !before) return `the thread stalls ${duration(ms)} before ${workInWords(kind, before)}`;
  const isSpan = after && after.line !== before.line && after.file === before.file;
  const place = isSpan
    ? `between lines ${after.line} and ${before.line}${ofFile(before)}`
    : `at ${placeInWords(before)}`;
  return `the script stalls ${duration(ms)} ${place}`;
}

function sentence(conditions: Condition[]): string {
  if (conditions.length === 0) return 'This is the usual order.';
  const parts = conditions.slice(0, MOST_CONDITIONS_IN_WORDS).map(conditionInWords);
  if (conditions.length > parts.length) parts.push(`${conditions.length - parts.length} more things differ`);
  const text = parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts[0];
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** The conditions take a decoded trace, and most of a search's many orders are never asked for them. */
export function witnessOf(run: Prediction, stallMs: number): Witness {
  let conditions = run.schedule === USUAL_SCHEDULE ? [] : (undefined as Condition[] | undefined);
  return {
    schedule: run.schedule,
    stallMs: rounded(stallMs),
    get conditions() {
      return (conditions ??= conditionsOf(run));
    },
    get needs() {
      return sentence(this.conditions);
    },
  };
}
