// A schedule lists the choices of a run that differ from the usual ones: `s1` alone, or `s2-12.5000000-14.1`.
// docs/formats.md has the format.
import { OptionsError } from './validate.js';

/** Each format numbers more kinds of choice than the last: see src/loop/chance.h. */
export const NEWEST_FORMAT = 2;
/** In the order of their bits in src/loop/shortcuts.h. */
const SHORTCUTS = ['unpainted', 'quickreads', 'loaded', 'headersfirst'];
export const USUAL_SCHEDULE = 's1';

/** `answers` alternates choices, in rising order, and their answers. Choice 0 is the seed of `Math.random`. */
export interface Schedule {
  /** The newest, unless it is given. */
  format?: number;
  seed?: number;
  /** A bit for each. */
  shortcuts?: number;
  answers: ArrayLike<number>;
}

export function formatSchedule({ seed, shortcuts = 0, answers }: Schedule): string {
  if (seed === undefined && !shortcuts && answers.length === 0) return USUAL_SCHEDULE;
  let text = `s${NEWEST_FORMAT}`;
  for (let bit = 0; shortcuts >> bit; bit++) if (shortcuts & (1 << bit)) text += `-${SHORTCUTS[bit]}`;
  if (seed !== undefined) text += `-0.${seed}`;
  for (let i = 0; i < answers.length; i += 2) text += `-${answers[i]}.${answers[i + 1]}`;
  return text;
}

export function parseSchedule(schedule: string): Schedule {
  if (schedule === USUAL_SCHEDULE) return { answers: [] };
  const [version, ...pairs] = String(schedule).split('-');
  const format = Number(/^s([1-9]\d*)$/.exec(version)?.[1]);
  if (format > NEWEST_FORMAT)
    throw new OptionsError(`The schedule has format ${version}, which needs a newer shadowloop`);
  let shortcuts = 0;
  while (SHORTCUTS.includes(pairs[0])) shortcuts |= 1 << SHORTCUTS.indexOf(pairs.shift()!);
  const answers = pairs.flatMap((pair) => pair.split('.').map(Number));
  const wellFormed = format > 0 && pairs.every((pair) => /^\d{1,9}\.\d{1,16}$/.test(pair));
  if (!wellFormed || answers.some((number, i) => i % 2 === 0 && number <= (answers[i - 2] ?? -1)))
    throw new OptionsError('The schedule is damaged: pass one that explore or check returned');
  return answers[0] === 0
    ? { format, seed: answers[1], shortcuts, answers: answers.slice(2) }
    : { format, shortcuts, answers };
}
