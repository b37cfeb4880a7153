import { withoutNumbers } from '../excuses.js';
import { predict } from '../predict.js';
import type { Check, CheckOptions, Mismatch } from '../search-types.js';
import type { Prediction } from '../types.js';
import { OptionsError } from '../validate.js';
import { ruleInWords } from '../wording.js';
import { relationOf } from './relation.js';
import { ANY_STALL_MS, Search } from './searcher.js';
import { witnessOf } from './witness.js';

/** Once a schedule is found, so much more budget goes to finding one with less stall, or with the very words. */
const REFINING_BUDGET = 2000;
const CLOSE_ENOUGH_MS = 0.002;

/** The first of the runs that explain the most lines. */
interface Closest {
  run: Prediction;
  explained: number;
  /** Where it prints the first line that it does not explain, or -1. */
  later: number;
  /** What those runs print in that line's place, by its shape. Null is the end. */
  next: Map<string | null, string | null>;
}

const quoted = (line: string | null | undefined): string => (line == null ? 'the end' : JSON.stringify(line));

/** A word that changes with the clock, as "late" might, is excused. But a run that prints it is the better proof. */
function firstOtherWord({ lines, reads }: Prediction, observed: readonly string[]): number {
  if (!reads.clock || reads.random) return -1;
  return observed.findIndex((line, i) => line !== lines[i] && withoutNumbers(line) !== withoutNumbers(lines[i]));
}

function describeMismatch(observed: readonly string[], { run, explained, later, next }: Closest): Mismatch {
  const rule =
    explained === observed.length
      ? 'not-finished'
      : later < 0
        ? 'never-printed'
        : relationOf(run, explained, later).rule;
  const couldFollow = [...next.values()];
  const prefix = explained
    ? `The first ${explained === 1 ? 'line' : `${explained} lines`} can happen. Then comes`
    : 'First comes';
  const reason = `${prefix} ${couldFollow.map(quoted).join(' or ')}, never ${quoted(observed[explained])}. ${ruleInWords(rule)}`;
  return { explained, couldFollow, rule, reason };
}

/** Says whether the profile can print the `observed` lines, with a schedule that proves it or the rule that forbids it. */
export async function check(
  source: string,
  observed: readonly string[],
  { partial, ...options }: CheckOptions = {},
): Promise<Check> {
  if (!Array.isArray(observed) || observed.some((line) => typeof line !== 'string'))
    throw new OptionsError('The observed lines must be an array of strings');
  const search = new Search(source, options);
  search.stallMs = ANY_STALL_MS;
  const predicted = await predict(search.source, search.options);
  const mayGoOn = partial || predicted.status === 'horizon';
  if (mayGoOn)
    search.options.limits = { ...search.options.limits, lines: observed.length + predicted.errors.length + 1 };

  let found: { run: Prediction; stallMs: number; isUsual: boolean } | undefined;
  let closest: Closest = { run: predicted, explained: -1, later: -1, next: new Map() };
  const wordings = new Set<string>();
  await search.run({
    orders: () => Number(found !== undefined),
    visit(run, stallMs, { allows, shape }) {
      let good = 0;
      while (good < observed.length && good < run.lines.length && allows(good, observed[good])) good++;
      const ended = good === run.lines.length;
      if (good === observed.length && (mayGoOn || (ended && !run.cut))) {
        const otherWord = firstOtherWord(run, observed);
        if (otherWord < 0 || !found) found = { run, stallMs, isUsual: search.schedules === 0 };
        if (otherWord >= 0) {
          search.budget = Math.min(search.budget, REFINING_BUDGET);
          return otherWord;
        }
        search.budget = stallMs < CLOSE_ENOUGH_MS ? 0 : Math.min(search.budget, REFINING_BUDGET);
        search.stallMs = Math.max(0, stallMs - CLOSE_ENOUGH_MS);
        return good;
      }
      if (run.reads.clock && !run.cut && wordings.size < 2)
        wordings.add(
          run.lines
            .map((_, i) => shape(i))
            .sort()
            .join('\n'),
        );
      if (ended && run.cut) search.gaps.add(`A run was cut short. ${run.cut.message}`);
      if (good > closest.explained) {
        const later = run.lines.findIndex((_, i) => i > good && good < observed.length && allows(i, observed[good]));
        closest = { run, explained: good, later, next: new Map() };
      }
      if (good === closest.explained) closest.next.set(ended ? null : shape(good), run.lines[good] ?? null);
      return good;
    },
  });

  if (found) {
    const verdict = found.isUsual ? 'match' : 'race';
    const otherWord = firstOtherWord(found.run, observed);
    const notes = [...found.run.notes];
    if (otherWord >= 0)
      notes.push(
        `Line ${otherWord + 1} changes with the clock, so its words were not compared. This run prints ${quoted(found.run.lines[otherWord])}.`,
      );
    return { verdict, ...witnessOf(found.run, found.stallMs), notes };
  }
  // Only a few stalls were tried before each read, so other times might give yet other lines.
  if (wordings.size > 1 && closest.later < 0 && closest.explained < observed.length)
    search.gaps.add('What the scenario prints depends on the times that it reads, and only some of those were tried.');
  const notes = [...search.notes, ...predicted.notes];
  const mismatch = describeMismatch(observed, closest);
  if (search.gaps.size > 0)
    return { verdict: 'undecided', notes: [...notes, `In the runs that were tried: ${mismatch.reason}`] };
  return { verdict: 'mismatch', mismatch, notes };
}
