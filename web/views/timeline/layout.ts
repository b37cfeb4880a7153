// Places a recording along an axis. A microtask lasts microseconds and a timer waits for seconds, so besides true
// time there is a scale on which everything has room to be read, and long stretches grow with their logarithm.
import { countWhile } from '../../replay/bisect.js';
import { toneOf, type Recording, type Span } from '../../replay/recording.js';

export type Scale = 'order' | 'time';
export const LANES = ['task', 'microtask', 'frame', 'idle'] as const;
export type Lane = (typeof LANES)[number];

const LEAF_WIDTH = 1;
const GAP_WIDTH = 0.1;
const WIDTH_PER_LOG_MS = 0.3;

export interface Bar {
  /** Absent for a stretch in which the loop is idle. */
  span?: Span;
  lane: Lane;
  from: number;
  to: number;
  step: number;
  startTime: number;
  endTime: number;
}

export interface Layout {
  /** By rising `from`. */
  bars: Bar[];
  barOf(span?: Span): Bar | undefined;
  length: number;
  xOfStep(step: number): number;
  stepAt(x: number): number;
}

const laneOf = ({ work }: Span): Lane => (work.queue.startsWith('idle') ? 'idle' : toneOf(work));

export function layOut({ edges, steps, spans }: Recording, scale: Scale): Layout {
  const xs = new Float64Array(edges.length);
  const bars: Bar[] = [];
  // By the id of the work: a map of this many objects is slow to fill.
  const barsOfWork = new Array<Bar | undefined>(spans.length + 1);
  const hasEnded = new Uint8Array(spans.length + 1);
  const barOf = (span?: Span): Bar | undefined => span && barsOfWork[span.work.id];

  for (let index = 0; index < edges.length; index++) {
    const { span, isStart, at, time } = edges[index];
    const before = edges[index - 1] ?? { time: 0, isStart: false };
    const from = xs[index - 1] ?? 0;
    const isInside = before.isStart && (!isStart || steps[at].span!.queuedStep > before.at);
    const width = (isInside ? LEAF_WIDTH : GAP_WIDTH) + WIDTH_PER_LOG_MS * Math.log1p(time - before.time);
    const x = (xs[index] = scale === 'time' ? time : from + width);
    const outer = barOf(isStart ? span.parent : span);
    if (outer && !hasEnded[outer.span!.work.id] && at > outer.span!.lastStep!) {
      outer.to = x;
      outer.endTime = time;
      hasEnded[outer.span!.work.id] = 1;
    }
    if (isStart) {
      if (steps[at - 1].type === 'wait')
        bars.push({ lane: 'idle', from, to: x, step: at - 1, startTime: before.time, endTime: time });
      const bar: Bar = { span, lane: laneOf(span), from: x, to: x, step: at, startTime: time, endTime: time };
      bars.push(bar);
      barsOfWork[span.work.id] = bar;
    }
  }

  const length = xs[xs.length - 1] || 1;
  function xOfStep(step: number): number {
    if (scale === 'time') return steps[step].time;
    const next = countWhile(edges.length, (index) => edges[index].at <= step);
    if (next === 0 || next === edges.length) return next && length;
    const share = (step - edges[next - 1].at) / (edges[next].at - edges[next - 1].at);
    return xs[next - 1] + share * (xs[next] - xs[next - 1]);
  }
  const stepAt = (x: number): number => Math.max(0, countWhile(steps.length, (step) => xOfStep(step) <= x) - 1);
  return { bars, barOf, length, xOfStep, stepAt };
}
