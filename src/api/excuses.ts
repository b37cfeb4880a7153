// Differences in text that are no difference in order. Each excuse frees one stretch of one predicted line, on
// evidence from the shadow alone; the rest of the line must still be printed exactly.
import type { Work } from './trace-types.js';
import type { Options, Position, Prediction, ScenarioError } from './types.js';

/** A stretch of a predicted line, and the regular expression that the real line may match in its place. */
interface Span {
  start: number;
  end: number;
  pattern: string;
}

const WORD = String.raw`-?[\p{L}\p{N}]+(?:\.\p{N}[\p{L}\p{N}]*)?(?:(?<=\de)[+-]\d+)?`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const ANYTHING = '[^]*';
const TOKEN = new RegExp(String.raw`(?!(?<=[\p{L}\p{N}])-)${WORD}|[^]`, 'gu');
const WHOLE_WORD = new RegExp(`^${WORD}$`, 'u');
const QUANTITY = new RegExp(`^${NUMBER}(\\p{L}*)$`, 'u');

const DAY_MS = 86_400_000;
/** Each start time differs from the others in every field of a date. */
const VARIATIONS = [0.5, 0.1, 0, 0.02, 0, 1, 0, 0].map((clockSkew, i) => ({
  clockSkew,
  seed: 7919 * (i + 1),
  startTime: 1_600_000_000_000 + (i + 1) * (401 * DAY_MS + 19_037_137),
}));

export const withoutNumbers = (line: string): string => line.replace(/-?\d+(\.\d+)?/g, '');
const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function changedSpans(line: string, other: string): Span[] {
  const [tokens, others] = [[...line.matchAll(TOKEN)], other.match(TOKEN) ?? []];
  const spans: Span[] = [];
  for (const [i, { 0: token, index: start }] of tokens.length === others.length ? tokens.entries() : []) {
    if (token === others[i]) continue;
    const unit = QUANTITY.exec(token)?.[1];
    const isQuantity = unit !== undefined && unit === QUANTITY.exec(others[i])?.[1];
    const isWord = WHOLE_WORD.test(token) && WHOLE_WORD.test(others[i]);
    spans.push({ start, end: start + token.length, pattern: isQuantity ? NUMBER + unit : isWord ? WORD : '[^]+?' });
  }
  if (tokens.length === others.length) return spans;
  // The line changes its shape, as a bar of random length does: only its two ends are fixed.
  const shorter = Math.min(tokens.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shorter && tokens[head][0] === others[head]) head++;
  while (head + tail < shorter && tokens.at(-1 - tail)![0] === others.at(-1 - tail)) tail++;
  const offset = (token: number): number => tokens[token]?.index ?? line.length;
  return [{ start: offset(head), end: offset(tokens.length - tail), pattern: ANYTHING }];
}

/**
 * Names each line by the work and the call that printed it, which its text cannot do. Work is named by its chain of
 * causes, since its id changes with the order. `names` gives each chain a number, and serves several runs.
 */
function lineKeys({ trace }: Prediction, names: Map<string, number>): string[] {
  const seen = new Map<string, number>();
  const nameOf = new Map<Work | undefined, number>();
  const keyOf = (within: Work | undefined, what: string, position?: Position): string => {
    const place = `${nameOf.get(within)} ${what} ${position?.line}:${position?.column}`;
    seen.set(place, (seen.get(place) ?? 0) + 1);
    return `${place} ${seen.get(place)}`;
  };
  const keys: string[] = [];
  for (const event of trace.events) {
    if (event.type === 'logged') keys.push(keyOf(event.during, '', event.position));
    if (event.type !== 'queued') continue;
    const key = keyOf(event.work.cause, event.work.kind, event.work.position);
    if (!names.has(key)) names.set(key, names.size);
    nameOf.set(event.work, names.get(key)!);
  }
  return keys;
}

/** For each line, its text in a varied run. A variation may change the order too, and that must excuse nothing. */
function counterparts(
  { lines }: Prediction,
  keys: string[],
  varied: Prediction,
  variedKeys: string[],
): (string | undefined)[] {
  const byKey = new Map(variedKeys.map((key, i) => [key, varied.lines[i]]));
  // What follows Promise.all has whichever cause came last, so it is known by its call and its words.
  const wording = (key: string, line: string): string => key.slice(key.indexOf(' ')) + withoutNumbers(line);
  const inItsPlace = (i: number): string | undefined =>
    wording(keys[i], lines[i]) === wording(variedKeys[i], varied.lines[i]) ? varied.lines[i] : undefined;
  if (keys.length === variedKeys.length) {
    const found = keys.map((key, i) => byKey.get(key) ?? inItsPlace(i));
    if (!found.includes(undefined)) return found;
  }
  const parting = keys.findIndex((key, i) => key !== variedKeys[i]);
  return varied.lines.slice(0, parting < 0 ? keys.length : parting);
}

function wordingSpans(line: string, engineMessages: string[]): Span[] {
  return engineMessages.flatMap((message) => {
    const start = line.indexOf(message);
    return start < 0 ? [] : { start, end: start + message.length, pattern: ANYTHING };
  });
}

/** A real engine does not tell a script what state a promise is in. */
function promiseSpans(line: string): Span[] {
  return [...line.matchAll(/(?<=Promise )\{ |\{ (?=<pending>|<rejected>)/g)].map(({ index: start }) => {
    let end = start + 1;
    for (let depth = 1; depth > 0 && end < line.length; end++) depth += { '{': 1, '}': -1 }[line[end]] ?? 0;
    return { start, end, pattern: String.raw`\{ <unknown> \}` };
  });
}

function patternOf(line: string, spans: Span[]): RegExp | undefined {
  if (spans.length === 0) return undefined;
  let [source, at] = ['', 0];
  // Of spans that overlap, the first and widest counts.
  const looseness = ({ pattern }: Span): number => (pattern.startsWith(NUMBER) ? 0 : pattern === WORD ? 1 : 2);
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end || looseness(b) - looseness(a))) {
    if (span.start < at) continue;
    source += `${escape(line.slice(at, span.start))}(?:${span.pattern})`;
    at = span.end;
  }
  return new RegExp(`^${source}${escape(line.slice(at))}$`, 'u');
}

/** The other seeds and clocks that show which values of a run come from them. */
export const variationsOf = ({ reads }: Prediction): Options[] =>
  reads.random ? VARIATIONS : reads.clock ? VARIATIONS.slice(0, 4) : [];

/** Gives the pattern of what may stand for each line of `run`, or nothing where only its own text may. */
export function linePatterns(run: Prediction, variedRuns: Prediction[]): (index: number) => RegExp | undefined {
  const names = new Map<string, number>();
  const keys = variedRuns.length ? lineKeys(run, names) : [];
  const variedLines = variedRuns.map((varied) => counterparts(run, keys, varied, lineKeys(varied, names)));
  const patterns = new Map<number, RegExp | undefined>();
  return (index) => {
    if (!patterns.has(index)) {
      const line = run.lines[index];
      const varied = variedLines.flatMap((lines) =>
        (lines[index] ?? line) === line ? [] : changedSpans(line, lines[index]!),
      );
      const spans = [...varied, ...wordingSpans(line, run.engineMessages), ...promiseSpans(line)];
      patterns.set(index, patternOf(line, spans));
    }
    return patterns.get(index);
  };
}

/** Returns whether `real` may stand for the predicted line with this index. */
export async function lineExcuses(
  predicted: Prediction,
  predictWith: (variation: Options) => Promise<Prediction>,
): Promise<(index: number, real: string) => boolean> {
  const variedRuns: Prediction[] = [];
  for (const variation of variationsOf(predicted)) variedRuns.push(await predictWith(variation));
  const patternAt = linePatterns(predicted, variedRuns);
  return (index, real) => patternAt(index)?.test(real) ?? false;
}

/** Whether two uncaught errors are one error, in other words. */
export function isErrorExcused({ reads, engineMessages }: Prediction, predicted: ScenarioError, real: ScenarioError) {
  // Node wraps a reason that is no error in an error of its own.
  if (predicted.kind === 'rejection' && real.message.startsWith('UnhandledPromiseRejection:')) return true;
  // WebKit withholds the message of an exception in a sandboxed frame.
  if (predicted.kind === 'exception' && real.message === 'Script error.') return true;
  const [name, realName] = [predicted, real].map(({ message }) => /^\w+(?=: )/.exec(message)?.[0]);
  const isEngines = predicted.kind === 'syntax' || engineMessages.some((text) => predicted.message.includes(text));
  return name === realName && (isEngines || reads.clock || reads.random);
}
