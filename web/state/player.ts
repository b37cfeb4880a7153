// The recording of the current run, and the place in it.
import { batch, computed, effect, signal } from '@preact/signals';
import { LazyTrace } from '../../src/api/trace.js';
import { isBreak, landing, type Direction, type Unit } from '../replay/moves.js';
import { Recording, toneOf } from '../replay/recording.js';
import { ask } from '../shadow/pool.js';
import { breakpoints, pointedLine } from './cursor.js';
import { run, type Run } from './prediction.js';
import { openings, scenario } from './scenario.js';
import { view } from './view.js';

const STEP_MS = 1000;

export interface Replay {
  run: Run;
  recording: Recording;
}

export const replay = signal<Replay | undefined>(undefined);
export const replayFailure = signal<string | undefined>(undefined);
/** It can be named before the recording is there. `line` is an index into the output. */
export const place = signal<{ step: number } | { line: number }>({ step: 0 });
export const unit = signal<Unit>('line');
export const speed = signal(1);
export const isPlaying = signal(false);
export const showsReplay = computed(() => view.value === 'steps' || view.value === 'timeline');

export const step = computed(() => {
  const wanted = place.value;
  if (!replay.value) return 0;
  const { steps, printed } = replay.value.recording;
  const found =
    'step' in wanted ? wanted : printed.find(({ index, level }) => index === wanted.line && level !== 'uncaught');
  return Math.min(found?.step ?? Infinity, steps.length - 1);
});

export async function record({ source, options }: Run, signal: AbortSignal): Promise<Recording> {
  const { bytes, isWhole } = await ask(signal, (shadow) => shadow.trace(source, options));
  return new Recording(LazyTrace.eventsOfStart(bytes), isWhole);
}

export function goTo(to: number): void {
  batch(() => {
    isPlaying.value = false;
    place.value = { step: to };
  });
}

export function goToLine(line: number): void {
  batch(() => {
    place.value = { line };
    view.value = 'steps';
  });
}

/** With no unit, to the next breakpoint or the end. */
export function move(direction: Direction, by?: Unit): void {
  if (replay.value) goTo(landing(replay.value.recording, step.value, direction, breakpoints.value, by));
}

function advance(): void {
  const { recording } = replay.value!;
  const to = landing(recording, step.value, 1, breakpoints.value, unit.value);
  place.value = { step: to };
  if (recording.steps[to].type === 'end' || isBreak(recording.steps[to], breakpoints.value)) isPlaying.value = false;
}

export function togglePlay(): void {
  if (!replay.value || !(isPlaying.value = !isPlaying.value)) return;
  if (replay.value.recording.steps[step.value].type === 'end') place.value = { step: 0 };
  else advance();
}

effect(() => {
  const current = run.value;
  if (!showsReplay.value || current?.of !== scenario.value || replay.peek()?.run === current) return;
  const request = new AbortController();
  replayFailure.value = undefined;
  record(current, request.signal).then(
    (recording) => (replay.value = { run: current, recording }),
    (error: Error) => request.signal.aborted || (replayFailure.value = error.message),
  );
  return () => request.abort();
});

effect(() => {
  if (!isPlaying.value) return;
  const timer = setInterval(advance, STEP_MS / speed.value);
  return () => clearInterval(timer);
});

effect(() => {
  void [scenario.value, showsReplay.value];
  isPlaying.value = false;
});

openings.subscribe(() => {
  replay.value = undefined;
  place.value = { step: 0 };
});

effect(() => {
  const isCurrent = showsReplay.value && replay.value?.run.of === scenario.value;
  const { position, span } = isCurrent ? replay.value!.recording.steps[step.value] : {};
  pointedLine.value = position && !position.file && span ? { line: position.line, tone: toneOf(span.work) } : undefined;
});
