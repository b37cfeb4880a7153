// Reads what a run left in the module's memory: see src/loop/report.h.
import { codeFrame } from './code-frame.js';
import type { Exports } from './machine.js';
import { locate, textAt } from './origins.js';
import { pastingNote } from './pasted.js';
import { LazyTrace } from './trace.js';
import type { Cut, Origins, Prediction, ScenarioError, Status } from './types.js';

const STATUSES: Status[] = ['done', 'horizon', 'hang', 'starvation', 'limit', 'unsupported'];
const ENTRY_TYPES = ['line', 'syntax', 'exception', 'rejection', 'note', 'file', 'cut', 'wording'] as const;
const ENTRY_SIZE = 4;
/** A flood of errors has no need of a frame for each. */
const MOST_CODE_FRAMES = 100;
/** For a cut that could not even write its message. */
const NO_MEMORY_LEFT = 'The host has no more memory to give.';

const decoder = new TextDecoder('utf-16le', { ignoreBOM: true });

/** The decoder is quick, but replaces half of a surrogate pair, which a scenario may well print. */
function textOf(units: Uint16Array): string {
  const text = decoder.decode(units);
  return text.includes('\uFFFD') ? text.replace(/\uFFFD/g, (_, at) => String.fromCharCode(units[at])) : text;
}

function addCodeFrames(source: string, places: Cut[], origins?: Origins): void {
  const linesByFile = new Map<string | undefined, string[] | undefined>();
  for (const place of places) {
    if (!place.position) continue;
    const { file } = place.position;
    if (!linesByFile.has(file)) linesByFile.set(file, textAt(place.position, source, origins)?.split('\n'));
    const lines = linesByFile.get(file);
    if (lines) place.codeFrame = codeFrame(lines, place.position);
  }
}

export function readOutcome(exports: Exports, source: string, schedule: string, origins?: Origins): Prediction {
  const outcome = exports.outcome();
  const { buffer } = exports.memory;
  const fields = new Float64Array(buffer, outcome, 9);
  // By index, since an iterator is slow.
  const { 0: status, 1: durationMs, 2: clock, 3: random, 4: textStart, 5: entriesStart, 6: count } = fields;
  const entries = new Uint32Array(buffer, entriesStart, count * ENTRY_SIZE);
  const text = count ? textOf(new Uint16Array(buffer, textStart, entries[entries.length - ENTRY_SIZE + 1])) : '';
  const result: Prediction = {
    lines: [],
    errors: [],
    notes: [],
    engineMessages: [],
    status: STATUSES[status],
    durationMs,
    reads: { clock: clock !== 0, random: random !== 0 },
    schedule,
    trace: new LazyTrace(new Uint8Array(buffer, fields[7], fields[8]).slice(), origins),
  };

  let placed: Cut | ScenarioError | undefined;
  for (let at = 0, start = 0; at < entries.length; start = entries[at + 1], at += ENTRY_SIZE) {
    const type = ENTRY_TYPES[entries[at]];
    const message = text.slice(start, entries[at + 1]);
    if (type === 'line') result.lines.push(message);
    else if (type === 'note') result.notes.push(message);
    else if (type === 'wording') result.engineMessages.push(message);
    else if (type === 'file') Object.assign(placed?.position ?? {}, { file: message });
    else {
      if (type === 'cut') placed = result.cut = { message };
      else result.errors.push((placed = { kind: type, message, afterLines: result.lines.length }));
      if (entries[at + 2]) placed.position = { line: entries[at + 2], column: entries[at + 3] };
    }
  }
  if (result.status !== 'done') result.cut ??= { message: NO_MEMORY_LEFT };
  if (!placed) return result;
  const cuts = result.cut ? [result.cut] : [];
  for (const place of [...result.errors, ...cuts]) if (place.position) place.position = locate(place.position, origins);
  addCodeFrames(source, [...result.errors.slice(0, MOST_CODE_FRAMES), ...cuts], origins);
  const note = result.errors.length > 0 && pastingNote(source, result.errors[0]);
  if (note) result.notes.push(note);
  return result;
}
