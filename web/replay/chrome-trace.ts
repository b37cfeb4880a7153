// The Trace Event format, which Perfetto and Chrome's performance panel open.
import type { Work } from 'shadowloop';
import { ruleInWords } from '../../src/api/wording.js';
import type { Run } from '../state/prediction.js';
import { toneOf, type Recording } from './recording.js';

const THREAD = { pid: 1, tid: 1 };
const MICROS_PER_MS = 1000;
/**
 * Viewers nest by time alone, so no two events may share one: a line would fall outside the callback that prints it.
 * A power of two keeps the sums exact.
 */
const TICK_MICROS = 1 / 128;

export function chromeTrace(
  { source, options, prediction }: Run,
  { events, steps, spans, isWhole }: Recording,
  callbackName: (work: Work) => string | undefined,
): object {
  const traceEvents: object[] = [
    {
      ...THREAD,
      ph: 'M',
      ts: 0,
      cat: '__metadata',
      name: 'process_name',
      args: { name: `shadowloop (${options.profile})` },
    },
    { ...THREAD, ph: 'M', ts: 0, cat: '__metadata', name: 'thread_name', args: { name: 'Event loop' } },
  ];
  const running: { ts: number; dur: number }[] = [];
  let ts = 0;
  const advance = (time: number): void =>
    void (ts = Math.max(ts + TICK_MICROS, Math.round((time * MICROS_PER_MS) / TICK_MICROS) * TICK_MICROS));
  function finish(): void {
    const slice = running.pop()!;
    slice.dur = ts - slice.ts;
  }

  const end = steps[steps.length - 1];
  for (const event of events.slice(0, end.from)) {
    advance(event.time);
    const instant = (cat: string, name: string, args = {}): number =>
      traceEvents.push({ ...THREAD, ph: 'I', s: 't', ts, cat, name, args });
    const arrow = (ph: string, { id }: Work): number =>
      traceEvents.push({ ...THREAD, ph, bp: 'e', ts, cat: 'cause', name: 'queued', id, args: {} });

    if (event.type === 'started') {
      const { work, rule } = event;
      const args = {
        queue: work.queue,
        rule,
        why: ruleInWords(rule),
        queuedAtLine: work.position?.line,
        dueMs: work.due,
      };
      const name = callbackName(work);
      const slice = {
        ...THREAD,
        ph: 'X',
        ts,
        dur: 0,
        cat: toneOf(work),
        name: name ? `${name} (${work.kind})` : work.kind,
        args,
      };
      running.push(slice);
      traceEvents.push(slice);
      if (work.cause) arrow('f', work);
    } else if (event.type === 'finished') finish();
    else if (event.type === 'queued' && event.work.cause && spans[event.work.id - 1].rule) arrow('s', event.work);
    else if (event.type === 'logged')
      instant('console', prediction.lines[event.index] ?? '…', { line: event.position?.line });
    else if (event.type === 'error') instant('console', prediction.errors[event.index]?.message ?? '…');
    else if (event.type === 'marked' && event.mark !== 'dom') instant('mark', event.mark, { text: event.text });
  }
  // A run that was cut ends inside its work.
  for (advance(end.time); running.length; advance(end.time)) finish();
  return { traceEvents, displayTimeUnit: 'ms', metadata: { shadowloop: { version: 1, source, options, isWhole } } };
}
